import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { gameEntries, loadGames } from './game-files.ts';

function folderOf(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'coinop-games-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

const game = (id: string, imports = '', members = '') =>
  `${imports}\nexport default class { static id = '${id}'; static title = '${id}'; ${members} }`;

it('finds games as files, folders and projects, and passes over their parts, tests and installs', async () => {
  const folder = folderOf({
    'a.js': game('a', "import './art.ts';"),
    'art.ts': 'export default { rows: [] };',
    'b.ts': "import A from './a.js'; export default class extends A { static id: string = 'b'; }",
    'c/index.ts': game('c'),
    'c/rules.ts': 'export {};',
    'd/d.mjs': game('d'),
    'e/package.json': '{}',
    'e/src/game.ts': game('e'),
    'e/src/game.test.ts': '',
    'e/files.d.ts': '',
    'e/vitest.config.ts': '',
    'e/node_modules/index.js': '',
    'e/dist/index.js': '',
    'e/test/index.js': '',
    'index.js': "export { default as A } from './a.js';",
    '._a.js': '',
    'notes/todo.txt': '',
  });
  const entries = await gameEntries(folder);
  expect(entries.map((entry) => relative(folder, entry))).toEqual([
    'a.js',
    'b.ts',
    'c/index.ts',
    'd/d.mjs',
    'e/src/game.ts',
  ]);
  expect(await gameEntries(join(folder, 'c'))).toContain(join(folder, 'c/index.ts'));
  await expect(gameEntries(join(folder, 'z'))).rejects.toThrow(/no file or folder .*z/);
});

it('names each game that fails with its reason, and loads the rest', async () => {
  const folder = folderOf({
    'a.js': game('a'),
    'b.js': game('a'),
    'c.js': game('snake'),
    'd.ts': '\nconst = 1;',
    'e.js': 'throw new Error("no luck");',
    'f.js': 'export const id = 1;',
    'g.js': game('g', "import 'node:fs';"),
    'h.js': game('h'),
    'i.js': game('No Id', "import './i-part.js';"),
    'i-part.js': "import './i.js';",
  });
  const { games, problems } = await loadGames(folder, ['snake']);
  expect(games.map(({ info }) => info.id)).toEqual(['a', 'h']);
  expect(problems).toEqual(
    [
      /b\.js is left out: .*a\.js already has the id "a"/,
      /c\.js is left out: a built-in game already has the id "snake"/,
      /d\.ts is left out: .*d\.ts:2:7: Expected identifier/,
      /e\.js is left out: no luck/,
      /f\.js is left out: it has no default export/,
      /g\.js is left out: .*g\.js:1:8: Could not resolve "node:fs"/,
      /i\.js is left out: its id must be/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it('inlines the kit with no install, pictures, and text however it was saved', async () => {
  const source = game(
    'a',
    "import { A } from 'coinop'; import map from './map.txt'; import ship from './ship.svg';",
    'static assets = { maps: { map }, images: { ship } }; static version = A;',
  );
  const saved = ['#é\n.#\n', '\ufeff#é\r\n.#\r\n', Buffer.from('\ufeff#é\r\n.#\r\n', 'utf16le')];
  for (const map of saved) {
    const { games } = await loadGames(folderOf({ 'a.js': source, 'map.txt': map, 'ship.svg': '<svg/>' }));
    expect({ ...games[0].Game }).toMatchObject({
      version: 16,
      assets: { maps: { map: '#é\n.#\n' }, images: { ship: 'data:image/svg+xml,<svg/>' } },
    });
  }
});
