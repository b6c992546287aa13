// What `coinop verify` says of each seat of an arcade game's replay.
import type { SeatVerdict } from '../../room/kind.ts';
import type { ArcadeGameClass } from './contract.ts';
import { type Replay, type SeatCheck, verifyReplay } from './replay.ts';
import { wrongPlaces } from './replay-places.ts';
import type { RunResult } from './verify.ts';

function describeResult({ score, ticks, over, won }: RunResult): string {
  return `score ${score} in ${ticks} ticks, ${won ? 'won' : over ? 'over' : 'not over'}`;
}

function describe({ recorded, actual, error, ok }: SeatCheck): string {
  if (ok) return describeResult(actual);
  const gives =
    error === undefined ? `gives ${describeResult(actual)}` : `stops at tick ${actual.ticks}: ${error}`;
  return `records ${describeResult(recorded)}, but ${gives}`;
}

export function arcadeVerdicts(Game: ArcadeGameClass, replay: Replay): SeatVerdict[] {
  const { ok, seats } = verifyReplay(Game, replay);
  const misplaced = ok ? wrongPlaces(Game.goal ?? 'score', replay.seats) : undefined;
  return seats.map((check, seat) => {
    const place = { recorded: replay.seats[seat].place, actual: misplaced?.get(seat) };
    if (!place.actual) return { check, summary: describe(check) };
    const summary = `records place ${place.recorded}, but gives place ${place.actual}`;
    return { check: { ...check, ok: false, place }, summary };
  });
}
