// Finds the levels in an .slc file: `<Level Id="…">` elements with an `<L>` for each row.
// Only XML's own five entities and character numbers are read, so nothing that a file defines is ever expanded.
import type { Draft, DraftRow, Problem } from './draft.ts';
import { FAULTS } from './faults.ts';

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const MAX_TAG_LENGTH = 2000;
const MAX_CODE_POINT = 0x10ffff;
const TAG = /^<(\/?)(?:\w+:)?(\w+)\b((?:[^<>"']|"[^<"]*"|'[^<']*')*)>/;
const ID = /\sid\s*=\s*(?:"([^"]*)"|'([^']*)')/i;

type Token = { readonly line: number } & (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'open' | 'close'; readonly name: string; readonly attributes: string }
);

export function isSlc(text: string): boolean {
  return text.trimStart().startsWith('<') && /<(\?xml|SokobanLevels|Level)\b/i.test(text);
}

/** The first levels of a file, up to `most`. */
export function findSlcLevels(xml: string, most: number): Draft[] {
  const drafts: { title: string; line: number; rows: DraftRow[]; problem?: Problem }[] = [];
  let level: (typeof drafts)[number] | undefined;
  let row: { line: number; text: string } | undefined;
  for (const token of tokensOf(xml)) {
    const { line } = token;
    if (token.kind === 'text') {
      if (row) row.text += token.text;
    } else if (token.name === 'l') {
      row = token.kind === 'open' ? { line, text: '' } : undefined;
      if (row) level?.rows.push(row);
    } else if (token.name === 'level' && token.kind === 'open') {
      if (drafts.length === most) break;
      const id = ID.exec(token.attributes);
      const title = decodeEntities(id?.[1] ?? id?.[2] ?? '').trim();
      level = { title, line, rows: [], problem: { line, message: FAULTS.cutShort } };
      drafts.push(level);
    } else if (token.name === 'level' && level) {
      level.problem = undefined;
      level = undefined;
    }
  }
  return drafts;
}

/** One pass with no going back, so that a broken file costs no more than a sound one. */
function* tokensOf(xml: string): Generator<Token> {
  let line = 1;
  let at = 0;
  const takeUpTo = (mark: string, from: number): string => {
    const found = xml.indexOf(mark, from);
    const taken = xml.slice(at, found < 0 ? xml.length : found);
    at += taken.length;
    for (let index = 0; index < taken.length; index++) if (taken[index] === '\n') line++;
    return taken;
  };
  while (at < xml.length) {
    const start = line;
    if (xml.startsWith('<!--', at)) {
      takeUpTo('-->', at);
      at += '-->'.length;
    } else if (xml.startsWith('<![CDATA[', at)) {
      yield { kind: 'text', line: start, text: takeUpTo(']]>', at).slice('<![CDATA['.length) };
      at += ']]>'.length;
    } else {
      const piece = takeUpTo('<', at + 1);
      const [tag = '', slash, written, attributes] = TAG.exec(piece.slice(0, MAX_TAG_LENGTH)) ?? [];
      if (tag !== '') {
        const name = written.toLowerCase();
        yield { kind: slash ? 'close' : 'open', line: start, name, attributes };
        if (attributes.endsWith('/')) yield { kind: 'close', line: start, name, attributes };
      }
      if (piece.length > tag.length)
        yield { kind: 'text', line: start, text: decodeEntities(piece.slice(tag.length)) };
    }
  }
}

function decodeEntities(text: string): string {
  return text.replace(
    /&(?:#(\d{1,7}|x[\da-f]{1,6})|(amp|lt|gt|quot|apos));/gi,
    (whole, code?: string, name?: string) => {
      if (name) return ENTITIES[name.toLowerCase()];
      const point = Number(`0${code}`);
      return point <= MAX_CODE_POINT ? String.fromCodePoint(point) : whole;
    },
  );
}
