import type { LoadFigures, LoadSample } from '../../api/admin.ts';
import type { Database } from './database.ts';

export const MINUTE_MS = 60_000;
const KEPT_MINUTES = 7 * 24 * 60;
/** A chart has at most this many. */
const POINTS = 180;

export function peakOf(one: LoadFigures, other: LoadFigures = one): LoadFigures {
  const peak = (name: keyof LoadFigures): number => Math.max(one[name], other[name]);
  return { players: peak('players'), rooms: peak('rooms'), busy: peak('busy'), megabytes: peak('megabytes') };
}

/** How busy each process has been, by the minute, for a week. */
export class LoadStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  async write(process: string, minute: number, figures: LoadFigures): Promise<void> {
    await this.db
      .insertInto('load_samples')
      .values({ minute, process, ...figures })
      .onConflict((conflict) => conflict.columns(['minute', 'process']).doUpdateSet(figures))
      .execute();
  }

  /** The peaks of the whole cluster over the last hours. A step in which nothing ran has no sample. */
  async read(hours: number, now: number): Promise<{ stepMs: number; samples: LoadSample[] }> {
    const step = Math.ceil((hours * 60) / POINTS);
    const rows = await this.db
      .selectFrom('load_samples')
      .select(({ fn }) => [
        'minute',
        fn.sum<number>('players').as('players'),
        fn.sum<number>('rooms').as('rooms'),
        fn.max<number>('busy').as('busy'),
        fn.sum<number>('megabytes').as('megabytes'),
      ])
      .where('minute', '>', Math.floor(now / MINUTE_MS) - hours * 60)
      .groupBy('minute')
      .orderBy('minute')
      .execute();
    const peaks = new Map<number, LoadFigures>();
    for (const row of rows) {
      const at = (row.minute - (row.minute % step)) * MINUTE_MS;
      peaks.set(at, peakOf(row, peaks.get(at)));
    }
    return { stepMs: step * MINUTE_MS, samples: Array.from(peaks, ([at, peak]) => ({ at, ...peak })) };
  }

  async prune(now: number): Promise<void> {
    await this.db
      .deleteFrom('load_samples')
      .where('minute', '<', Math.floor(now / MINUTE_MS) - KEPT_MINUTES)
      .execute();
  }
}
