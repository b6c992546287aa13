// What the two ends of a world match say to each other, and its bytes.
import { ByteReader, ByteWriter, decodeJson, encodeJson } from '../../../engine/bytes.ts';
import type { SeatSetup } from '../../../room/protocol.ts';
import { readChange, writeChange } from '../change-codec.ts';
import type { WorldSetup } from '../runner.ts';
import type { InputChange } from '../seat-input.ts';
import type { InputQueue } from './input-queue.ts';

export interface WorldMatchSetup extends WorldSetup {
  readonly seats: readonly SeatSetup[];
  /** The time limit. */
  readonly maxTicks: number;
}

/** What changes seldom, and is told whole when it does. */
export interface WorldStatus {
  /** When tick 0 is due, on the server's clock, which moves after a stall. */
  readonly start: number;
  /** The tick that the last countdown led to. */
  readonly from: number;
  /** The seats that have given up, earliest first. */
  readonly out: readonly number[];
  readonly ended: boolean;
}

/** All that a page needs to join. Its size does not grow with the match. */
export interface WorldOpening {
  readonly setup: WorldMatchSetup;
  readonly status: WorldStatus;
  /** How many ticks are sealed. */
  readonly tick: number;
  /** The world after them. There is none before the first. */
  readonly snapshot?: Uint8Array;
  readonly queues: readonly Pick<InputQueue, 'current' | 'coming'>[];
}

export function encodeOpening({ snapshot = new Uint8Array(), ...rest }: WorldOpening): Uint8Array {
  return new ByteWriter().chunk(encodeJson(rest)).bytes(snapshot).view();
}

export function decodeOpening(bytes: Uint8Array): WorldOpening {
  const reader = new ByteReader(bytes);
  const opening = decodeJson(reader.chunk()) as WorldOpening;
  return reader.done ? opening : { ...opening, snapshot: reader.rest() };
}

/** Something that the server has decided, and will never take back. */
export type WorldUpdate =
  /** `asked` is the tick that a page asked for, where the change came from one. */
  | ({ readonly kind: 'change'; readonly asked?: number } & InputChange)
  /** The world's hash once `tick` ticks are played. */
  | { readonly kind: 'hash'; readonly tick: number; readonly hash: number }
  /** No input before `tick` will change. */
  | { readonly kind: 'sealed'; readonly tick: number }
  | { readonly kind: 'status'; readonly status: WorldStatus };

/** Its hashes differ from the server's: it wants the match afresh or, when that did not help, reports it. */
export interface WorldDivergence {
  readonly tick: number;
  readonly again: boolean;
}

// The first byte of each update.
const CHANGE = 0;
const ASKED_CHANGE = 1;
const HASH = 2;
const SEALED = 3;
const STATUS = 4;

// The first byte of what a page sends.
const CHANGES = 0;
const DIVERGENCE = 1;

export function encodeUpdates(updates: readonly WorldUpdate[]): Uint8Array {
  const writer = new ByteWriter();
  for (const update of updates) {
    if (update.kind === 'sealed') writer.byte(SEALED).number(update.tick);
    else if (update.kind === 'hash') writer.byte(HASH).number(update.tick).number(update.hash);
    else if (update.kind === 'status') writer.byte(STATUS).chunk(encodeJson(update.status));
    else {
      writeChange(writer.byte(update.asked === undefined ? CHANGE : ASKED_CHANGE), update);
      if (update.asked !== undefined) writer.signed(update.tick - update.asked);
    }
  }
  return writer.written();
}

/** Reads what our own server wrote, so it checks no shapes. */
export function decodeUpdates(bytes: Uint8Array): WorldUpdate[] {
  const updates: WorldUpdate[] = [];
  for (const reader = new ByteReader(bytes); !reader.done; ) {
    const type = reader.byte();
    if (type === SEALED) updates.push({ kind: 'sealed', tick: reader.number() });
    else if (type === HASH) updates.push({ kind: 'hash', tick: reader.number(), hash: reader.number() });
    else if (type === STATUS)
      updates.push({ kind: 'status', status: decodeJson(reader.chunk()) as WorldStatus });
    else {
      const change = readChange(reader);
      updates.push({
        kind: 'change',
        ...change,
        asked: type === CHANGE ? undefined : change.tick - reader.signed(),
      });
    }
  }
  return updates;
}

export function encodeChanges(changes: readonly InputChange[]): Uint8Array {
  const writer = new ByteWriter().byte(CHANGES);
  for (const change of changes) writeChange(writer, change);
  return writer.view();
}

export function encodeWorldDivergence({ tick, again }: WorldDivergence): Uint8Array {
  return new ByteWriter().byte(DIVERGENCE).number(tick).byte(Number(again)).view();
}

/** Throws a `RangeError` on anything else. */
export function decodeFromWorldPage(bytes: Uint8Array): InputChange[] | WorldDivergence {
  const reader = new ByteReader(bytes);
  const type = reader.byte();
  if (type === DIVERGENCE) return { tick: reader.number(), again: reader.byte() !== 0 };
  if (type !== CHANGES) throw new RangeError('a world match has no such message');
  const changes: InputChange[] = [];
  while (!reader.done) changes.push(readChange(reader));
  return changes;
}
