// The workbench plays a game in its page, which an endless loop would freeze. So each loop is given a limit.
import { decodedMappings, encodedMappings, presortedDecodedMap, TraceMap } from '@jridgewell/trace-mapping';
import { type Position, parse } from 'acorn';
import { walk } from '../testing/check/syntax.ts';
import type { MappedBundle } from './dev-troubles.ts';

const PATIENCE_MS = 1000;
const TURNS_BETWEEN_LOOKS = 256;
/** The most that counts between two looks, since a loop may have been waiting for a player or in a debugger. */
const LONGEST_STRETCH_MS = 100;
/** Lines as JavaScript counts them. */
const AFTER_LINE = /(?<=[\n\u2028\u2029]|\r(?!\n))/;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

const BEFORE_LOOP = '{let $turns=0,$spent=0,$looked;';
const BEFORE_BODY = [
  `{if(++$turns%${TURNS_BETWEEN_LOOKS}===0){const now=globalThis.Date.now();`,
  `$spent+=globalThis.Math.min(now-($looked??now),${LONGEST_STRETCH_MS});$looked=now;`,
  `if($spent>${PATIENCE_MS})throw new RangeError("This loop ran for over ${PATIENCE_MS / 1000} s. Give it an end that must come.")}`,
].join('');

interface Insertion {
  readonly at: Position;
  readonly text: string;
}

/** The last in the source comes first, so that making each moves none of the rest. */
function insertionsFor(source: string): Insertion[] {
  const insertions: Insertion[] = [];
  walk(parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true }), (node, around) => {
    if (!LOOP.test(node.type) || !('body' in node)) return;
    // A label must stay on its loop, or `continue` could not name it.
    const labels = around.findIndex(({ type }) => type !== 'LabeledStatement');
    const whole = labels > 0 ? around[labels - 1] : node;
    for (const [{ loc }, text] of [
      [whole, BEFORE_LOOP],
      [node.body as typeof node, BEFORE_BODY],
    ] as const) {
      if (loc) insertions.push({ at: loc.start, text }, { at: loc.end, text: '}' });
    }
  });
  return insertions.reverse().sort((a, b) => b.at.line - a.at.line || b.at.column - a.at.column);
}

/** The same bundle, but a loop throws once it has run for too long. Its map still leads to the maker's lines. */
export function limitLoops({ source, map }: MappedBundle): MappedBundle {
  const lines = source.split(AFTER_LINE);
  const original = JSON.parse(map);
  const mappings = decodedMappings(new TraceMap(original));
  for (const { at, text } of insertionsFor(source)) {
    const line = lines[at.line - 1];
    lines[at.line - 1] = line.slice(0, at.column) + text + line.slice(at.column);
    for (const segment of mappings[at.line - 1] ?? []) if (segment[0] >= at.column) segment[0] += text.length;
  }
  const moved = encodedMappings(presortedDecodedMap({ ...original, mappings }));
  return { source: lines.join(''), map: JSON.stringify({ ...original, mappings: moved }) };
}
