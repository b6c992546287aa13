import { distance } from 'fastest-levenshtein';

const LETTERS_A_SLIP = 4;
const MOST_SLIPS = 2;

function plain(name: string): string {
  return name.toLowerCase().replaceAll('_', '');
}

/** Two letters in the wrong order are half a slip. */
function slips(written: string, name: string): number {
  const apart = distance(written, name);
  return apart === 2 && [...written].sort().join() === [...name].sort().join() ? 0.5 : apart;
}

/** The known name that a written one is a slip for, if any is that near. */
export function meantName(written: string, known: readonly string[]): string | undefined {
  return known
    .map((name) => ({ name, count: slips(plain(written), plain(name)) }))
    .filter(({ name, count }) => count < 1 + Math.min(MOST_SLIPS, Math.floor(name.length / LETTERS_A_SLIP)))
    .sort((a, b) => a.count - b.count)[0]?.name;
}
