import type { ControlsSpec, Input, Options, Renderer, Text, View } from 'coinop';
import {
  drawFight,
  FIGHT_OPTIONS,
  type FightRules,
  fightOf,
  SIDEWAYS_BUTTONS,
  STAT_LABELS,
} from 'coinop/kit';
import { catcherBot } from './bot.ts';
import { Brigade } from './brigade.ts';
import { drawBrigade } from './draw.ts';
import { SIZE } from './field.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'COAL', es: 'CARBÓN', ja: '石炭' }, points: 1100, tickRate: 60 };

/** A catching game: a mouse with a pole of buckets keeps a sneezing dragon's embers off the village. */
export default class Catcher extends Brigade {
  static readonly id = 'catcher';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['kaboom', 'catching', 'paddle', 'atrapar', 'キャッチ'];
  static readonly medals = [3200, 27_000, 64_000];
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: SIDEWAYS_BUTTONS, axes: 'pointer' };
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Catcher, level: number): () => Input {
    return catcherBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawBrigade(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.waves, value: this.won ? this.level : this.level - 1 },
      { label: TEXT.caught, value: this.caught },
      { label: TEXT.centred, value: Math.round((100 * this.centred) / Math.max(1, this.caught)) },
    ];
  }
}
