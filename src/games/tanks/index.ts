import { A, type ControlsSpec, type Renderer, type Text, type View } from '../../engine/index.ts';
import { DIRECTION_BUTTONS } from '../kit/buttons.ts';
import { LEVELS_CLEARED } from '../kit/campaign.ts';
import { MAPS } from './beach.ts';
import { siegeBot } from './bot.ts';
import { drawSiege, SIZE } from './draw.ts';
import { Siege } from './siege.ts';
import { PRIZES, TEXT } from './words.ts';

/** Base defence: keep wind-up tanks away from a sandcastle, on twelve beaches. */
export default class Tanks extends Siege {
  static readonly id = 'tanks';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, { bit: A, label: TEXT.fire }] };
  static readonly help = Object.values(PRIZES);
  static readonly assets = { maps: MAPS };
  static readonly bot = siegeBot;

  render(r: Renderer, view: View): void {
    drawSiege(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: LEVELS_CLEARED, value: this.levelsCleared },
      { label: TEXT.wrecked, value: this.wrecked },
      { label: TEXT.bestCombo, value: this.bestCombo },
    ];
  }
}
