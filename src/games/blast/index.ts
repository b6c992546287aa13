import type { ControlsSpec, Renderer, Text, View } from '../../index.ts';
import { DIRECTION_BUTTONS, PLANT_BUTTON } from '../kit/buttons.ts';
import { STATS } from '../kit/hud.ts';
import { PRIZES } from '../kit/pumpkins/prizes.ts';
import { nightBot } from './bot.ts';
import { drawNight, SIZE } from './draw.ts';
import { Night } from './night.ts';
import { TEXT } from './words.ts';
import { MAPS } from './yard.ts';

/** Bombs in a maze: a witch clears twelve graveyards with exploding pumpkins. */
export default class Blast extends Night {
  static readonly id = 'blast';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'maze';
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, PLANT_BUTTON] };
  static readonly help = Object.values(PRIZES);
  static readonly assets = { maps: MAPS };
  static readonly bot = nightBot;

  render(r: Renderer, view: View): void {
    drawNight(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STATS.levels, value: this.levelsCleared },
      { label: TEXT.banished, value: this.banished },
      { label: STATS.longestChain, value: this.longestChain },
    ];
  }
}
