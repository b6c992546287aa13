// Animation is worked out from the tick while drawing, so it needs no state of its own.
import type { View } from '../index.ts';
import { clamp } from './motion.ts';

/** How far along an animation of `ticks` is at some `age`, from 0 to 1. With reduced motion it has ended. */
export function progressOf(age: number, ticks: number, view: View): number {
  return view.reducedMotion ? 1 : clamp((age + view.blend) / ticks, 0, 1);
}

/** A value on its way from one to another, which sets off fast and arrives gently. */
export function easeOut(from: number, to: number, progress: number): number {
  return to + (from - to) * (1 - progress) * (1 - progress);
}

/** The frame that a looping animation shows at a tick. */
export function frameAt<Frame>(frames: readonly Frame[], tick: number, ticksPerFrame: number): Frame {
  return frames.at(Math.floor(tick / ticksPerFrame) % frames.length) as Frame;
}
