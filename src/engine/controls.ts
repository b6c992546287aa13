import type { Text } from './text.ts';

/** A stick's axes run from `-STICK_TILT` to `STICK_TILT`, with y down. */
export const STICK_TILT = 16;

/** One button of a game. */
export interface ButtonSpec {
  /** Its bit in the mask. Players' own bindings are saved under it. */
  readonly bit: number;
  /** What it does, for the help and the rebinding form. */
  readonly label: Text;
  /** `KeyboardEvent.code` values. The six stock buttons have default keys. */
  readonly keys?: readonly string[];
  /** Button numbers of the standard gamepad layout. The six stock buttons have defaults. */
  readonly pad?: readonly number[];
  /** A character or two for its on-screen button. Default: an arrow for a direction, else the label. */
  readonly icon?: string;
  /** The thumb that its on-screen button lies under. Default: left for directions, else right. */
  readonly touch?: 'left' | 'right' | 'none';
}

/** How a game is played. Keys, pads, the touch layout, help and rebinding are all built from this. */
export interface ControlsSpec {
  /** Default: the four directions, `A` and `B`. */
  readonly buttons?: readonly ButtonSpec[];
  /** How a thumb gives directions: on-screen buttons (the default), a floating stick, or swipes on the game. */
  readonly touch?: 'buttons' | 'stick' | 'swipe';
  /**
   * Hands `update` an `[x, y]`. A stick's tilt also follows the direction keys and a pad's stick.
   * A pointer's place is in logical pixels, and is `[-1, -1]` until it has been over the game.
   */
  readonly axes?: 'stick' | 'pointer';
  /**
   * For a game in which directions and a pointer move one cursor. Pressing a direction puts the pointer at `[-1, -1]`
   * until it is next used, so the rules can tell a click from a key even if the mouse has not moved.
   */
  readonly pointerYields?: boolean;
  /** The bit held while a pointer is down on the game; with swipes, the bit that a tap presses. */
  readonly press?: number;
  /** The bit that a right click or a long press presses instead. */
  readonly altPress?: number;
  /** The bit that a flick of the on-screen stick presses. */
  readonly flick?: number;
  /** Lets the player pan and pinch the view. The rules never learn of it. */
  readonly zoom?: boolean;
  /** Lets the player choose who gets the letters sent to `'target'`. */
  readonly targets?: boolean;
  /** Lets the player choose how the letters sent to `'aim'` find their rival. */
  readonly aims?: boolean;
}
