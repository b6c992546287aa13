import type { ControlsSpec, Renderer, Text, View } from 'coinop';
import { accuracyOf, FIRE_BUTTON, SIDEWAYS_BUTTONS, STAT_LABELS } from 'coinop/kit';
import { swarmBot } from './bot.ts';
import { drawSortie } from './draw.ts';
import { SIZE } from './field.ts';
import { Sortie } from './sortie.ts';
import { HELP, TEXT } from './words.ts';

/** A diving shooter: hornets loop in over the fields, form up, and swoop on a biplane. */
export default class Swarm extends Sortie {
  static readonly id = 'swarm';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...SIDEWAYS_BUTTONS, FIRE_BUTTON] };
  static readonly help = HELP;

  static bot(game: Swarm, level: number): () => number {
    return swarmBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawSortie(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.waves, value: this.level - 1 },
      { label: TEXT.squads, value: this.squads },
      { label: STAT_LABELS.accuracy, value: accuracyOf(this.hits, this.fired) },
    ];
  }
}
