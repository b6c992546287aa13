// Who may watch what.

import type { Challenge } from '../../api/answers.ts';
import type { ReplayHeader } from '../../engine/replay-file.ts';
import { Refusal } from '../../room/refusal.ts';
import { isId } from '../store/ids.ts';
import type { StoredRun } from '../store/runs.ts';
import type { Scores } from './scores.ts';

type Access = Pick<StoredRun, 'player' | 'day' | 'shared'>;

function notFound(): Refusal {
  return new Refusal('not-found', 'There is no such replay. It may have been removed.');
}

/** A run on a board that is still open would show others how to play its seed. */
export function mayWatch(
  { player, day, shared }: Access,
  viewer: string | undefined,
  firstOpenDay: string,
): boolean {
  return day < firstOpenDay || shared || player === viewer;
}

/** A solo run that a viewer may watch, or undefined where the id is not a run's. */
async function findRun(
  scores: Scores,
  id: string,
  viewer: string | undefined,
): Promise<StoredRun | undefined> {
  const run = isId(id) ? await scores.store.runs.byId(id) : undefined;
  if (!run || (run.banned && run.player !== viewer)) return undefined;
  if (mayWatch(run, viewer, scores.firstOpenDay(run.summary.game))) return run;
  throw new Refusal(
    'private-replay',
    "A day's replays are private until its board has closed, unless their player shares them.",
  );
}

export async function watchRun(scores: Scores, id: string, viewer: string | undefined): Promise<StoredRun> {
  const run = await findRun(scores, id, viewer);
  if (!run) throw notFound();
  return run;
}

/** The replay of a solo run or of a match. */
export async function watch(scores: Scores, id: string, viewer: string | undefined): Promise<ReplayHeader> {
  const run = await findRun(scores, id, viewer);
  const replay = run?.replay ?? (isId(id) ? await scores.store.matches.replay(id) : undefined);
  if (!replay) throw notFound();
  return replay;
}

export async function share(scores: Scores, id: string, player: string): Promise<Challenge> {
  const run = await watchRun(scores, id, player);
  if (run.player !== player) throw new Refusal('private-replay', 'Only its own player can share a run.');
  await scores.store.runs.share(id);
  return { id, game: run.summary.game, board: run.summary.board };
}
