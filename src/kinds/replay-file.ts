// Reads and writes replay files. Checked by hand, so that a page needs no schema library to open one.
import { toByteArray } from 'base64-js';
import { fileText } from '../engine/file-text.ts';
import { SELF } from '../engine/input.ts';
import { logProblem, ticksIn } from '../engine/input-log.ts';
import { readInputs } from '../engine/packed-inputs.ts';
import { messageOf, PACKED_FORMAT, REPLAY_FORMAT, type Replay, type ReplaySeat } from './arcade/replay.ts';
import { parseTableCommand } from './table/commands.ts';
import type { TableReplay } from './table/replay.ts';

/** What a replay file holds, for either kind of game. */
export type AnyReplay = Replay | TableReplay;

/** Enough for the largest match that a room can have. */
export const MAX_REPLAY_BYTES = 250_000_000;
export const REPLAY_TOO_LARGE = `The file is larger than the limit of ${MAX_REPLAY_BYTES / 1e6} MB.`;
const MAX_SEATS = 100;
/** Six hours at 60 ticks a second. */
export const MAX_SEAT_TICKS = 1_296_000;
/** The longest match that a room can have: an hour, with every seat taken. */
const MAX_TICKS_IN_ALL = 21_600_000;
/** Far more clicks than any table match takes. */
export const MAX_ENTRIES = 50_000;
/** Deeper data than any game writes. Copying it would overflow the stack. */
const MAX_DEPTH = 64;

/** A file cannot be used. The message is in English; a page can put `reason` into the player's words. */
export class ReplayError extends Error {
  readonly reason: 'too-large' | 'not-a-replay' | 'newer-format' | 'damaged' | 'too-long';

