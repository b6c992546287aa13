// Runs in a worker thread, as dist/work-worker.js.
import { runInNewContext } from 'node:vm';
import { type LoadedGame, loadBundle } from '../game-files.ts';

export interface WorkOrder {
  readonly bundle: string;
  /** The bundle's text. */
  readonly source: string;
  readonly task: unknown;
  readonly timeoutMs: number;
}

const games = new Map<string, LoadedGame>();

export default async function work({ bundle, source, task, timeoutMs }: WorkOrder): Promise<unknown> {
  const game = games.get(bundle) ?? (await loadBundle(source));
  games.set(bundle, game);
  // Unlike a timer in the main thread, this limit leaves out the wait in the queue, and spares the worker.
  return runInNewContext('game.work(task)', { game, task }, { timeout: timeoutMs });
}
