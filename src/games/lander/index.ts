import { A, type ControlsSpec, type Renderer, type Text, type View } from 'coinop';
import { SIDEWAYS_BUTTONS } from 'coinop/kit';
import { landerBot } from './bot.ts';
import { drawRound } from './draw.ts';
import { Round } from './round.ts';
import { SIZE } from './terrain.ts';
import { TEXT } from './words.ts';

/** Soft landing: carry the post to fifteen stops on five worlds. */
export default class Lander extends Round {
  static readonly id = 'lander';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [
      ...SIDEWAYS_BUTTONS,
      { bit: A, label: TEXT.thrust, keys: ['ArrowUp', 'Space', 'KeyW', 'KeyZ'], pad: [0, 7] },
    ],
  };

  static bot(game: Lander, level: number): () => number {
    return landerBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawRound(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return (['landings', 'perfect', 'letters'] as const).map((name) => ({
      label: TEXT[name],
      value: this.tally[name],
    }));
  }
}