  constructor(reason: ReplayError['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

type Fields = Readonly<Record<string, unknown>>;
/** What a field must be, in words and as a test. */
type Kind = readonly [wanted: string, fits: (value: unknown) => boolean];

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isWords = (value: unknown): boolean => typeof value === 'string';

const TEXT: Kind = ['text', isWords];
const NUMBER: Kind = ['a number', Number.isFinite];
const COUNT: Kind = ['a whole number', (value) => Number.isSafeInteger(value) && (value as number) >= 0];
const TOGGLE: Kind = ['true or false', (value) => typeof value === 'boolean'];
const OBJECT: Kind = ['an object', isObject];
const LIST: Kind = ['a list', Array.isArray];
const FLASH: Kind = [
  'a text and a colour',
  (value) =>
    isObject(value) &&
    isWords(value.color) &&
    (isWords(value.text) || (isObject(value.text) && Object.values(value.text).every(isWords))),
];

const matching = (wanted: string, pattern: RegExp): Kind => [
  wanted,
  (value) => typeof value === 'string' && pattern.test(value),
];
const optional = ([wanted, fits]: Kind): Kind => [wanted, (value) => value === undefined || fits(value)];

/** What a match adds to a seat, in either kind of game. */
const IN_A_MATCH = { bot: optional(COUNT), place: optional(COUNT), ending: optional(TEXT) };

function damaged(problem: string): ReplayError {
  return new ReplayError('damaged', `The replay is damaged: ${problem}.`);
}

/** Checks the named fields. Others pass, so that a later release can add labels without a new format. */
function checkFields(value: unknown, path: string, kinds: Record<string, Kind>): Fields {
  if (!isObject(value)) throw damaged(`${path.slice(0, -1)} must be an object`);
  for (const [name, [wanted, fits]] of Object.entries(kinds)) {
    if (!fits(value[name])) throw damaged(`${path}${name} must be ${wanted}`);
  }
  return value;
}

function checkMail(value: unknown, path: string, seats: number): void {
  const seat: Kind = ['a seat', (number) => COUNT[1](number) && (number as number) < seats];
  const { kind, letter } = checkFields(value, path, {
    tick: COUNT,
    kind: matching('letter, freeze or thaw', /^(letter|freeze|thaw)$/),
    flash: optional(FLASH),
  });
  if (kind === 'letter') checkFields(letter, `${path}letter.`, { from: seat, type: TEXT });
  if (kind === 'freeze') checkFields(value, path, { partner: seat });
}

function checkSeat(value: unknown, path: string, seats: number): void {
  const seat = checkFields(value, path, {
    name: TEXT,
    opts: optional(OBJECT),
    mail: optional(LIST),
    packed: optional(TEXT),
    ...IN_A_MATCH,
  });
  checkFields(seat.result, `${path}result.`, {
    score: NUMBER,
    over: TOGGLE,
    ticks: COUNT,
    won: optional(TOGGLE),
  });
  const problem = logProblem(seat, seats);
  if (problem) throw damaged(path + problem);
  for (const [index, mail] of ((seat.mail ?? []) as unknown[]).entries()) {
    checkMail(mail, `${path}mail[${index}].`, seats);
  }
}

/** Checks packed input without keeping any of it, and counts its ticks. */
function packedTicks(packed: string, seat: number, seats: number): number {
  let ticks = 0;
  try {
    readInputs(toByteArray(packed), SELF, (span) => {
      if (span.target >= seats) throw new RangeError('a target is not a seat');
      ticks += span.ticks;
    });
  } catch (error) {
    throw damaged(`seats[${seat}].packed cannot be read (${messageOf(error)})`);
  }
  return ticks;
}

function checkLength(seats: readonly ReplaySeat[]): void {
  const lengths = seats.map(({ masks, packed, result }, seat) =>
    Math.max(packed === undefined ? ticksIn(masks) : packedTicks(packed, seat, seats.length), result.ticks),
  );
  const longest = Math.max(...lengths);
  if (longest > MAX_SEAT_TICKS) {
    const message = `A seat of a replay can have at most ${MAX_SEAT_TICKS} ticks, and one here claims ${longest}.`;
    throw new ReplayError('too-long', message);
  }
  if (lengths.reduce((sum, ticks) => sum + ticks) > MAX_TICKS_IN_ALL) {
    throw new ReplayError('too-long', `A replay's seats can have at most ${MAX_TICKS_IN_ALL} ticks in all.`);
  }
}

/** Whether data from outside is nested more deeply than a replay may be. */
export function isTooDeep(value: unknown, levels: number = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isTooDeep(inner, levels - 1));
}

function checkArcadeParts(value: Fields, seats: readonly unknown[]): void {
  checkFields(value, '', {
    seed: NUMBER,
    mapText: TEXT,
    mode: optional(TEXT),
    day: optional(matching('a date such as 2026-03-14', /^\d{4}-\d\d-\d\d$/)),
  });
  for (const [index, seat] of seats.entries()) checkSeat(seat, `seats[${index}].`, seats.length);
  checkLength(seats as ReplaySeat[]);
}

/** Whether its decks and moves are legal is for the game's rules to say. */
function checkTableParts(value: Fields, seats: readonly unknown[]): void {
  checkFields(value, '', {
    seed: matching('32 to 64 hexadecimal digits', /^[0-9a-f]{32,64}$/i),
    guided: optional(TOGGLE),
    journal: LIST,
  });
  const deck: Kind = ["a starter's id or a deck", (given) => isWords(given) || isObject(given)];
  for (const [index, seat] of seats.entries()) {
    checkFields(seat, `seats[${index}].`, { name: TEXT, deck: optional(deck), ...IN_A_MATCH });
  }
  const journal = value.journal as unknown[];
  if (journal.length > MAX_ENTRIES) {
    throw new ReplayError('too-long', `A replay's journal can have at most ${MAX_ENTRIES} entries.`);
  }
  for (const [index, entry] of journal.entries()) {
    const { type } = checkFields(entry, `journal[${index}].`, { seat: COUNT });
    if (type !== 'timeout' && !parseTableCommand(entry)) throw damaged(`journal[${index}] is not a move`);
  }
}

/** Checks parsed JSON, such as the answer of `GET api/runs/:id`. Throws a `ReplayError`. */
export function checkAnyReplay(value: unknown): AnyReplay {
  if (!isObject(value) || !Number.isInteger(value.format) || (value.format as number) < 1) {
    throw new ReplayError('not-a-replay', 'This is not a replay: it has no "format" number.');
  }
  if ((value.format as number) > PACKED_FORMAT) {
    throw new ReplayError(
      'newer-format',
      `This replay is in format ${value.format}, and this version of Coinop reads formats ${REPLAY_FORMAT} and ${PACKED_FORMAT}. Upgrade to open it.`,
    );
  }
  checkFields(value, '', {
    game: matching("a game's id", /^[a-z0-9][a-z0-9-]{0,31}$/),
    version: COUNT,
    bundle: matching('a hash in hexadecimal', /^[0-9a-f]{0,64}$/),
    kind: optional(matching('arcade or table', /^(arcade|table)$/)),
    opts: OBJECT,
    seats: LIST,
    playedAt: optional(COUNT),
  });
  const seats = value.seats as unknown[];
  if (seats.length < 1 || seats.length > MAX_SEATS) throw damaged(`it must have 1 to ${MAX_SEATS} seats`);
  if (value.kind === 'table') checkTableParts(value, seats);
  else checkArcadeParts(value, seats);
  if (isTooDeep(value)) throw damaged(`its data is nested more than ${MAX_DEPTH} deep`);
  return value as unknown as AnyReplay;
}

export function isTableReplay(replay: AnyReplay): replay is TableReplay {
  return 'kind' in replay && replay.kind === 'table';
}

/** Reads a file however it was saved. Throws a `ReplayError`. */
export function parseAnyReplay(file: Uint8Array | string): AnyReplay {
  if (file.length > MAX_REPLAY_BYTES) throw new ReplayError('too-large', REPLAY_TOO_LARGE);
  // One that was pasted from a chat or a bug report may still have its Markdown fence.
  const text = fileText(file)
    .trim()
    .replace(/^```\w*\s*|```$/g, '');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (text.startsWith('{')) throw damaged('it is cut short, or is not JSON');
    throw new ReplayError('not-a-replay', `This is not a replay: it is ${text ? 'not JSON' : 'empty'}.`);
  }
  return checkAnyReplay(value);
}

/** A replay's file. It is all ASCII, so that no editor's choice of encoding can change a name or a map. */
export function makeReplayFile(replay: AnyReplay): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(replay).replace(/[^ -~]/g, escaped)}\n`;
}
