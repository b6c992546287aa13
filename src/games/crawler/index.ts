import type { ControlsSpec, Options, Renderer, Text, View } from 'coinop';
import {
  DIRECTION_BUTTONS,
  drawFight,
  FIGHT_OPTIONS,
  FIRE_BUTTON,
  type FightRules,
  fightOf,
  STAT_LABELS,
} from 'coinop/kit';
import { crawlerBot } from './bot.ts';
import { drawHunt } from './draw.ts';
import { SIZE } from './field.ts';
import { Hunt } from './hunt.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'WORM', es: 'GUSANO', ja: 'ワーム' }, points: 2500, tickRate: 60 };

/** A pistol shrimp holds the seabed against a worm that winds down through the coral and splits when shot. */
export default class Crawler extends Hunt {
  static readonly id = 'crawler';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['centipede', 'millipede', 'ciempiés', 'センチピード', 'ムカデ'];
  static readonly medals = [17_000, 42_000, 59_000];
  static readonly version = 2;
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, FIRE_BUTTON], touch: 'stick' };
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Crawler, level: number): () => number {
    return crawlerBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawHunt(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.waves, value: this.level - 1 },
      { label: TEXT.segments, value: this.segmentsShot },
      { label: TEXT.crabs, value: this.crabsShot },
    ];
  }
}
