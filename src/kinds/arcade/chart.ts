import type { Text } from '../../engine/text.ts';
import type { Runner } from './runner.ts';

const FIRST_GAP = 60;
/** With this many samples, every other one is dropped and the gap doubles. So any run fits. */
const MOST_SAMPLES = 128;

export type ChartData = Pick<Chart, 'labels' | 'samples' | 'gap'>;

/** A game's figures over one run, at even gaps. */
export class Chart {
  labels: readonly Text[] = [];
  /** Sample n has each figure as it was after `(n + 1) * gap` ticks. */
  samples: (readonly number[])[] = [];
  gap = FIRST_GAP;

  /** Call it after each tick. Ticks that are played again are not noted again. */
  note({ game, tick }: Runner): void {
    if (tick !== (this.samples.length + 1) * this.gap || !game.chartFigures) return;
    let figures: { label: Text; value: number }[];
    try {
      figures = game.chartFigures();
    } catch {
      // A chart decides nothing, so play goes on. The chart ends here.
      return;
    }
    this.labels = figures.map(({ label }) => label);
    this.samples.push(figures.map(({ value }) => (Number.isFinite(value) ? value : 0)));
    if (this.samples.length < MOST_SAMPLES) return;
    this.samples = this.samples.filter((_, index) => index % 2 === 1);
    this.gap *= 2;
  }
}
