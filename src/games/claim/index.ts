import { A, type ControlsSpec, type Renderer, type Text, type View } from 'coinop';
import { DIRECTION_BUTTONS, STAT_LABELS } from 'coinop/kit';
import { quiltBot } from './bot.ts';
import { drawQuilt, SIZE } from './draw.ts';
import { Quilt } from './quilt.ts';
import { HELP, TEXT } from './words.ts';

/** Fencing off: a needle sews ten quilts, a patch at a time, among moths and scissors. */
export default class Claim extends Quilt {
  static readonly id = 'claim';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly version = 2;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, { bit: A, label: TEXT.slow }] };
  static readonly help = HELP;
  static readonly bot: (game: Claim, level: number) => () => number = quiltBot;

  render(r: Renderer, view: View): void {
    drawQuilt(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.levels, value: this.levelsCleared },
      { label: TEXT.largestPatch, value: this.largestPatch },
      { label: TEXT.trapped, value: this.trapped },
    ];
  }
}
