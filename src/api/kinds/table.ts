import { z } from 'zod';
import type { DeckProblem } from '../../kinds/table/contract.ts';
import type { TableInfo } from '../../kinds/table/view.ts';
import { list, options, outlineOf, replayHeader, text, whole, words } from '../fields.ts';

export const Table = outlineOf<TableInfo>(
  z.looseObject({ id: text, title: words, seats: z.tuple([whole, whole]), faces: options }),
);

export const DeckRequest = z.object({ deck: z.record(text, z.number()) });

export const DeckCheck = z.object({
  problems: list(outlineOf<DeckProblem>(z.looseObject({ message: words }))),
});

export const TableReplay = z.looseObject({
  ...replayHeader,
  kind: z.literal('table'),
  seed: text,
  seats: z.array(z.looseObject({ name: text, place: whole.optional(), ending: text.optional() })),
  journal: z.array(z.unknown()),
});
