// What the two ends of an arcade match say to each other, and its bytes.
import { ByteReader, ByteWriter, decodeJson, encodeJson } from '../../../engine/bytes.ts';
import type { Span } from '../../../engine/input.ts';
import type { Json } from '../../../engine/json.ts';
import type { Options } from '../../../engine/options.ts';
import { packInputs, unpackInputs } from '../../../engine/packed-inputs.ts';
import type { Ending, SeatSetup } from '../../../room/protocol.ts';
import type { ChartData } from '../chart.ts';
import { AIMS, type Aim, type Flash } from '../contract.ts';
import type { Mail } from '../runner.ts';
import type { Pace } from './pace.ts';

/** Everything that a match starts from. */
export interface MatchSetup {
  readonly game: string;
  readonly bundle: string;
  readonly seed: number;
  readonly mapText: string;
  /** The room's options, with defaults filled in. */
  readonly opts: Options;
  /** The time limit. */
  readonly maxTicks: number;
  readonly seats: readonly SeatSetup[];
}

/** A seat's next ticks, as its player pressed them. */
export interface Batch {
  readonly epoch: number;
  /** The tick of the first input. */
  readonly from: number;
  readonly inputs: Span[];
}

/** A page's hashes differ from the server's: it wants the match afresh or, when that did not help, reports it. */
export interface Divergence {
  readonly seat: number;
  readonly tick: number;
  readonly again: boolean;
}

export type FromPage = Batch | Divergence | { readonly aim: Aim } | { readonly roundTrip: number };

export interface SwapRequest {
  readonly from: number;
  readonly to: number;
  readonly flash?: Flash;
}

/** What many letters have in common. */
export interface LetterForm {
  readonly type: string;
  readonly flash?: Flash;
}

/** Mail for a seat: in full, or a letter whose `form` is given by the order in which forms were told. */
export type MailUpdate =
  | { readonly kind: 'mail'; readonly seat: number; readonly mail: Mail }
  | {
      readonly kind: 'letter';
      readonly seat: number;
      readonly tick: number;
      readonly from: number;
      readonly form: number;
      readonly data?: Json;
    };

/** How a seat aims from a tick on, and the rival whom that finds, or -1. */
export interface AimUpdate {
  readonly kind: 'aim';
  readonly seat: number;
  readonly tick: number;
  readonly aim: Aim;
  readonly at: number;
}

/** Something that the server has decided, and will never take back. A match's journal is the list of these. */
export type MatchUpdate =
  /** A seat's next committed ticks, packed. */
  | { readonly kind: 'inputs'; readonly seat: number; readonly packed: Uint8Array }
  | MailUpdate
  | AimUpdate
  | { readonly kind: 'form'; readonly form: LetterForm }
  /** The state's hash once `tick` ticks are played. */
  | { readonly kind: 'hash'; readonly seat: number; readonly tick: number; readonly hash: number }
  /** Whatever the seat's player has sent beyond its committed ticks is void. */
  | { readonly kind: 'epoch'; readonly seat: number; readonly epoch: number }
  /** `by` is the seat that knocked it out. */
  | {
      readonly kind: 'end';
      readonly seat: number;
      readonly tick: number;
      readonly ending: Ending;
      readonly by?: number;
    }
  | { readonly kind: 'place'; readonly seat: number; readonly place: number }
  /** When tick 0 is due, on the server's clock, which moves after a stall. Pages count down to tick `from`. */
  | { readonly kind: 'clock'; readonly start: number; readonly from: number }
  | { readonly kind: 'pace'; readonly pace: Pace }
  /** By seat, at the end, for a page that began from a snapshot. */
  | { readonly kind: 'charts'; readonly charts: readonly ChartData[] }
  /** The swaps that wait their turn. Only the journal needs these. */
  | { readonly kind: 'swaps'; readonly waiting: readonly SwapRequest[] };

// The first byte of what a page sends.
const BATCH = 0;
const DIVERGENCE = 1;
const CHOICE_OF_AIM = 2;
const ROUND_TRIP = 3;

// An update begins with one number: a seat or a length, times `KINDS`, plus one of these.
const KINDS = 8;
/** So many bytes of packed input, for the seat after the last that had some. */
const INPUTS = 0;
/** The next inputs are this seat's instead. */
const SEAT = 1;
const HASH = 2;
const LETTER = 3;
/** JSON follows: a whole update or, where the number is `FORM`, a letter's form as a list. */
const OTHER = 4;
const FORM = 1;
const AIM = 5;
const EPOCH = 7;

export function encodeBatch({ epoch, from, inputs }: Batch): Uint8Array {
  return new ByteWriter().byte(BATCH).number(epoch).number(from).bytes(packInputs(inputs)).view();
}

export function encodeDivergence({ seat, tick, again }: Divergence): Uint8Array {
  return new ByteWriter().byte(DIVERGENCE).number(seat).number(tick).byte(Number(again)).view();
}

export function encodeAim(aim: Aim): Uint8Array {
  return Uint8Array.of(CHOICE_OF_AIM, AIMS.indexOf(aim));
}

export function encodeRoundTrip(milliseconds: number): Uint8Array {
  return new ByteWriter().byte(ROUND_TRIP).number(milliseconds).view();
}

