// Turns a file that someone saved into text.

// Browsers and Node both have these, though the types of pure code do not.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

const MEGABYTE = 1_000_000;
const MAX_FILE_MEGABYTES = 5;
/** The most that a level, map, deck or music file may hold. */
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * MEGABYTE;
export const TOO_LARGE = `The file is larger than the limit of ${MAX_FILE_MEGABYTES} MB.`;

/** How many bytes are looked at to spot UTF-16 that has no byte order mark. */
const SNIFFED_BYTES = 400;
/** In UTF-8, for one of a string's units. */
const MOST_BYTES_PER_UNIT = 3;

/** Why a file is too large to read, or undefined when it is not. Text counts as its UTF-8 bytes. */
export function sizeProblem(file: Uint8Array | string): string | undefined {
  // A game's map is too short to need measuring, so its rules run in a bare engine too.
  const measure = typeof file === 'string' && file.length * MOST_BYTES_PER_UNIT > MAX_FILE_BYTES;
  return (measure ? new TextEncoder().encode(file) : file).length > MAX_FILE_BYTES ? TOO_LARGE : undefined;
}

/** The text of a file in UTF-8, UTF-16 or Latin-1, with no byte order mark and `\n` for every line ending. */
export function fileText(file: Uint8Array | string): string {
  const text = typeof file === 'string' ? file : decode(file);
  // Files that were joined end to end have a mark at the start of each part.
  return text.replaceAll('\ufeff', '').replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
}

function decode(bytes: Uint8Array): string {
  try {
    const utf16 = utf16Of(bytes);
    return new TextDecoder(utf16 ?? 'utf-8', { fatal: !utf16 }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 reads this encoding as Latin-1, which has no euro sign or curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Which UTF-16 a file is in, by its byte order mark or else by where its zeros lie, if it is in either. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const lean = start.reduce((sum, byte, index) => (byte ? sum : sum + (index % 2 ? 1 : -1)), 0);
  if (Math.abs(lean) <= start.length / 8) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}
