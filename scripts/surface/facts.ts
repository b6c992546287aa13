// The public surface as sorted lines of the form `owner :: detail`, and what counts as breaking it.

export const SNAPSHOT = 'scripts/surface/snapshot.txt';

const JOINT = ' :: ';
/** Begins a detail that users must supply, such as a required field. */
const NEEDS = 'needs ';

export function fact(owner: string, detail: string): string {
  return `${owner}${JOINT}${detail}`.replace(/\s+/g, ' ').trim();
}

export function demand(owner: string, detail: string): string {
  return fact(owner, NEEDS + detail);
}

function ownerOf(line: string): string {
  return line.slice(0, line.indexOf(JOINT));
}

/** Whatever is gone or changed, and whatever is newly required of something old. Other additions break nobody. */
export function breakingChanges(before: readonly string[], after: readonly string[]): string[] {
  const [old, current] = [new Set(before), new Set(after)];
  const owners = new Set(before.map(ownerOf));
  const isNewDemand = (line: string): boolean =>
    !old.has(line) && owners.has(ownerOf(line)) && line.startsWith(ownerOf(line) + JOINT + NEEDS);
  return [
    ...before.filter((line) => !current.has(line)).map((line) => `- ${line}`),
    ...after.filter(isNewDemand).map((line) => `+ ${line}`),
  ];
}
