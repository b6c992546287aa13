import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Makes importing a text file give its text in Vite and Vitest, as it does in the game bundler. */
export const textFiles: Plugin = {
  name: 'text-files',
  enforce: 'pre',
  load(id: string): { code: string; moduleType: 'js' } | null {
    if (!id.endsWith('.txt')) return null;
    // Without the type, a build goes by the file's ending and quotes this code as text once more.
    return { code: `export default ${JSON.stringify(readFileSync(id, 'utf8'))}`, moduleType: 'js' };
  },
};
