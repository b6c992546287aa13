import { A, B, DOWN, LEFT, RIGHT, UP } from '../../../engine/buttons.ts';
import { STICK_TILT } from '../../../engine/controls.ts';
import type { Input } from '../../../engine/input.ts';
import { Rng } from '../../../engine/rng.ts';
import { type ArcadeGameClass, sizeOf } from '../../../kinds/arcade/contract.ts';

const STOCK_BUTTONS = [UP, DOWN, LEFT, RIGHT, A, B];
const CHANCE_OF_EACH_BUTTON = 0.25;
const MAX_HELD_TICKS = 12;

/** A player who mashes a game's own controls: the baseline that any bot should beat. */
export function randomPlayer(Game: Pick<ArcadeGameClass, 'controls' | 'size'>, seed: number): () => Input {
  const { buttons, axes, press = 0, altPress = 0, flick = 0 } = Game.controls ?? {};
  const bits = new Set([...(buttons?.map((button) => button.bit) ?? STOCK_BUTTONS), press, altPress, flick]);
  const rng = new Rng(seed);
  const choose = (): Input => {
    const mask = [...bits].reduce((held, bit) => (rng.chance(CHANCE_OF_EACH_BUTTON) ? held | bit : held), 0);
    if (axes === 'pointer') return { mask, axes: sizeOf(Game).map((side) => rng.int(side)) };
    if (axes === 'stick') return { mask, axes: [0, 1].map(() => rng.between(-STICK_TILT, STICK_TILT)) };
    return mask;
  };
  let input: Input = 0;
  let ticksLeft = 0;
  return () => {
    if (--ticksLeft <= 0) {
      input = choose();
      ticksLeft = rng.between(1, MAX_HELD_TICKS);
    }
    return input;
  };
}
