import { A, B, type ControlsSpec, type Renderer, type Text, type View } from 'coinop';
import { DIRECTION_BUTTONS } from 'coinop/kit';
import { bouldersBot } from './bot.ts';
import { Dive } from './dive.ts';
import { drawDive, SIZE } from './draw.ts';
import { HELP, TEXT } from './words.ts';

/** A cave of falling rocks: a penguin gathers a quota of gems in each of twelve glaciers. */
export default class Boulders extends Dive {
  static readonly id = 'boulders';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'adventure';
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [...DIRECTION_BUTTONS, { bit: A, label: TEXT.reach }, { bit: B, label: TEXT.giveUp, icon: '↺' }],
  };
  static readonly help = HELP;

  static bot(game: Boulders, level: number): () => number {
    return bouldersBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawDive(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.caves, value: this.levelsCleared },
      { label: TEXT.gathered, value: this.gems },
      { label: TEXT.blasts, value: this.blasts },
    ];
  }
}
