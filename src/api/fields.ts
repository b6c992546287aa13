// The fields that several requests and answers share.
import { z } from 'zod';
import type { Options } from '../engine/options.ts';
import type { Text } from '../engine/text.ts';

/** The type that a schema describes. */
export type Infer<Schema extends z.ZodType> = Readonly<z.output<Schema>>;

/** For a type that is defined elsewhere, and of which the schema describes only the outline. */
export function outlineOf<Type>(schema: z.ZodType): z.ZodType<Type, Type> {
  return schema as z.ZodType<Type, Type>;
}

export function list<Item>(item: z.ZodType<Item, Item>): z.ZodType<readonly Item[], readonly Item[]> {
  return z.array(item);
}

export const text = z.string();
export const whole = z.int();
export const day = z.iso.date('it must be a date such as 2026-03-14');
export const time = whole.describe('Milliseconds since 1970.');
export const options = outlineOf<Options>(z.record(text, z.unknown()));
export const words = outlineOf<Text>(
  z.union([text, z.object({ en: text }).catchall(text)]).describe('Text, or one per language.'),
);

const held = (value: z.ZodType): z.ZodType => z.array(z.tuple([value, whole.min(1)]));
export const masks = held(whole.min(0).max(65_535)).describe(
  'Pairs of a mask of buttons and the ticks that it is held.',
);
export const axes = held(z.array(whole).max(4));

/** What the replays of every kind of game begin with. */
export const replayHeader = {
  format: z.literal([1, 2]),
  game: text,
  version: whole,
  bundle: text,
  opts: options,
};
