import type { Replay } from '../../../../kinds/arcade/replay.ts';

/** Such as `snake-2026-03-14-1250`, with no extension. */
export function fileNameOf(replay: Replay, isMatch: boolean = false): string {
  const { game, seats, playedAt } = replay;
  // An impossible time gives null.
  const day = replay.day ?? new Date(playedAt ?? Number.NaN).toJSON()?.slice(0, 10);
  const what = isMatch || seats.length > 1 ? 'match' : Math.round(seats[0].result.score);
  return [game, day, what].filter((part) => part !== undefined).join('-');
}
