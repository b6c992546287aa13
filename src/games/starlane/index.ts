import { B, type ControlsSpec, type Options, type Renderer, type Text, type View } from 'coinop';
import {
  DIRECTION_BUTTONS,
  drawFight,
  FIGHT_OPTIONS,
  FIRE_BUTTON,
  type FightRules,
  fightOf,
} from 'coinop/kit';
import { starlaneBot } from './bot.ts';
import { drawMission } from './draw.ts';
import { SIZE } from './field.ts';
import { Mission } from './mission.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'LANCERS', es: 'LANCEROS', ja: '突撃機' },
  points: 2800,
  tickRate: 60,
};

/** A side-scrolling shooter: six canyons, three weapons, and a flagship at the end of each sector. */
export default class Starlane extends Mission {
  static readonly id = 'starlane';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'gradius',
    'r-type',
    'scramble',
    'shmup',
    "shoot 'em up",
    'naves',
    'matamarcianos',
    'グラディウス',
    '横スクロール',
  ];
  static readonly medals = [17_000, 36_000, 100_000];
  static readonly version = 2;
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [...DIRECTION_BUTTONS, FIRE_BUTTON, { bit: B, label: TEXT.nova }],
    touch: 'stick',
  };
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Starlane, level: number): () => number {
    return starlaneBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawMission(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.bosses, value: this.bosses },
      { label: TEXT.kills, value: this.kills },
      { label: TEXT.grazes, value: this.grazes },
    ];
  }
}
