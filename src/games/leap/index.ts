import { A, type ControlsSpec, DOWN, type Options, type Renderer, type Text, type View } from 'coinop';
import {
  drawFight,
  FIGHT_OPTIONS,
  type FightRules,
  fightOf,
  SIDEWAYS_BUTTONS,
  STAT_LABELS,
} from 'coinop/kit';
import sprites from './art/sprites.png';
import { trailBot } from './bot.ts';
import { drawTrail, PORTRAIT_SIZE, SIZE } from './draw.ts';
import { LEVELS, TICK_RATE } from './levels.ts';
import theme from './theme.txt';
import { Trail } from './trail.ts';
import { HELP, TEXT } from './words.ts';

const MAP_IMAGES = Object.fromEntries(LEVELS.flatMap(({ map }) => Object.entries(map.images)));

const FIGHT: FightRules = {
  trouble: { en: 'BEETLES', es: 'ESCARABAJOS', ja: 'カブトムシ' },
  points: 1200,
  tickRate: TICK_RATE,
};

/** A side-scrolling platformer: a squirrel runs home through six levels that are made in Tiled. */
export default class Leap extends Trail {
  static readonly id = 'leap';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'adventure';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'platformer',
    'platform game',
    'side scroller',
    'super mario',
    'plataformas',
    'マリオ',
    '横スクロール',
    'ジャンプアクション',
  ];
  static readonly medals = [9600, 15_000, 15_500];
  static readonly tickRate = TICK_RATE;
  static readonly size = SIZE;
  static readonly portraitSize = PORTRAIT_SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [
      ...SIDEWAYS_BUTTONS,
      { bit: DOWN, label: TEXT.drop },
      { bit: A, label: TEXT.jump, keys: ['Space', 'ArrowUp', 'KeyW', 'KeyZ'] },
    ],
  };
  static readonly help = HELP;
  static readonly assets = { images: { ...MAP_IMAGES, sprites }, music: { theme } };

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Leap, level: number): () => number {
    return trailBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawTrail(r, view, this);
    drawFight(r, this.fight, (view.portrait ? PORTRAIT_SIZE : SIZE)[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.levels, value: this.levelsCleared },
      { label: TEXT.acorns, value: this.tally.acorns },
      { label: TEXT.golden, value: this.tally.golden },
      { label: TEXT.stomps, value: this.tally.stomps },
    ];
  }
}
