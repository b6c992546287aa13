// Run-length rows: `3#` is `###`, `2(#-)` is `#-#-`, and `|` ends a row.

import type { Translated } from 'coinop/kit';
import { FAULTS, MAX_SIDE } from './faults.ts';

/** The longest text that a level within the limit can expand to, with its row ends. */
const MAX_LENGTH = MAX_SIDE * (MAX_SIDE + 1);

/** The rows of one line, or why it has none. Each count is checked before anything is repeated. */
export function expandRows(text: string): string[] | { problem: Translated } {
  if (!/[\d()|]/.test(text)) return [text];
  if (text.length > 2 * MAX_LENGTH) return { problem: FAULTS.tooLarge };
  const open: { before: string; count: number }[] = [];
  let expanded = '';
  let length = 0;
  for (const [, digits, symbol] of text.matchAll(/(\d*)(\D|$)/g)) {
    const count = digits === '' ? 1 : Number(digits);
    if (count === 0) return { problem: FAULTS.zeroCount };
    if (symbol === '(') {
      open.push({ before: expanded, count });
      expanded = '';
    } else if (symbol === ')' || symbol === '') {
      if (digits !== '') return { problem: FAULTS.loneCount(digits.slice(0, 9)) };
      if (symbol === '') break;
      const group = open.pop();
      if (!group) return { problem: FAULTS.unopened };
      if (expanded === '') return { problem: FAULTS.emptyBrackets };
      length += expanded.length * (group.count - 1);
      if (length > MAX_LENGTH) return { problem: FAULTS.tooLarge };
      expanded = group.before + expanded.repeat(group.count);
    } else {
      length += count;
      if (length > MAX_LENGTH) return { problem: FAULTS.tooLarge };
      expanded += symbol.repeat(count);
    }
  }
  if (open.length > 0) return { problem: FAULTS.unclosed };
  // A long level is often wrapped after a row's end.
  return expanded.replace(/\|$/, '').split('|');
}
