// The play that every design is loaded with.

import { DOWN, LEFT, RIGHT } from '../../src/engine/buttons.ts';
import type { Input } from '../../src/engine/input.ts';
import { toFrame } from '../../src/engine/input.ts';
import { Runner } from '../../src/kinds/arcade/runner.ts';
import type { Load } from '../roles.ts';
import RecordedBlocks, { SEEDS } from './games/recorded.ts';

export const TICK_MS = 1000 / RecordedBlocks.tickRate;
/** How often players' pages look at the clock. */
export const FRAME_MS = 16;
/** It places about two pieces a second. */
const BOT_LEVEL = 4;
/** A key that moves the piece repeats when it is held for much longer than this many ticks. */
const LONGEST_HOLD = 8;

export function startSeat(seed: number, seat: number, seats: number): Runner {
  return new Runner(RecordedBlocks, { seed }, seat, seats);
}

/** A bot taps for a single tick. This holds each key down until the next is pressed, as a quick player does. */
function rollKeys(inputs: Input[]): Input[] {
  let last = 0;
  for (const [tick, input] of inputs.entries()) {
    const { mask } = toFrame(input);
    if (mask === 0) continue;
    const held = toFrame(inputs[last]).mask;
    const wouldRepeat = held & (LEFT | RIGHT | DOWN) && tick - last > LONGEST_HOLD;
    if (!(mask & held || wouldRepeat)) inputs.fill(held, last + 1, tick);
    last = tick;
  }
  return inputs;
}

export function recordSeat(
  seed: number,
  seat: number,
  { seats, seconds }: Pick<Load, 'seats' | 'seconds'>,
): Input[] {
  const runner = startSeat(seed, seat, seats);
  const bot = RecordedBlocks.bot(runner.game as InstanceType<typeof RecordedBlocks>, BOT_LEVEL);
  const inputs = Array.from({ length: seconds * RecordedBlocks.tickRate }, () => {
    const input = bot();
    runner.step(toFrame(input));
    return input;
  });
  return rollKeys(inputs);
}

/** Looks up a seat's input for each tick. */
export type Recordings = (seed: number, seat: number) => readonly Input[];

/** Records a bot in every seat of every match. */
export function recordPlay(load: Load): Recordings {
  const recordings = Array.from({ length: SEEDS }, (_, seed) =>
    Array.from({ length: load.seats }, (_, seat) => recordSeat(seed, seat, load)),
  );
  return (seed, seat) => recordings[seed % SEEDS][seat];
}
