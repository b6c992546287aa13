// An arcade game's replay, and playing one. docs/makers/formats.md describes its file.

import type { Span } from '../../engine/input.ts';
import { type InputLog, toInputLog, toSpans } from '../../engine/input-log.ts';
import { messageOf } from '../../engine/message-of.ts';
import type { Options } from '../../engine/options.ts';
import type { ReplayHeader } from '../../engine/replay-file.ts';
import { framesOf } from '../../engine/spans.ts';
import type { Aim } from './contract.ts';
import { type ArcadeRules, type Mail, Runner } from './runner.ts';
import { type RunResult, resultOf } from './verify.ts';

/** From this tick a seat aimed in this way, which found this rival, or -1 for none. */
export type AimChange = readonly [tick: number, aim: Aim, at: number];

export interface ReplaySeat extends InputLog {
  /** Empty for a player who has given none. */
  readonly name: string;
  /** This player's own options, which come before the replay's. */
  readonly opts?: Options;
  /** What reached it from other seats. */
  readonly mail?: readonly Mail[];
  readonly result: RunResult;
  // The rest are for matches.
  /** A bot's level. */
  readonly bot?: number;
  readonly place?: number;
  /** Why it stopped: `over`, `survived`, `time`, `forfeit` or `error`. */
  readonly ending?: string;
  readonly team?: number;
  readonly aims?: readonly AimChange[];
  /** The seat that knocked it out. */
  readonly by?: number;
}

/** A solo run, with one seat, or a whole match. It holds no code. */
export interface Replay extends ReplayHeader {
  readonly seed: number;
  readonly mapText: string;
  readonly seats: readonly ReplaySeat[];
  // The rest only label it.
  readonly mode?: string;
  /** The day whose challenge it was played on, as `2026-03-14`. */
  readonly day?: string;
}

/** What playing one seat of a replay gave. */
export interface SeatCheck {
  readonly name: string;
  readonly recorded: RunResult;
  readonly actual: RunResult;
  /** The message of what the game threw, if it did. */
  readonly error?: string;
  readonly ok: boolean;
}

/** How a runner stands, as a file can hold it. */
export function recordedResult(runner: Runner): RunResult {
  const { score, over, ticks, won } = resultOf(runner);
  const result = { score: Number.isFinite(score) ? score + 0 : 0, over: Boolean(over), ticks };
  return won === undefined ? result : { ...result, won: Boolean(won) };
}

/** A seat, from its log and the runner that has played it. */
export function replaySeat(name: string, log: readonly Span[], runner: Runner): ReplaySeat {
  return { name, result: recordedResult(runner), ...toInputLog(log) };
}

/** A seat's game at tick 0, with all its mail posted. Step it with `framesOf(toSpans(replay.seats[seat]))`. */
export function startSeat(Game: ArcadeRules, replay: Replay, seat: number): Runner {
  const { seed, mapText, seats } = replay;
  const { opts, mail = [] } = seats[seat];
  const former = Object.entries(Game.options ?? {}).map(([name, { formerly }]) => [name, formerly]);
  const setup = { seed, mapText, opts: { ...Object.fromEntries(former), ...replay.opts, ...opts } };
  const runner = new Runner(Game, setup, seat, seats.length);
  // Posting is quick only in order, and a file may have any.
  for (const item of mail.toSorted((a, b) => a.tick - b.tick)) runner.post(item);
  return runner;
}

function sameResult(a: RunResult, b: RunResult): boolean {
  return a.score === b.score && a.over === b.over && a.ticks === b.ticks && !a.won === !b.won;
}

/** Compares a seat's record with a runner that has played all of it, or as far as what the game threw. */
export function compareSeat(seat: ReplaySeat, runner: Runner | undefined, error?: string): SeatCheck {
  const actual = runner ? recordedResult(runner) : { score: 0, over: false, ticks: 0 };
  const ok = sameResult(actual, seat.result) && (error === undefined || seat.ending === 'error');
  return { name: seat.name, recorded: seat.result, actual, error, ok };
}

function checkSeat(Game: ArcadeRules, replay: Replay, number: number): SeatCheck {
  const seat = replay.seats[number];
  let runner: Runner | undefined;
  let error: string | undefined;
  try {
    runner = startSeat(Game, replay, number);
    for (const frame of framesOf(toSpans(seat))) {
      if (runner.game.over) break;
      runner.step(frame);
    }
  } catch (thrown) {
    error = messageOf(thrown);
  }
  return compareSeat(seat, runner, error);
}

/** Plays every seat, and says whether each gives its recorded result. It never throws. */
export function verifyReplay(Game: ArcadeRules, replay: Replay): { ok: boolean; seats: SeatCheck[] } {
  const seats = replay.seats.map((_, seat) => checkSeat(Game, replay, seat));
  return { ok: seats.every(({ ok }) => ok), seats };
}

/** The seat that a viewer is shown first: the winner's. */
export function leadingSeat({ seats }: Replay): number {
  const winner = seats.findIndex(({ place }) => place === 1);
  return Math.max(0, winner);
}
