import { A, type ControlsSpec, type Input, type Options, type Renderer, type Text, type View } from 'coinop';
import {
  drawFight,
  FIGHT_OPTIONS,
  type FightRules,
  fightOf,
  SIDEWAYS_BUTTONS,
  STAT_LABELS,
} from 'coinop/kit';
import { bricksBot } from './bot.ts';
import { drawRally } from './draw.ts';
import { SIZE } from './field.ts';
import { Rally } from './rally.ts';
import { MAPS } from './reef.ts';
import { PRIZES, TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'SMALL BAT', es: 'PALA CORTA', ja: 'バット縮小' },
  points: 640,
  tickRate: 60,
};

/** Bat and ball: a crab knocks a pearl through one reef after another. */
export default class Bricks extends Rally {
  static readonly id = 'bricks';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'breakout',
    'arkanoid',
    'brick breaker',
    'paddle',
    'rompe ladrillos',
    'ブロック崩し',
    'ブロックくずし',
    'アルカノイド',
  ];
  static readonly medals = [4900, 27_000, 69_000];
  static readonly version = 2;
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [...SIDEWAYS_BUTTONS, { bit: A, label: TEXT.serve }],
    axes: 'pointer',
    press: A,
  };
  static readonly help = Object.values(PRIZES);
  static readonly assets = { maps: MAPS };

  constructor(seed: number, mapText: string = '', opts: Options = {}) {
    super(seed, mapText);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Bricks, level: number): () => Input {
    return bricksBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawRally(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.reefs, value: this.level - 1 },
      { label: TEXT.broken, value: this.broken },
      { label: STAT_LABELS.longestChain, value: this.bestChain },
    ];
  }
}
