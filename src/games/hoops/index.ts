import {
  A,
  type ControlsSpec,
  DOWN,
  type Input,
  LEFT,
  type Options,
  type Renderer,
  RIGHT,
  type Text,
  UP,
  type View,
} from 'coinop';
import { accuracyOf, drawFight, FIGHT_OPTIONS, type FightRules, fightOf, STAT_LABELS } from 'coinop/kit';
import { hoopsBot } from './bot.ts';
import { SIZE } from './court.ts';
import { drawShootout } from './draw.ts';
import { Shootout } from './shootout.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'GALE', es: 'VENDAVAL', ja: '突風' }, points: 840, tickRate: 60 };

/** Basket shots against the clock, in a rising wind. */
export default class Hoops extends Shootout {
  static readonly id = 'hoops';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'basketball',
    'sports',
    'baloncesto',
    'básquet',
    'deportes',
    'バスケットボール',
    'スポーツ',
  ];
  static readonly medals = [5000, 14_000, 30_000];
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [
      { bit: UP, label: TEXT.steeper },
      { bit: DOWN, label: TEXT.flatter },
      { bit: LEFT, label: TEXT.softer },
      { bit: RIGHT, label: TEXT.harder },
      { bit: A, label: TEXT.throw },
    ],
    axes: 'pointer',
    press: A,
  };
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Hoops, level: number): () => Input {
    return hoopsBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawShootout(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.baskets, value: this.baskets },
      { label: TEXT.swishes, value: this.swishes },
      { label: STAT_LABELS.bestStreak, value: this.bestStreak },
      { label: TEXT.accuracy, value: accuracyOf(this.baskets, this.throws) },
    ];
  }
}
