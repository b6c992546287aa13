import type { ControlsSpec, Options, Renderer, Text, View } from 'coinop';
import {
  accuracyOf,
  drawFight,
  FIGHT_OPTIONS,
  FIRE_BUTTON,
  type FightRules,
  fightOf,
  SIDEWAYS_BUTTONS,
  STAT_LABELS,
} from 'coinop/kit';
import { swarmBot } from './bot.ts';
import { drawSortie } from './draw.ts';
import { SIZE } from './field.ts';
import { Sortie } from './sortie.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'DIVING WAVE', es: 'PICADO', ja: '急降下' },
  points: 3300,
  tickRate: 60,
};

/** A diving shooter: hornets loop in over the fields, form up, and swoop on a biplane. */
export default class Swarm extends Sortie {
  static readonly id = 'swarm';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['galaga', 'galaxian', 'shmup', 'matamarcianos', 'ギャラガ', 'ギャラクシアン'];
  // Bronze is above the level 1 bot, whom holding Fire can match by luck.
  static readonly medals = [26_000, 83_000, 160_000];
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...SIDEWAYS_BUTTONS, FIRE_BUTTON] };
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Swarm, level: number): () => number {
    return swarmBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawSortie(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.waves, value: this.level - 1 },
      { label: TEXT.squads, value: this.squads },
      { label: STAT_LABELS.accuracy, value: accuracyOf(this.hits, this.fired) },
    ];
  }
}
