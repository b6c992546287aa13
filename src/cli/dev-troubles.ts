// Puts an error in the maker's own terms: their file, their line, and the code around it.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { resolve, sep } from 'node:path';
import type { Message } from 'esbuild';
import { packageFile } from '../server/package-files.ts';
import type { SourcePlace, Thrown, Trouble } from '../web/dev/protocol.ts';

const LINES_AROUND = 3;
const MOST_PLACES = 6;
/** A line of a stack, in any engine, that lies in a bundle. */
const BUNDLE_FRAME = /bundles\/([0-9a-f]+)\.js:(\d+):(\d+)/g;
const KIT = packageFile('dist') + sep;

export interface MappedBundle {
  readonly source: string;
  /** Its source map, as JSON. */
  readonly map: string;
}

function excerptOf({ file, line }: SourcePlace): Trouble['excerpt'] {
  try {
    return readFileSync(file, 'utf8')
      .split(/\r\n?|\n/)
      .map((text, index) => ({ line: index + 1, text }))
      .filter((other) => Math.abs(other.line - line) <= LINES_AROUND);
  } catch {
    // The file has gone since it was built.
    return [];
  }
}

function troubleAt(message: string, places: SourcePlace[]): Trouble {
  return { message, places, excerpt: places.length > 0 ? excerptOf(places[0]) : [] };
}

export function buildTrouble({ text, location }: Message): Trouble {
  return troubleAt(
    text,
    location ? [{ file: location.file, line: location.line, column: location.column + 1 }] : [],
  );
}

/** Follows a stack back through the bundles' source maps, leaving out the kit's own code. */
export function traceError({ message, stack }: Thrown, bundles: ReadonlyMap<string, MappedBundle>): Trouble {
  const places: SourcePlace[] = [];
  for (const [, hash, line, column] of stack.matchAll(BUNDLE_FRAME)) {
    const map = bundles.get(hash)?.map;
    const entry = map && new SourceMap(JSON.parse(map)).findEntry(Number(line) - 1, Number(column) - 1);
    if (!entry || !('originalSource' in entry)) continue;
    const file = decodeURIComponent(entry.originalSource);
    if (resolve(file).startsWith(KIT)) continue;
    places.push({ file, line: entry.originalLine + 1, column: entry.originalColumn + 1 });
    if (places.length === MOST_PLACES) break;
  }
  return troubleAt(message, places);
}

/** For a terminal, where an editor can follow each place. */
export function troubleText({ message, places }: Trouble): string {
  return [message, ...places.map(({ file, line, column }) => `    at ${file}:${line}:${column}`)].join('\n');
}
