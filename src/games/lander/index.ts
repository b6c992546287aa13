import { A, type ControlsSpec, type Options, type Renderer, type Text, type View } from 'coinop';
import { drawFight, FIGHT_OPTIONS, type FightRules, fightOf, SIDEWAYS_BUTTONS } from 'coinop/kit';
import { landerBot } from './bot.ts';
import { drawRound } from './draw.ts';
import { Round } from './round.ts';
import { SIZE } from './terrain.ts';
import { TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'FUEL LEAK', es: 'FUGA', ja: '燃料もれ' },
  points: 980,
  tickRate: 60,
  warning: 6,
};

/** Soft landing: carry the post to fifteen stops on five worlds. */
export default class Lander extends Round {
  static readonly id = 'lander';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'lunar lander',
    'moon landing',
    'rocket',
    'alunizaje',
    '月面着陸',
    'ルナランダー',
  ];
  static readonly medals = [1400, 14_000, 21_000];
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [
      ...SIDEWAYS_BUTTONS,
      { bit: A, label: TEXT.thrust, keys: ['ArrowUp', 'Space', 'KeyW', 'KeyZ'], pad: [0, 7] },
    ],
  };

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Lander, level: number): () => number {
    return landerBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawRound(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return (['landings', 'perfect', 'letters'] as const).map((name) => ({
      label: TEXT[name],
      value: this.tally[name],
    }));
  }
}
