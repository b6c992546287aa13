import { A, type ControlsSpec, type Renderer, type Text, type View } from 'coinop';
import { SIDEWAYS_BUTTONS } from 'coinop/kit';
import { bubblesBot } from './bot.ts';
import { drawTower } from './draw.ts';
import { MAPS, SIZE } from './room.ts';
import { Tower } from './tower.ts';
import { PRIZES, TEXT } from './words.ts';

/** A harpoon game: a young witch clears her tower of bubbles that bounce and split. */
export default class Bubbles extends Tower {
  static readonly id = 'bubbles';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly version = 2;
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...SIDEWAYS_BUTTONS, { bit: A, label: TEXT.fire }] };
  static readonly help = Object.values(PRIZES);
  static readonly assets = { maps: MAPS };

  static bot(game: Bubbles, level: number): () => number {
    return bubblesBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawTower(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.rooms, value: this.level - 1 },
      { label: TEXT.popped, value: this.popped },
      { label: TEXT.closeCalls, value: this.closeCalls },
    ];
  }
}
