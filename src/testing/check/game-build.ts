// Bundles a game as the server does, but readably and with the way back to its maker's own lines.
import { dirname, resolve, sep } from 'node:path';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { type BuildFailure, build, type Message } from 'esbuild';
import { gameBuildOptions } from '../../server/bundling.ts';
import { withClassList } from '../../server/class-list.ts';
import { packageFile } from '../../server/package-files.ts';
import { WATCHED_GLOBALS } from './banned.ts';
import { bundlingProblem } from './causes.ts';
import type { Finding, SourcePosition } from './finding.ts';
import { BUNDLE_NAME } from './job.ts';

const FRAMES = new RegExp(`${BUNDLE_NAME}:(\\d+):(\\d+)`, 'g');
const KIT_FOLDERS = [packageFile('dist') + sep, packageFile('src/engine') + sep, `${sep}node_modules${sep}`];

export interface GameBuild {
  readonly entry: string;
  /** Undefined when there are `problems`. */
  readonly source?: string;
  readonly problems: readonly Finding[];
  /** Where a line and a column of the source, from 1, came from. */
  placeOf(line: number, column: number): SourcePosition | undefined;
}

function problemOf(error: Message): Finding {
  const { location } = error;
  const place = location && {
    file: resolve(location.file),
    line: location.line,
    column: location.column + 1,
  };
  return { kind: 'load', ...bundlingProblem(error), place: place ?? undefined };
}

export async function buildGame(path: string): Promise<GameBuild> {
  const entry = resolve(path);
  const outfile = resolve(BUNDLE_NAME);
  try {
    const { outputFiles, metafile } = await build({
      ...gameBuildOptions(entry),
      outfile,
      sourcemap: 'external',
      sourcesContent: false,
      metafile: true,
      define: WATCHED_GLOBALS,
    });
    const [map, code] = outputFiles;
    const trace = new TraceMap(map.text);
    const placeOf = (line: number, column: number): SourcePosition | undefined => {
      const origin = originalPositionFor(trace, { line, column: column - 1 });
      if (origin.source === null) return undefined;
      const file = resolve(dirname(outfile), decodeURIComponent(origin.source));
      return { file, line: origin.line, column: origin.column + 1 };
    };
    if (Object.values(metafile.outputs).some(({ exports }) => exports.includes('default'))) {
      return { entry, source: withClassList(code.text), problems: [], placeOf };
    }
    const fix = 'Write "export default" before the game, as in "export default class MyGame { … }".';
    return { entry, problems: [{ kind: 'contract', message: 'It has no default export.', fix }], placeOf };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    return { entry, problems: errors.map(problemOf), placeOf: () => undefined };
  }
}

/** The innermost spot of a stack trace that is in the maker's own code. */
export function placeInStack({ placeOf }: GameBuild, stack: string = ''): SourcePosition | undefined {
  const places = [...stack.matchAll(FRAMES)].flatMap(
    ([, line, column]) => placeOf(Number(line), Number(column)) ?? [],
  );
  return places.find(({ file }) => !KIT_FOLDERS.some((folder) => file.includes(folder))) ?? places[0];
}
