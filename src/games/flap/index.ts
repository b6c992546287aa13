import { A, B, type ControlsSpec, type Options, type Renderer, type Text, type View } from 'coinop';
import { drawFight, FIGHT_OPTIONS, type FightRules, fightOf, SIDEWAYS_BUTTONS } from 'coinop/kit';
import { flapBot } from './bot.ts';
import { SIZE } from './cove.ts';
import { drawDuel } from './draw.ts';
import { Duel } from './duel.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'RAVEN', es: 'CUERVO', ja: 'カラス' },
  points: 1900,
  tickRate: 60,
};

/** A flying duel: a puffin holds its cove against gulls, skuas and ravens. */
export default class Flap extends Duel {
  static readonly id = 'flap';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['joust', 'balloon fight', 'flappy', 'justas', 'ジャウスト', 'バルーンファイト'];
  static readonly medals = [4300, 13_000, 71_000];
  static readonly version = 2;
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [
      ...SIDEWAYS_BUTTONS,
      { bit: A, label: TEXT.flap, keys: ['Space', 'ArrowUp', 'KeyW', 'KeyZ'] },
      { bit: B, label: TEXT.dive, keys: ['ArrowDown', 'KeyS', 'KeyX'] },
    ],
  };
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Flap, level: number): () => number {
    return flapBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawDuel(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return (['beaten', 'eggs', 'bestStreak'] as const).map((name) => ({
      label: TEXT[name],
      value: this.tally[name],
    }));
  }
}
