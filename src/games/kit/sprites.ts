import type { Sprite } from '../../index.ts';

/** A sprite from its left half and middle column. */
export function mirrored(half: readonly string[], colors: Sprite['colors']): Sprite {
  return { rows: half.map((row) => row + [...row.slice(0, -1)].reverse().join('')), colors };
}

/** Something that faces right and is seen from above, from its upper half and middle row. */
export function fromAbove(half: readonly string[], colors: Sprite['colors']): Sprite {
  return { rows: [...half, ...half.slice(0, -1).reverse()], colors };
}
