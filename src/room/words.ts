// Cleans and measures what people type: names and chat lines.
import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

/** Control characters, direction overrides, broken surrogates and blanks that pose as letters. Joiners stay. */
const HIDDEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u115f\u1160\u200b\u2060\u2800\u3164\ufeff\uffa0]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** The longest real character, a flag or a family, has about this many UTF-16 units. More is a pile of accents. */
const UNITS_PER_CHARACTER = 16;

/** Missing in Firefox before 125. Such a page leaves the counting to the server, which checks every text anyway. */
const CHARACTERS = 'Segmenter' in Intl ? new Intl.Segmenter('en', { granularity: 'grapheme' }) : undefined;

function clean(typed: string): string {
  const text = typed
    .replace(/[\t-\r]/g, ' ')
    .replace(HIDDEN, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
  return VISIBLE.test(text) ? text : '';
}

function fits(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  if (text.length > limit * UNITS_PER_CHARACTER) return false;
  return !CHARACTERS || [...CHARACTERS.segment(text)].length <= limit;
}

/** A name fit to show to others. Throws a `Refusal` when there is none, or it is too long. */
export function parseName(typed: string): string {
  const name = clean(typed);
  if (name === '') throw new Refusal('name-needed', 'A name needs at least one visible character.');
  if (!fits(name, LIMITS.name)) {
    throw new Refusal('name-too-long', `A name can have at most ${LIMITS.name} characters.`);
  }
  return name;
}

/** A chat line fit to show to others, which may be empty. Throws a `Refusal` when it is too long. */
export function parseChatLine(typed: string): string {
  const line = clean(typed);
  if (!fits(line, LIMITS.chatLine)) {
    throw new Refusal('chat-too-long', `A chat line can have at most ${LIMITS.chatLine} characters.`);
  }
  return line;
}