function readAim(reader: ByteReader): Aim {
  const aim = AIMS.at(reader.byte());
  if (!aim) throw new RangeError('there is no such aim');
  return aim;
}

/** Throws a `RangeError` on anything else. */
export function decodeFromPage(bytes: Uint8Array): FromPage {
  const reader = new ByteReader(bytes);
  const type = reader.byte();
  if (type === BATCH)
    return { epoch: reader.number(), from: reader.number(), inputs: unpackInputs(reader.rest()) };
  if (type === DIVERGENCE)
    return { seat: reader.number(), tick: reader.number(), again: reader.byte() !== 0 };
  if (type === CHOICE_OF_AIM) return { aim: readAim(reader) };
  if (type === ROUND_TRIP) return { roundTrip: reader.number() };
  throw new RangeError('an arcade match has no such message');
}

/** A match so far, for a page that joins or returns. */
export interface MatchHistory {
  /** Every seat, saved, in place of all earlier inputs and mail. */
  readonly snapshot?: Uint8Array;
  readonly history: readonly MatchUpdate[];
}

export function encodeOpening(setup: MatchSetup, { snapshot, history }: MatchHistory): Uint8Array {
  const writer = new ByteWriter().chunk(encodeJson(setup)).chunk(snapshot ?? new Uint8Array());
  writeUpdates(writer, history);
  return writer.view();
}

export function decodeOpening(bytes: Uint8Array): MatchHistory & { setup: MatchSetup } {
  const reader = new ByteReader(bytes);
  const setup = decodeJson(reader.chunk()) as MatchSetup;
  const snapshot = reader.chunk();
  return { setup, snapshot: snapshot.length > 0 ? snapshot : undefined, history: readUpdates(reader) };
}

export function encodeUpdates(updates: readonly MatchUpdate[]): Uint8Array {
  const writer = new ByteWriter();
  writeUpdates(writer, updates);
  return writer.view();
}

export function writeUpdates(writer: ByteWriter, updates: readonly MatchUpdate[]): void {
  let nextSeat = 0;
  for (const update of updates) {
    if (update.kind === 'inputs') {
      if (update.seat !== nextSeat) writer.number(update.seat * KINDS + SEAT);
      writer.number(update.packed.length * KINDS + INPUTS).bytes(update.packed);
      nextSeat = update.seat + 1;
    } else if (update.kind === 'hash') {
      writer.number(update.seat * KINDS + HASH);
      writer.number(update.tick).number(update.hash);
    } else if (update.kind === 'letter') {
      const { seat, tick, from, form, data } = update;
      writer.number(seat * KINDS + LETTER);
      writer.number(tick).number(from).number(form);
      writer.chunk(data === undefined ? new Uint8Array() : encodeJson(data));
    } else if (update.kind === 'aim') {
      writer.number(update.seat * KINDS + AIM);
      writer
        .number(update.tick)
        .byte(AIMS.indexOf(update.aim))
        .number(update.at + 1);
    } else if (update.kind === 'epoch') {
      writer.number(update.seat * KINDS + EPOCH).number(update.epoch);
    } else if (update.kind === 'form') {
      const { type, flash } = update.form;
      writer.number(FORM * KINDS + OTHER).chunk(encodeJson(flash ? [type, flash.text, flash.color] : [type]));
    } else {
      writer.number(OTHER).chunk(encodeJson(update));
    }
  }
}

function readLetter(reader: ByteReader, seat: number): MatchUpdate {
  const [tick, from, form, data] = [reader.number(), reader.number(), reader.number(), reader.chunk()];
  return {
    kind: 'letter',
    seat,
    tick,
    from,
    form,
    data: data.length > 0 ? (decodeJson(data) as Json) : undefined,
  };
}

function readForm(reader: ByteReader): LetterForm {
  const [type, text, color] = decodeJson(reader.chunk()) as [string, Flash['text']?, string?];
  return text === undefined || color === undefined ? { type } : { type, flash: { text, color } };
}

export function readUpdates(reader: ByteReader): MatchUpdate[] {
  const updates: MatchUpdate[] = [];
  let nextSeat = 0;
  while (!reader.done) {
    const head = reader.number();
    const kind = head % KINDS;
    const number = Math.floor(head / KINDS);
    if (kind === INPUTS) updates.push({ kind: 'inputs', seat: nextSeat++, packed: reader.chunk(number) });
    else if (kind === SEAT) nextSeat = number;
    else if (kind === HASH)
      updates.push({ kind: 'hash', seat: number, tick: reader.number(), hash: reader.number() });
    else if (kind === LETTER) updates.push(readLetter(reader, number));
    else if (kind === AIM)
      updates.push({
        kind: 'aim',
        seat: number,
        tick: reader.number(),
        aim: readAim(reader),
        at: reader.number() - 1,
      });
    else if (kind === EPOCH) updates.push({ kind: 'epoch', seat: number, epoch: reader.number() });
    else if (number === FORM) updates.push({ kind: 'form', form: readForm(reader) });
    else updates.push(decodeJson(reader.chunk()) as MatchUpdate);
  }
  return updates;
}
