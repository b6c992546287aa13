// What the items that rearrange a field do to it.

import type { Rng } from 'coinop';
import { type Field, paintOf, WIDTH } from './field.ts';

const MAX_QUAKE_SHIFT = 3;
const SCATTERED_BLOCKS = 10;

/** Shifts each row left or right. Blocks that leave by one wall come back by the other. */
export function quake(field: Field, rng: Rng): void {
  const { height } = field;
  for (let y = 0; y < height; y++) {
    const shift = rng.between(-MAX_QUAKE_SHIFT, MAX_QUAKE_SHIFT);
    const row = field.cells.slice(y * WIDTH, (y + 1) * WIDTH);
    for (let x = 0; x < WIDTH; x++) field.set((x + shift + WIDTH) % WIDTH, y, row[x]);
  }
}

/** Drops every block to the bottom of its column. */
export function collapse(field: Field): void {
  const { height } = field;
  for (let x = 0; x < WIDTH; x++) {
    let top = 0;
    for (let y = 0; y < height; y++) {
      const cell = field.get(x, y);
      if (cell === 0) continue;
      field.set(x, y, 0);
      field.set(x, top++, cell);
    }
  }
}

export function scatter(field: Field, rng: Rng): void {
  const filled: number[] = [];
  for (let index = 0, end = field.height * WIDTH; index < end; index++) {
    if (field.cells[index] !== 0) filled.push(index);
  }
  for (const index of rng.shuffle(filled).slice(0, SCATTERED_BLOCKS)) {
    field.set(index % WIDTH, Math.floor(index / WIDTH), 0);
  }
}

export function wipe(field: Field): void {
  const { cells, height } = field;
  for (let index = 0; index < height * WIDTH; index++) cells[index] = paintOf(cells[index]);
}
