import { readFileSync } from 'node:fs';

// Importing a map or a song gives its text in a built game. This makes it do the same in tests.
const load = (file) =>
  file.endsWith('.txt')
    ? { code: `export default ${JSON.stringify(readFileSync(file, 'utf8'))}`, moduleType: 'js' }
    : null;

export default { plugins: [{ name: 'text-files', enforce: 'pre', load }] };
