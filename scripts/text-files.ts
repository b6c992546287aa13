import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Makes importing a text file give its text in Vite and Vitest, as it does in the game bundler. */
export const textFiles: Plugin = {
  name: 'text-files',
  enforce: 'pre',
  load: (id) => (id.endsWith('.txt') ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : null),
};
