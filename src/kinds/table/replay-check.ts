import {
  COUNT,
  checkFields,
  damaged,
  type FieldRule,
  isObject,
  isWords,
  LIST,
  matching,
  optional,
  ReplayError,
  SEAT_FIELDS,
  TOGGLE,
} from '../../engine/replay-fields.ts';
import type { ReplayHeader } from '../../engine/replay-file.ts';
import { parseTableCommand } from './commands.ts';
import type { TableReplay } from './replay.ts';

/** Far more clicks than any table match takes. */
export const MAX_ENTRIES = 50_000;

/** Throws a `ReplayError` unless the rest of a file is a table's replay. Whether its moves are legal is for the rules to say. */
export function checkTableReplay(value: ReplayHeader): TableReplay {
  const { seats } = value;
  const fields = checkFields(value, '', {
    seed: matching('32 to 64 hexadecimal digits', /^[0-9a-f]{32,64}$/i),
    guided: optional(TOGGLE),
    journal: LIST,
  });
  const deck: FieldRule = ["a starter's id or a deck", (given) => isWords(given) || isObject(given)];
  for (const [index, seat] of seats.entries()) {
    checkFields(seat, `seats[${index}].`, { ...SEAT_FIELDS, deck: optional(deck) });
  }
  const journal = fields.journal as unknown[];
  if (journal.length > MAX_ENTRIES) {
    throw new ReplayError('too-long', `A replay's journal can have at most ${MAX_ENTRIES} entries.`);
  }
  for (const [index, entry] of journal.entries()) {
    const { type } = checkFields(entry, `journal[${index}].`, { seat: COUNT });
    if (type !== 'timeout' && type !== 'flag' && !parseTableCommand(entry))
      throw damaged(`journal[${index}] is not a move`);
  }
  return value as TableReplay;
}
