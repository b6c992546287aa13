import {
  A,
  B,
  type ControlsSpec,
  LEFT,
  type Options,
  type OptionsSpec,
  type Renderer,
  RIGHT,
  type Text,
  UP,
  type View,
} from 'coinop';
import {
  accuracyOf,
  drawFight,
  FIGHT_OPTIONS,
  FIRE_BUTTON,
  type FightRules,
  fightOf,
  STAT_LABELS,
} from 'coinop/kit';
import { Belt } from './belt.ts';
import { rocksBot } from './bot.ts';
import { drawBelt } from './draw.ts';
import { SIZE } from './space.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'IRON ROCK', es: 'ROCA FÉRREA', ja: '鉄の岩' },
  points: 3600,
  tickRate: 60,
};

/** Space rocks: a mining tug with inertia splits them, and chases the crystals inside. */
export default class Rocks extends Belt {
  static readonly id = 'rocks';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly keywords = ['asteroids', 'space', 'asteroides', 'アステロイド', '小惑星'];
  static readonly medals = [15_000, 130_000, 960_000];
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [
      { bit: LEFT, label: TEXT.turnLeft },
      { bit: RIGHT, label: TEXT.turnRight },
      FIRE_BUTTON,
      { bit: UP, label: TEXT.thrust, pad: [12, 7], touch: 'right' },
      { bit: B, label: TEXT.shield, keys: ['ArrowDown', 'KeyS', 'KeyX', 'KeyK'], touch: 'left' },
    ],
  };
  static readonly help = HELP;
  static readonly options: OptionsSpec = {
    ...FIGHT_OPTIONS,
    autoFire: {
      type: 'toggle',
      scope: 'player',
      default: false,
      label: TEXT.autoFire,
      help: TEXT.autoFireHelp,
    },
  };

  /** The buttons that count as always down. */
  private readonly latched: number;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
    this.latched = opts.autoFire ? A : 0;
  }

  static bot(game: Rocks, level: number): () => number {
    return rocksBot(game, level);
  }

  protected override step(mask: number): void {
    super.step(mask | this.latched);
  }

  render(r: Renderer, view: View): void {
    drawBelt(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    const { crystals, saucers, hits, fired } = this.tally;
    return [
      { label: TEXT.crystals, value: crystals },
      { label: TEXT.saucers, value: saucers },
      { label: STAT_LABELS.accuracy, value: accuracyOf(hits, fired) },
    ];
  }
}
