import type { Rng, Text } from 'coinop';
import type { Translated } from 'coinop/kit';
import { gistOf } from './ballot.ts';
import { DOINGS } from './prompts/doings.ts';
import { NAMES } from './prompts/names.ts';
import { REASONS } from './prompts/reasons.ts';
import { SAYINGS } from './prompts/sayings.ts';
import { THINGS } from './prompts/things.ts';

const BY_FORM = { names: NAMES, things: THINGS, sayings: SAYINGS, doings: DOINGS, reasons: REASONS };

/** The sort of answer that a prompt asks for. */
export type Form = keyof typeof BY_FORM;

export interface Prompt {
  readonly text: Text;
  /** Unknown for one of the host's own. */
  readonly form?: Form;
}

export const FORMS = Object.keys(BY_FORM) as Form[];

export const PROMPTS: readonly (Prompt & { readonly text: Translated })[] = FORMS.flatMap((form) =>
  BY_FORM[form].map((text) => ({ text, form })),
);

/** A match's prompts, none of them twice: the host's own first, and then built-in ones. */
export function drawPrompts(own: readonly string[], rounds: number, random: Rng): Prompt[] {
  const taken = new Set(own.map(gistOf));
  const others = PROMPTS.filter(({ text }) => !Object.values(text).some((words) => taken.has(gistOf(words))));
  return [...random.shuffle(own.map((text) => ({ text }))), ...random.shuffle(others)].slice(0, rounds);
}
