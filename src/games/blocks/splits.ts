import type { Json } from 'coinop';
import { SPRINT_LINES } from './modes.ts';

export const SPLIT_LINES = 10;
const SPLITS = SPRINT_LINES / SPLIT_LINES;

/** The splits of the player's best sprint, or none. Memory comes from the page, so it may hold anything. */
export function bestSplitsIn(memory: Json | undefined): number[] {
  const { sprint } = Object(memory);
  const isTick = (tick: number, index: number): boolean =>
    Number.isSafeInteger(tick) && tick > (sprint[index - 1] ?? 0);
  return Array.isArray(sprint) && sprint.length === SPLITS && sprint.every(isTick) ? [...sprint] : [];
}

/** When a sprint passed each ten lines. */
export class Splits {
  readonly ticks: number[] = [];

  note(lines: number, tick: number): void {
    if (lines >= (this.ticks.length + 1) * SPLIT_LINES && this.ticks.length < SPLITS) this.ticks.push(tick);
  }

  /** Whether it has finished, and sooner than these splits did. */
  beats(best: readonly number[]): boolean {
    return this.ticks.length === SPLITS && !(best[SPLITS - 1] <= this.ticks[SPLITS - 1]);
  }
}
