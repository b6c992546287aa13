// What a game gets by importing a file, in the game bundler and in Vite and Vitest alike.
import { readFileSync } from 'node:fs';
import { fileText } from '../engine/file-text.ts';
import type { MapModule } from './editors/map-module.ts';

/** The files of Tiled and LDtk. */
export const EDITOR_MAP = /\.(tmx|tmj|ldtk)$/;

/** Few games have such a map, so its readers are loaded only for one. */
export async function convertMap(path: string): Promise<MapModule> {
  return (await import('./editors/map-module.ts')).mapModule(path);
}

type Loaded = { code: string; moduleType: 'js' } | null;

/** A plugin for Vite and Vitest, with which importing a text file or an editor's map gives what it does in a built game. */
export function gameFiles(): { name: string; enforce: 'pre'; load(path: string): Promise<Loaded> } {
  return {
    name: 'coinop-game-files',
    enforce: 'pre',
    async load(this: { addWatchFile(path: string): void }, path: string): Promise<Loaded> {
      // Without the type, a build goes by the file's ending and quotes this code as text once more.
      const moduleType = 'js';
      if (path.endsWith('.txt'))
        return { code: `export default ${JSON.stringify(fileText(readFileSync(path)))}`, moduleType };
      if (!EDITOR_MAP.test(path)) return null;
      const { code, problem, paths } = await convertMap(path);
      if (code === undefined) throw new Error(problem);
      for (const other of paths) if (other !== path) this.addWatchFile(other);
      return { code, moduleType };
    },
  };
}
