/** Throws unless `n` is a finite number that is not negative. */
export function checkAmount(kind: string, n: number): void {
  if (Number.isFinite(n) && n >= 0) return;
  const given = typeof n === 'string' ? JSON.stringify(n) : String(n);
  throw new RangeError(`An amount of "${kind}" must be a finite number, 0 or more, not ${given}.`);
}
