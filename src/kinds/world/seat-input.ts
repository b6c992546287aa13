import { type Input, toFrame } from '../../engine/input.ts';
import type { SeatInput, WorldGameClass } from './contract.ts';

/** A seat's input from one tick on. */
export interface InputChange {
  readonly seat: number;
  readonly tick: number;
  readonly input: SeatInput;
}

type Controlled = Pick<WorldGameClass, 'controls'>;

export function neutralInput({ controls }: Controlled, present: boolean = true): SeatInput {
  return { mask: 0, axes: controls?.axes === 'pointer' ? [-1, -1] : [0, 0], present };
}

/** What a player or a bot has pressed, checked. */
export function toSeatInput(Game: Controlled, input: Input): SeatInput {
  const { mask, axes } = toFrame(input);
  const rest = neutralInput(Game).axes;
  return { mask, axes: axes && Game.controls?.axes ? [axes[0], axes[1] ?? rest[1]] : rest, present: true };
}

export function sameInput(a: SeatInput, b: SeatInput): boolean {
  if (a === b) return true;
  return a.mask === b.mask && a.axes[0] === b.axes[0] && a.axes[1] === b.axes[1] && a.present === b.present;
}
