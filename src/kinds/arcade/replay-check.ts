import { toByteArray } from 'base64-js';
import { SELF } from '../../engine/input.ts';
import { logProblem, ticksIn } from '../../engine/input-log.ts';
import { messageOf } from '../../engine/message-of.ts';
import { readInputs } from '../../engine/packed-inputs.ts';
import {
  below,
  COUNT,
  checkFields,
  damaged,
  type FieldRule,
  isObject,
  isWords,
  LIST,
  matching,
  NUMBER,
  OBJECT,
  optional,
  ReplayError,
  SEAT_FIELDS,
  TEXT,
  TOGGLE,
} from '../../engine/replay-fields.ts';
import type { ReplayHeader } from '../../engine/replay-file.ts';
import { AIMS } from './contract.ts';
import type { Replay, ReplaySeat } from './replay.ts';

/** Six hours at 60 ticks a second. */
export const MAX_SEAT_TICKS = 1_296_000;
/** The longest match that a room can have: an hour, with every seat taken. */
const MAX_TICKS_IN_ALL = 21_600_000;

const FLASH: FieldRule = [
  'a text and a colour',
  (value) =>
    isObject(value) &&
    isWords(value.color) &&
    (isWords(value.text) || (isObject(value.text) && Object.values(value.text).every(isWords))),
];

function aimChanges(seats: number): FieldRule {
  const [, isSeat] = below('a seat', seats);
  const isChange = (change: unknown): boolean =>
    Array.isArray(change) &&
    COUNT[1](change[0]) &&
    AIMS.includes(change[1]) &&
    (change[2] === SELF || isSeat(change[2]));
  return ['a list of [tick, aim, seat]', (list) => Array.isArray(list) && list.every(isChange)];
}

function checkMail(value: unknown, path: string, seats: number): void {
  const seat = below('a seat', seats);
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
    ...SEAT_FIELDS,
    opts: optional(OBJECT),
    mail: optional(LIST),
    packed: optional(TEXT),
    aims: optional(aimChanges(seats)),
    by: optional(below('a seat', seats)),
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

/** Throws a `ReplayError` unless the rest of a file is an arcade game's replay. */
export function checkArcadeReplay(value: ReplayHeader): Replay {
  const { seats } = value;
  checkFields(value, '', {
    seed: NUMBER,
    mapText: TEXT,
    mode: optional(TEXT),
    day: optional(matching('a date such as 2026-03-14', /^\d{4}-\d\d-\d\d$/)),
  });
  for (const [index, seat] of seats.entries()) checkSeat(seat, `seats[${index}].`, seats.length);
  checkLength(seats as ReplaySeat[]);
  return value as Replay;
}
