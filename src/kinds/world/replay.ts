// A world match's replay, and playing one. docs/makers/formats.md describes its file.
import { fromByteArray, toByteArray } from 'base64-js';
import { messageOf } from '../../engine/message-of.ts';
import {
  below,
  COUNT,
  checkFields,
  damaged,
  NUMBER,
  optional,
  ReplayError,
  SEAT_FIELDS,
  TEXT,
} from '../../engine/replay-fields.ts';
import { PACKED_FORMAT, type ReplayHeader } from '../../engine/replay-file.ts';
import type { SeatVerdict } from '../../room/kind.ts';
import type { SeatResult } from '../../room/protocol.ts';
import { MOST_WORLD_SEATS, type WorldGameClass } from './contract.ts';
import { logStart, readLog } from './input-log.ts';
import { worldResults } from './results.ts';
import { WorldRunner, type WorldSetup } from './runner.ts';

/** An hour at 60 ticks a second, which is the longest that a match can be. */
const MOST_TICKS = 216_000;

export interface WorldReplay extends ReplayHeader, WorldSetup {
  readonly kind: 'world';
  readonly seats: readonly (WorldSetup['seats'][number] & Pick<SeatResult, 'place' | 'ending' | 'score'>)[];
  readonly ticks: number;
  /** The seats that gave up, earliest first. */
  readonly out: readonly number[];
  /** The input log, in base64. */
  readonly inputs: string;
}

interface Played {
  readonly runner: WorldRunner;
  readonly setup: WorldSetup;
  readonly log: Uint8Array;
  readonly out: readonly number[];
}

export function worldReplay(
  { runner, setup, log, out }: Played,
  results: readonly SeatResult[],
  bundle: string,
): WorldReplay {
  const { id: game, version = 1 } = runner.Game;
  const { seed, mapText, opts } = setup;
  const seats = setup.seats.map(({ name, team, bot }, seat) => {
    const { place, ending, score } = results[seat];
    return { name, team, bot, place, ending, score };
  });
  const header = { format: PACKED_FORMAT, kind: 'world', game, version, bundle } as const;
  return { ...header, seed, mapText, opts, seats, ticks: runner.tick, out, inputs: fromByteArray(log) };
}

/** Throws a `ReplayError` unless the rest of a file is a world's replay. */
export function checkWorldReplay(header: ReplayHeader): WorldReplay {
  const { length } = header.seats;
  const [, isSeat] = below('a seat', length);
  if (length > MOST_WORLD_SEATS) throw damaged(`a world has at most ${MOST_WORLD_SEATS} seats`);
  checkFields(header, '', {
    seed: NUMBER,
    mapText: TEXT,
    ticks: COUNT,
    inputs: TEXT,
    out: ['a list of seats', (out) => Array.isArray(out) && out.every(isSeat)],
  });
  for (const [index, seat] of header.seats.entries()) {
    checkFields(seat, `seats[${index}].`, {
      ...SEAT_FIELDS,
      score: optional(NUMBER),
    });
  }
  const replay = header as WorldReplay;
  if (replay.ticks > MOST_TICKS) {
    throw new ReplayError(
      'too-long',
      `A world's replay can have at most ${MOST_TICKS} ticks, and this claims ${replay.ticks}.`,
    );
  }
  try {
    readLog(
      toByteArray(replay.inputs),
      { offset: 0, tick: 0, inputs: new Array(length) },
      Number.POSITIVE_INFINITY,
    );
  } catch (error) {
    throw damaged(`inputs cannot be read (${messageOf(error)})`);
  }
  return replay;
}

/** Plays a replay to its end. Throws whatever the game does. */
function playReplay(
  Game: WorldGameClass,
  replay: WorldSetup & Pick<WorldReplay, 'ticks' | 'inputs'>,
): WorldRunner {
  const runner = WorldRunner.start(Game, replay);
  const [log, cursor] = [toByteArray(replay.inputs), logStart(Game, replay.seats.length)];
  while (runner.tick < replay.ticks && !runner.game.over) runner.step(readLog(log, cursor, runner.tick));
  return runner;
}

export function worldVerdicts(Game: WorldGameClass, replay: WorldReplay): SeatVerdict[] {
  const runner = playReplay(Game, replay);
  const failed = replay.seats.every(({ ending }) => ending === 'error');
  const results = worldResults(runner, replay, replay.out, failed ? 'error' : 'over');
  const describe = ({ place, score, ticks }: Partial<SeatResult>): string =>
    `place ${place}${score === undefined ? '' : ` with score ${score}`} in ${ticks} ticks`;
  return replay.seats.map(({ name, place, score }, seat) => {
    const recorded = { place, score, ticks: replay.ticks };
    const actual = { place: results[seat].place, score: results[seat].score, ticks: runner.tick };
    const [said, gives] = [describe(recorded), describe(actual)];
    const check = { name, recorded, actual, ok: said === gives };
    return { check, summary: check.ok ? gives : `records ${said}, but gives ${gives}` };
  });
}
