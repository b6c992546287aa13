// An input log as files and requests hold it: one run-length list for each part of a tick's input.

import { toByteArray } from 'base64-js';
import { ALL_BUTTONS } from './buttons.ts';
import { MAX_AXES, MAX_AXIS_VALUE, SELF, type Span } from './input.ts';
import { unpackInputs } from './packed-inputs.ts';
import { record } from './spans.ts';

/** Each pair is a value, and for how many ticks it is held. */
export type Held<Value> = readonly (readonly [value: Value, ticks: number])[];

/** `masks` says how long a log is. Where another list is missing or ends early, there are no axes and no target. */
export interface InputLog {
  readonly masks: Held<number>;
  readonly axes?: Held<readonly number[]>;
  /** Seats, or -1 for oneself. */
  readonly targets?: Held<number>;
  /** Packed input in base64. It stands for all three lists, and `masks` is then empty. */
  readonly packed?: string;
}

const isWhole = (value: unknown, min: number, max: number): boolean =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

const isAxes = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length <= MAX_AXES &&
  value.every((axis) => isWhole(axis, -MAX_AXIS_VALUE, MAX_AXIS_VALUE));

export function ticksIn(list: Held<unknown>): number {
  return list.reduce((sum, [, ticks]) => sum + ticks, 0);
}

function listProblem(
  name: string,
  list: unknown,
  wanted: string,
  fits: (value: unknown) => boolean,
): string | undefined {
  if (!Array.isArray(list)) return `${name} must be a list of [value, ticks] pairs`;
  const wrong = list.findIndex(
    (pair) =>
      !(Array.isArray(pair) && pair.length === 2 && fits(pair[0]) && isWhole(pair[1], 1, Number.MAX_VALUE)),
  );
  return wrong < 0 ? undefined : `${name}[${wrong}] must be a pair of ${wanted} and 1 or more whole ticks`;
}

/** What is wrong with a log that came from outside. Its length is left to whoever knows the limit. */
export function logProblem(
  { masks, axes = [], targets = [] }: { masks?: unknown; axes?: unknown; targets?: unknown },
  seats: number,
): string | undefined {
  return (
    listProblem('masks', masks, `a mask from 0 to ${ALL_BUTTONS}`, (mask) => isWhole(mask, 0, ALL_BUTTONS)) ??
    listProblem('axes', axes, `up to ${MAX_AXES} whole numbers within ±${MAX_AXIS_VALUE}`, isAxes) ??
    listProblem('targets', targets, 'a seat or -1', (target) => isWhole(target, SELF, seats - 1))
  );
}

function held<Value>(spans: readonly Span[], part: (span: Span) => Value): Held<Value> {
  const list: [Value, number][] = [];
  for (const span of spans) {
    const last = list.at(-1);
    if (last && String(last[0]) === String(part(span))) last[1] += span.ticks;
    else list.push([part(span), span.ticks]);
  }
  return list;
}

export function toInputLog(spans: readonly Span[]): InputLog {
  return {
    masks: held(spans, ({ mask }) => mask),
    ...(spans.some(({ axes }) => axes) && { axes: held(spans, ({ axes }) => axes ?? []) }),
    ...(spans.some(({ target }) => target !== SELF) && { targets: held(spans, ({ target }) => target) }),
  };
}

/** Walks a list some ticks at a time. Past its end it gives `rest` for ever. */
class Cursor<Value> {
  value: Value;
  left = 0;

  private readonly list: Held<Value>;
  private readonly rest: Value;
  private next = 0;

  constructor(list: Held<Value>, rest: Value) {
    this.list = list;
    this.rest = rest;
    this.value = rest;
    this.pass(0);
  }

  pass(ticks: number): void {
    this.left -= ticks;
    if (this.left === 0) [this.value, this.left] = this.list[this.next++] ?? [this.rest, Infinity];
  }
}

/** The work is in proportion to the pairs, never to the ticks that they claim. */
export function toSpans(log: InputLog): Span[] {
  if (log.packed !== undefined) return unpackInputs(toByteArray(log.packed));
  const axes = new Cursor(log.axes ?? [], []);
  const target = new Cursor(log.targets ?? [], SELF);
  const spans: Span[] = [];
  for (const [mask, length] of log.masks) {
    for (let left = length; left > 0; ) {
      const ticks = Math.min(left, axes.left, target.left);
      // Adding 0 turns -0, which JSON can spell but never writes, into 0.
      const tilt = axes.value.length > 0 ? axes.value.map((axis) => axis + 0) : undefined;
      record(spans, { mask: mask + 0, axes: tilt, target: target.value + 0 }, ticks);
      axes.pass(ticks);
      target.pass(ticks);
      left -= ticks;
    }
  }
  return spans;
}
