import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { type BuildFailure, type BuildOptions, build, type Loader, type Message, type Plugin } from 'esbuild';
import { fileText } from '../engine/file-text.ts';
import { withClassList } from './class-list.ts';
import { convertMap, EDITOR_MAP } from './file-imports.ts';
import { packageFile } from './package-files.ts';

/** How a game's imported files are inlined: text as a string, pictures and sounds as data URLs. */
export const FILE_LOADERS: Record<string, Loader> = {
  '.txt': 'text',
  '.svg': 'dataurl',
  '.png': 'dataurl',
  '.jpg': 'dataurl',
  '.jpeg': 'dataurl',
  '.gif': 'dataurl',
  '.webp': 'dataurl',
  '.mp3': 'dataurl',
  '.ogg': 'dataurl',
  '.wav': 'dataurl',
};

/** `coinop` means the package that will run the game, so a folder of games needs no install of its own. */
const ownPackage: Plugin = {
  name: 'coinop',
  setup(bundler): void {
    const resolveDir = packageFile('.');
    bundler.onResolve({ filter: /^coinop(\/|$)/ }, ({ path, kind, pluginData }) =>
      pluginData === ownPackage
        ? undefined
        : bundler.resolve(path, { kind, resolveDir, pluginData: ownPackage }),
    );
  },
};

/** A map or a song gives the same bundle whichever way an editor saved it. */
const cleanText: Plugin = {
  name: 'text',
  setup(bundler): void {
    bundler.onLoad({ filter: /\.txt$/ }, async ({ path }) => ({
      contents: fileText(await readFile(path)),
      loader: 'text',
    }));
  },
};

/** A map from Tiled or LDtk is converted here, so that no game carries a reader for it. */
const editorMaps: Plugin = {
  name: 'maps',
  setup(bundler): void {
    bundler.onLoad({ filter: EDITOR_MAP }, async ({ path }) => {
      const { code, problem, paths: watchFiles } = await convertMap(path);
      // Whoever shows the error adds the full stop.
      if (problem) return { errors: [{ text: problem.replace(/\.$/, '') }], watchFiles };
      return { contents: code, loader: 'js', resolveDir: dirname(path), watchFiles };
    });
  },
};

/** How every game is built. */
export function gameBuildOptions(entry: string): BuildOptions & { write: false } {
  return {
    entryPoints: [resolve(entry)],
    absWorkingDir: process.cwd(),
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    target: 'es2022',
    charset: 'utf8',
    loader: FILE_LOADERS,
    plugins: [ownPackage, cleanText, editorMaps],
    logLevel: 'silent',
  };
}

/** Builds a game into one self-contained module: the same bytes run in the browser and on the server. */
export async function bundleGame(entry: string): Promise<string> {
  const { outputFiles } = await build({ ...gameBuildOptions(entry), minify: true });
  return withClassList(outputFiles[0].text);
}

/** The full path of each file that a module imports, directly or not, and the names that it exports, if it builds. */
export async function outline(entry: string): Promise<{ imports: string[]; exports: string[] } | undefined> {
  const built = await build({ ...gameBuildOptions(entry), metafile: true }).catch(() => undefined);
  if (!built) return undefined;
  const files = Object.keys(built.metafile.inputs).map((path) => resolve(path));
  const [{ exports }] = Object.values(built.metafile.outputs);
  return { imports: files.filter((path) => path !== resolve(entry)), exports };
}

function placed({ text, location }: Message): string {
  return location ? `${location.file}:${location.line}:${location.column + 1}: ${text}` : text;
}

/** Why a game did not build or load, on one line. */
export function loadProblem(error: unknown): string {
  const { errors } = Object(error) as Partial<BuildFailure>;
  if (errors?.[0]?.text) return placed(errors[0]);
  return error instanceof Error ? error.message : String(error);
}
