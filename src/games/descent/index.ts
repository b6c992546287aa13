import { A, type ControlsSpec, type Renderer, type Text, type View } from 'coinop';
import { SIDEWAYS_BUTTONS } from 'coinop/kit';
import { descentBot } from './bot.ts';
import { drawPlunge } from './draw.ts';
import { SIZE } from './field.ts';
import { Plunge } from './plunge.ts';
import { HELP, TEXT } from './words.ts';

/** A duckling with an umbrella drops down a well whose ledges rise towards a ceiling of spikes. */
export default class Descent extends Plunge {
  static readonly id = 'descent';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [...SIDEWAYS_BUTTONS, { bit: A, label: TEXT.umbrella }],
  };
  static readonly help = HELP;

  static bot(game: Descent, level: number): () => number {
    return descentBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawPlunge(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.floors, value: this.floor },
      { label: TEXT.longestDrop, value: this.longestDrop },
      { label: TEXT.gems, value: this.gems },
    ];
  }
}
