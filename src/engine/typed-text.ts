// Cleans and measures what people type for others to read.

/** Control characters, direction overrides, broken surrogates and blanks that pose as letters. Joiners stay. */
const HIDDEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u115f\u1160\u200b\u2060\u2800\u3164\ufeff\uffa0]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** The longest real character, a flag or a family, has about this many UTF-16 units. More is a pile of accents. */
const UNITS_PER_CHARACTER = 16;

/** Missing in Firefox before 125. Such a page leaves the counting to the server, which checks every text anyway. */
function makeSegmenter(): Intl.Segmenter | undefined {
  return 'Segmenter' in Intl ? new Intl.Segmenter('en', { granularity: 'grapheme' }) : undefined;
}

// The mark lets a bundler leave it out of every game, whose rules may not use `Intl`.
const CHARACTERS = /* @__PURE__ */ makeSegmenter();

/** One line with nothing hidden in it, or '' where nothing in it can be seen. */
export function cleanTyped(typed: string): string {
  const text = typed
    .replace(/[\t-\r]/g, ' ')
    .replace(HIDDEN, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
  return VISIBLE.test(text) ? text : '';
}

/** Whether it has at most so many characters, as a reader counts them. */
export function fits(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  if (text.length > limit * UNITS_PER_CHARACTER) return false;
  return !CHARACTERS || [...CHARACTERS.segment(text)].length <= limit;
}
