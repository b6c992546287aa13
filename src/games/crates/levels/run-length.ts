// Run-length rows: `3#` is `###`, `2(#-)` is `#-#-`, and `|` ends a row.
import { MAX_MAP_SIDE } from '../../../engine/map.ts';

/** The longest text that a level within the limit can expand to, with its row ends. */
const MAX_LENGTH = MAX_MAP_SIDE * (MAX_MAP_SIDE + 1);

export const TOO_LARGE = `is larger than the limit of ${MAX_MAP_SIDE} x ${MAX_MAP_SIDE} cells.`;

/** The rows of one line, or why it has none. Each count is checked before anything is repeated. */
export function expandRows(text: string): string[] | { problem: string } {
  if (!/[\d()|]/.test(text)) return [text];
  if (text.length > 2 * MAX_LENGTH) return { problem: TOO_LARGE };
  const open: { before: string; count: number }[] = [];
  let expanded = '';
  let length = 0;
  for (const [, digits, symbol] of text.matchAll(/(\d*)(\D|$)/g)) {
    const count = digits === '' ? 1 : Number(digits);
    if (count === 0) return { problem: 'has a count of 0.' };
    if (symbol === '(') {
      open.push({ before: expanded, count });
      expanded = '';
    } else if (symbol === ')' || symbol === '') {
      if (digits !== '') return { problem: `has a count, ${digits.slice(0, 9)}, with nothing to repeat.` };
      if (symbol === '') break;
      const group = open.pop();
      if (!group) return { problem: 'has a ")" with no "(" before it.' };
      if (expanded === '') return { problem: 'has empty brackets.' };
      length += expanded.length * (group.count - 1);
      if (length > MAX_LENGTH) return { problem: TOO_LARGE };
      expanded = group.before + expanded.repeat(group.count);
    } else {
      length += count;
      if (length > MAX_LENGTH) return { problem: TOO_LARGE };
      expanded += symbol.repeat(count);
    }
  }
  if (open.length > 0) return { problem: 'has a "(" that is not closed on its line.' };
  // A long level is often wrapped after a row's end.
  return expanded.replace(/\|$/, '').split('|');
}
