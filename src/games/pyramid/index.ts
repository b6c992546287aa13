import type { Renderer, Text, View } from '../../index.ts';
import { STATS } from '../kit/hud.ts';
import { thawBot } from './bot.ts';
import { CONTROLS } from './controls.ts';
import { drawThaw, SIZE } from './draw.ts';
import { MAPS } from './mountain.ts';
import { Thaw } from './thaw.ts';
import { HELP, TEXT } from './words.ts';

/** Cube hopping: a hare brings spring to twelve snowy mountains. */
export default class Pyramid extends Thaw {
  static readonly id = 'pyramid';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly size = SIZE;
  static readonly controls = CONTROLS;
  static readonly help = HELP;
  static readonly assets = { maps: MAPS };
  static readonly bot = thawBot;

  render(r: Renderer, view: View): void {
    drawThaw(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STATS.levels, value: this.levelsCleared },
      { label: STATS.bestStreak, value: this.bestStreak },
      { label: TEXT.foxesFooled, value: this.foxesFooled },
    ];
  }
}
