/** A seed for a run that nobody else has to repeat. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 0x7fffffff);
}
