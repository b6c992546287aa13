// Turns a file that someone saved into text. Written out because pure code has no TextDecoder.

const MEGABYTE = 1_000_000;
const MAX_FILE_MEGABYTES = 5;
/** The most that a level, map, deck or music file may hold. */
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * MEGABYTE;
export const TOO_LARGE = `The file is larger than the limit of ${MAX_FILE_MEGABYTES} MB.`;

/** How many bytes are looked at to spot UTF-16 that has no byte order mark. */
const SNIFFED_BYTES = 400;
/** How many code units go to one call of `String.fromCharCode`, well within any engine's stack. */
const CHUNK = 8192;
/** Files called Latin-1 are nearly always Windows-1252, which has these from 0x80 to 0x9f. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Why a file is too large to read, or undefined when it is not. Text counts as its UTF-8 bytes. */
export function sizeProblem(file: Uint8Array | string): string | undefined {
  const tooLarge =
    file.length > MAX_FILE_BYTES || (typeof file === 'string' && utf8Size(file) > MAX_FILE_BYTES);
  return tooLarge ? TOO_LARGE : undefined;
}

/** The text of a file in UTF-8, UTF-16 or Latin-1, with no byte order mark and `\n` for every line ending. */
export function fileText(file: Uint8Array | string): string {
  const text = typeof file === 'string' ? file : decode(file);
  // Files that were joined end to end have a mark at the start of each part.
  return text.replaceAll('\ufeff', '').replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
}

function utf8Size(text: string): number {
  let size = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const surrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) size += unit < 0x800 || surrogate ? 1 : 2;
  }
  return size;
}

function decode(bytes: Uint8Array): string {
  const lowByte = utf16LowByte(bytes);
  const units = lowByte === undefined ? (readUtf8(bytes) ?? readLatin1(bytes)) : readUtf16(bytes, lowByte);
  let text = '';
  for (let from = 0; from < units.length; from += CHUNK) {
    text += String.fromCharCode(...units.subarray(from, from + CHUNK));
  }
  return text;
}

/** Which byte of each pair is the low one, or undefined when the file is not UTF-16. */
function utf16LowByte(bytes: Uint8Array): number | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 0;
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 1;
  const sniffed = Math.min(bytes.length, SNIFFED_BYTES);
  const zeros = [0, 0];
  for (let index = 0; index < sniffed; index++) if (bytes[index] === 0) zeros[index % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= sniffed / 8) return undefined;
  return zeros[0] > zeros[1] ? 1 : 0;
}

function readUtf16(bytes: Uint8Array, lowByte: number): Uint16Array {
  return new Uint16Array(bytes.length >> 1).map(
    (_, index) => bytes[2 * index + lowByte] | (bytes[2 * index + 1 - lowByte] << 8),
  );
}

function readLatin1(bytes: Uint8Array): Uint16Array {
  return new Uint16Array(bytes).map((byte) =>
    byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte,
  );
}

/** Undefined when the bytes are not valid UTF-8. */
function readUtf8(bytes: Uint8Array): Uint16Array | undefined {
  const units = new Uint16Array(bytes.length);
  let length = 0;
  for (let index = 0; index < bytes.length; ) {
    const lead = bytes[index++];
    if (lead < 0x80) {
      units[length++] = lead;
      continue;
    }
    if (lead < 0xc2 || lead > 0xf4) return undefined;
    const followers = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    let point = lead & (0x3f >> followers);
    for (let count = 0; count < followers; count++) {
      const byte = bytes[index++];
      if ((byte & 0xc0) !== 0x80) return undefined;
      point = (point << 6) | (byte & 0x3f);
    }
    const smallest = [0x80, 0x800, 0x10000][followers - 1];
    if (point < smallest || point > 0x10ffff || (point >= 0xd800 && point <= 0xdfff)) return undefined;
    if (point > 0xffff) units[length++] = 0xd800 + ((point - 0x10000) >> 10);
    units[length++] = point > 0xffff ? 0xdc00 + (point & 0x3ff) : point;
  }
  return units.subarray(0, length);
}
