import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fileText, MAX_FILE_BYTES, sizeProblem } from './file-text.ts';

const TEXT = 'Año 1 © 倉庫 🍎\n#@$.#\n';
const utf16be = (text: string) => Buffer.from(text, 'utf16le').swap16();

describe('fileText', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16BE', utf16be(`\ufeff${TEXT}`)],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
    ['CRLF that was converted twice', TEXT.replaceAll('\n', '\r\r\n')],
  ])('reads %s', (_, file) => {
    expect(fileText(file)).toBe(TEXT);
  });

  it.each([
    ['UTF-16LE with no mark', Buffer.from(TEXT, 'utf16le')],
    ['UTF-16BE with no mark', utf16be(TEXT)],
    ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
  ])('refuses %s', (_, file) => {
    expect(() => fileText(file)).toThrow(
      'is not text, or is UTF-16 with no byte order mark. Save it as UTF-8',
    );
  });

  it('reads bytes that are not UTF-8 as Latin-1', () => {
    expect(fileText(Buffer.from('Año © ÿ', 'latin1'))).toBe('Año © ÿ');
  });

  it('reads what Windows adds to Latin-1 where this Node can, and else refuses it', () => {
    const file = Uint8Array.of(0x41, 0xf1, 0x6f, 0x20, 0x93, 0x80, 0x94, 0x85);
    if (new TextDecoder('latin1').decode(Uint8Array.of(0x80)) === '€')
      expect(fileText(file)).toBe('Año “€”…');
    else expect(() => fileText(file)).toThrow('such as curly quotes. Save it as UTF-8');
  });

  it('agrees with TextDecoder on any UTF-8', () => {
    const anyText = fc.string({ unit: 'binary' }).filter((text) => !text.includes('\0'));
    fc.assert(
      fc.property(
        anyText,
        (text) => fileText(Buffer.from(text)) === fileText(new TextDecoder().decode(Buffer.from(text))),
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('sizeProblem', () => {
  it('allows 5 MB and no more, counting text in bytes', () => {
    expect(sizeProblem(new Uint8Array(MAX_FILE_BYTES))).toBeUndefined();
    expect(sizeProblem(new Uint8Array(MAX_FILE_BYTES + 1))).toContain('5 MB');
    expect(sizeProblem('ñ'.repeat(MAX_FILE_BYTES / 2))).toBeUndefined();
    expect(sizeProblem('ñ'.repeat(MAX_FILE_BYTES / 2 + 1))).toContain('5 MB');
  });
});
