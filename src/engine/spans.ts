// An input log as a list of spans.
import type { Frame, Span } from './input.ts';

export function sameFrame(a: Frame, b: Frame): boolean {
  if (a.mask !== b.mask || a.target !== b.target || a.axes?.length !== b.axes?.length) return false;
  return !a.axes || a.axes.every((value, axis) => value === b.axes?.[axis]);
}

/** Adds ticks to the end of a log. */
export function record(log: Span[], frame: Frame, ticks: number = 1): void {
  const last = log.at(-1);
  if (last && sameFrame(last, frame)) last.ticks += ticks;
  else log.push({ mask: frame.mask, axes: frame.axes, target: frame.target, ticks });
}

export function countTicks(log: readonly Span[]): number {
  return log.reduce((sum, span) => sum + span.ticks, 0);
}

/** Removes up to `ticks` from the start of a log, and returns them. */
export function takeTicks(log: Span[], ticks: number): Span[] {
  let whole = 0;
  let left = ticks;
  while (whole < log.length && log[whole].ticks <= left) left -= log[whole++].ticks;
  const taken = log.splice(0, whole);
  if (left > 0 && log.length > 0) {
    taken.push({ ...log[0], ticks: left });
    log[0] = { ...log[0], ticks: log[0].ticks - left };
  }
  return taken;
}

/** A log, tick by tick. */
export function* framesOf(log: readonly Span[]): Generator<Frame> {
  for (const span of log) {
    for (let tick = 0; tick < span.ticks; tick++) yield span;
  }
}
