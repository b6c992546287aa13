// Names and chat lines.

import { cleanTyped, fits } from '../engine/typed-text.ts';
import type { House } from './house-rules.ts';
import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

/** A name fit to show to others. Throws a `Refusal` when there is none, or it is too long. */
export function parseName(typed: string): string {
  const name = cleanTyped(typed);
  if (name === '') throw new Refusal('name-needed', 'A name needs at least one visible character.');
  if (!fits(name, LIMITS.name)) {
    throw new Refusal('name-too-long', `A name can have at most ${LIMITS.name} characters.`);
  }
  return name;
}

/** A chat line fit to show to others, which may be empty. Throws a `Refusal` when it is too long. */
export function parseChatLine(typed: string): string {
  const line = cleanTyped(typed);
  if (!fits(line, LIMITS.chatLine)) {
    throw new Refusal('chat-too-long', `A chat line can have at most ${LIMITS.chatLine} characters.`);
  }
  return line;
}

/** A tournament's title fit to show to others, which may be empty. Throws a `Refusal` when it is too long. */
export function parseTitle(typed: string): string {
  const title = cleanTyped(typed);
  if (!fits(title, LIMITS.tournamentTitle))
    throw new Refusal('bad-request', `A title can have at most ${LIMITS.tournamentTitle} characters.`);
  return title;
}

/** Gives a text back, or throws a `Refusal` when it has a word that the host refuses. */
export function allowed(text: string, house: Pick<House, 'refuses'>, sender?: string): string {
  if (house.refuses(text, sender))
    throw new Refusal('refused-word', 'That has a word which this arcade does not allow.');
  return text;
}
