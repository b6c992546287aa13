// Turns a file that someone saved into text.
import { ensureString } from 'ensure-string';

// Browsers and Node both have this, though the types of pure code do not.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The most that a level, map, deck or music file may hold. */
export const MAX_FILE_BYTES: number = 5_000_000;
const TOO_LARGE = 'The file is larger than the limit of 5 MB.';

/** In UTF-8, for one of a string's units. */
const MOST_BYTES_PER_UNIT = 3;

/** Why a file is too large to read, or undefined when it is not. Text counts as its UTF-8 bytes. */
export function sizeProblem(file: Uint8Array | string): string | undefined {
  // A game's map is too short to need measuring, so its rules run in a bare engine too.
  const measure = typeof file === 'string' && file.length * MOST_BYTES_PER_UNIT > MAX_FILE_BYTES;
  return (measure ? new TextEncoder().encode(file) : file).length > MAX_FILE_BYTES ? TOO_LARGE : undefined;
}

/** Why bytes did not come out as the text that was saved, where that can be told. */
function misreading(text: string, bytes: Uint8Array): string | undefined {
  if (text.includes('\0')) return 'is not text, or is UTF-16 with no byte order mark';
  // Browsers read these bytes as Windows-1252's curly quotes, dashes and euro sign. Node 20 makes control codes of them.
  if (text.length === bytes.length && /[\x80-\x9f]/.test(text)) {
    return 'is not UTF-8, and has characters that Latin-1 lacks, such as curly quotes';
  }
  return undefined;
}

/** The file's text, or why it has none. Any string is text. */
export function tryFileText(file: Uint8Array | string): { text: string; problem?: string } {
  const text = ensureString(file);
  const cause = typeof file === 'string' ? undefined : misreading(text, file);
  if (cause) return { text: '', problem: `The file ${cause}. Save it as UTF-8 text.` };
  // Files that were joined end to end have a mark at the start of each part.
  return { text: text.replaceAll('\ufeff', '').replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n') };
}

/** The text of a file in UTF-8, marked UTF-16 or Latin-1, with no byte order mark and `\n` for every line ending. */
export function fileText(file: Uint8Array | string): string {
  const { text, problem } = tryFileText(file);
  if (problem) throw new Error(problem);
  return text;
}
