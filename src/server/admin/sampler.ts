import { performance } from 'node:perf_hooks';
import type { LoadFigures } from '../../api/admin.ts';
import type { Readings } from '../metrics.ts';
import { type LoadStore, MINUTE_MS, peakOf } from '../store/load-samples.ts';

const SAMPLE_MS = 15_000;

/** Keeps this process's peaks of each minute in the store, for the admin's charts, and gives the way to stop. */
export function sampleLoad(
  store: LoadStore,
  address: string,
  { players, rooms }: Pick<Readings, 'players' | 'rooms'>,
): () => Promise<void> {
  let since = performance.eventLoopUtilization();
  let peak: { minute: number; figures: LoadFigures } | undefined;
  let writing: Promise<void> | undefined;
  const timer = setInterval(() => {
    const now = {
      players: players(),
      rooms: rooms(),
      busy: Math.round(100 * performance.eventLoopUtilization(since).utilization),
      megabytes: Math.round(process.memoryUsage.rss() / 1e6),
    };
    since = performance.eventLoopUtilization();
    const minute = Math.floor(Date.now() / MINUTE_MS);
    peak = { minute, figures: peakOf(now, peak?.minute === minute ? peak.figures : undefined) };
    // An outage leaves a gap in the charts, and the rooms log it.
    writing ??= store
      .write(address, minute, peak.figures)
      .catch(() => undefined)
      .finally(() => {
        writing = undefined;
      });
  }, SAMPLE_MS);
  return async () => {
    clearInterval(timer);
    await writing;
  };
}
