// Sprites made by rule.
import { Rng, type Sprite } from '../index.ts';

const SPECK_SHARE = 0.07;

/** A sprite from its left half and middle column. */
export function mirrored(half: readonly string[], colors: Sprite['colors']): Sprite {
  return { rows: half.map((row) => row + [...row.slice(0, -1)].reverse().join('')), colors };
}

/** Something that faces right and is seen from above, from its upper half and middle row. */
export function mirroredDown(half: readonly string[], colors: Sprite['colors']): Sprite {
  return { rows: [...half, ...half.slice(0, -1).reverse()], colors };
}

/** A square of one colour with specks of others, as for earth or snow. Each seed scatters them differently. */
export function speckled(side: number, seed: number, [ground, ...specks]: readonly string[]): Sprite {
  const rng = new Rng(seed);
  const pixel = (): number => (rng.chance(SPECK_SHARE) ? rng.between(1, specks.length) : 0);
  return {
    rows: Array.from({ length: side }, () => Array.from({ length: side }, pixel).join('')),
    colors: Object.fromEntries([ground, ...specks].entries()),
  };
}

/** The frames of a walk: one body over each pair of legs. */
export function walkFrames(
  body: readonly string[],
  legs: readonly (readonly string[])[],
  colors: Sprite['colors'],
): Sprite[] {
  return legs.map((rows) => ({ rows: [...body, ...rows], colors }));
}
