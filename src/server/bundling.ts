import { build, type Loader } from 'esbuild';

/** How a game's imported files are inlined: text as a string, pictures and sounds as data URLs. */
export const FILE_LOADERS: Record<string, Loader> = {
  '.txt': 'text',
  '.svg': 'dataurl',
  '.png': 'dataurl',
  '.webp': 'dataurl',
  '.mp3': 'dataurl',
  '.ogg': 'dataurl',
  '.wav': 'dataurl',
};

/** Builds a game into one self-contained module: the same bytes run in the browser and on the server. */
export async function bundleGame(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    format: 'esm',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    target: 'es2022',
    charset: 'utf8',
    loader: FILE_LOADERS,
    logLevel: 'silent',
  });
  return outputFiles[0].text;
}
