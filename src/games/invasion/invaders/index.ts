import type { ControlsSpec, Renderer, Text, View } from 'coinop';
import { accuracyOf, FIRE_BUTTON, SIDEWAYS_BUTTONS, STAT_LABELS } from 'coinop/kit';
import { SIZE } from '../shared/field.ts';
import { Battle } from './battle.ts';
import { invadersBot } from './bot.ts';
import { drawBattle } from './draw.ts';
import { PRIZES, TEXT } from './words.ts';

/** A fixed shooter: hold off wave after wave from behind crumbling shields. */
export default class Invaders extends Battle {
  static readonly id = 'invaders';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...SIDEWAYS_BUTTONS, FIRE_BUTTON] };
  static readonly help = Object.values(PRIZES);

  static bot(game: Invaders, level: number): () => number {
    return invadersBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawBattle(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.waves, value: this.level - 1 },
      { label: STAT_LABELS.bestStreak, value: this.bestStreak },
      { label: STAT_LABELS.accuracy, value: accuracyOf(this.hits, this.fired) },
    ];
  }
}
