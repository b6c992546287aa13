// A room's second Sam is "Sam (2)", wherever the room shows a name.

const NUMBER = / \(\d+\)$/;

/** Drops the differences that a reader would miss. */
function fold(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
}

/** A name, numbered if need be so as to differ from those that are taken. */
export function distinctName(wanted: string, taken: readonly string[]): string {
  const folded = new Set(taken.map(fold));
  let name = wanted;
  for (let number = 2; folded.has(fold(name)); number++) name = `${wanted} (${number})`;
  return name;
}

export function withoutNumber(shown: string): string {
  return shown.replace(NUMBER, '');
}

/** Whether a name that a room shows is this one of a player's own. */
export function isNameOf(shown: string, own: string): boolean {
  return shown === own || withoutNumber(shown) === own;
}
