// Sprites made by rule.
import { Rng, type Sprite } from '../../index.ts';

const SPECK_SHARE = 0.07;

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
export function strides(
  body: readonly string[],
  legs: readonly (readonly string[])[],
  colors: Sprite['colors'],
): Sprite[] {
  return legs.map((rows) => ({ rows: [...body, ...rows], colors }));
}
