import type { Rng } from 'coinop';
import { cellsWhere } from 'coinop/kit';
import { BAY, deduce, FLAG, FOG, foggyChart, kingSteps, openFrom } from './chart.ts';

/** After this many layouts that need a guess, it tries with one mine fewer, so that it always finishes. */
const TRIES_PER_COUNT = 100;

/** Lays mines clear of the first cell and its neighbours, such that the rest can be found with no guess. */
export function layMines(rng: Rng, count: number, first: number): boolean[] {
  // Shuffling the whole bay keeps a seed's layouts alike wherever the first tap falls.
  const cells = cellsWhere(BAY, () => true);
  for (let tries = 0; ; tries++) {
    const isMine = cells.map(() => false);
    const far = rng.shuffle(cells).filter((cell) => kingSteps(cell, first) > 1);
    for (const cell of far.slice(0, count - Math.floor(tries / TRIES_PER_COUNT))) isMine[cell] = true;
    if (needsNoGuess(isMine, first)) return isMine;
  }
}

function needsNoGuess(isMine: readonly boolean[], first: number): boolean {
  const chart = foggyChart();
  openFrom(chart, isMine, first);
  for (;;) {
    const { safe, mined } = deduce(chart, true);
    if (safe.length + mined.length === 0) return chart.every((seen, cell) => seen >= 0 || isMine[cell]);
    for (const cell of mined) chart[cell] = FLAG;
    for (const cell of safe) if (chart[cell] === FOG) openFrom(chart, isMine, cell);
  }
}
