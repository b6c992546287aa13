// Follows each tutorial as a maker would: writes its files, makes its changes, and runs what it says to run.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { makersFolder } from './makers-folder.ts';

const read = (page: string) => readFileSync(`docs/makers/${page}.md`, 'utf8');
const [BOARD, CARDS] = read('table-games').split('\n## A card game');
const TUTORIALS = { hurdler: read('making-games'), volley: read('world-games'), trio: BOARD, brink: CARDS };

const MAP_TEST = `import { expect, test } from 'vitest';
import yard from './yard.txt';

test('a map is imported as its text', () => expect(yard).toBe('xp.'));`;

function patched(text: string, diff: string) {
  return diff.split('@@\n').reduce((before, hunk) => {
    const [from, to] = [/^\+.*\n|^[- ]/gm, /^-.*\n|^[+ ]/gm].map((marks) => hunk.replace(marks, ''));
    expect(before.split(from), `one place for:\n${from}`).toHaveLength(2);
    return before.replace(from, () => to);
  }, text);
}

/** The files that a page's titled code blocks end in, with the game as it stood before each change. */
function filesOf(page: string) {
  const files: Record<string, string> = {};
  let step = 0;
  for (const [, language, name, code] of page.matchAll(/^```(\w+) title="(.+?)"\n(.*?)^```/gms)) {
    if (language === 'diff') files[`steps/${++step}.ts`] = files[name];
    files[name] = language === 'diff' ? patched(files[name], code) : code;
  }
  return Object.entries(files);
}

it.each(Object.entries(TUTORIALS))('the command that begins %s is not refused', (game, page) => {
  const [, words] = /^npx coinop (new .*)/m.exec(page);
  const { stdout, stderr } = makersFolder({}).coinop(...words.split(' '));
  expect([stderr, stdout]).toEqual(['', expect.stringContaining(`cd ${game}`)]);
});

it.each([
  ['volley', 100],
  ['trio', 80],
])('%s, finished, is under %i lines', (name, lines) => {
  const game = Object.fromEntries(filesOf(TUTORIALS[name]))['index.ts'];
  expect(game).toMatch(/ bot\(/);
  expect(game.split('\n').length).toBeLessThan(lines);
});

it("the tutorials' code has sound types at every step, and passes its tests and the check", () => {
  const files = Object.entries(TUTORIALS).flatMap(([game, page]) =>
    filesOf(page).map(([name, code]) => [`${game}/${name}`, code]),
  );
  const folder = makersFolder({
    ...Object.fromEntries(files),
    // These are parts of games, and the check passes over a folder of such a name.
    ...Object.fromEntries(filesOf(read('kit')).map(([name, code]) => [`_kit/${name}`, code])),
    'package.json': '{"type": "module"}',
    'tsconfig.json': readFileSync('templates/project/tsconfig.json', 'utf8'),
    'vitest.config.js': readFileSync('templates/project/vitest.config.js', 'utf8'),
    'yard.txt': 'xp.',
    'yard.test.ts': MAP_TEST,
  });
  mkdirSync(join(folder.path, 'node_modules'));
  symlinkSync(resolve('.'), join(folder.path, 'node_modules/coinop'), 'junction');
  symlinkSync(resolve('node_modules/vitest'), join(folder.path, 'node_modules/vitest'), 'junction');
  const run = (program: string, ...args: string[]) => {
    const env = { ...process.env, NO_COLOR: '1' };
    const { status, stdout, stderr } = spawnSync(resolve(program), args, {
      cwd: folder.path,
      env,
      encoding: 'utf8',
    });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };

  run('node_modules/.bin/tsc');
  expect(run('node_modules/.bin/vitest', 'run', '--testTimeout=60000')).toMatch(/Tests +7 passed/);
  expect(run(process.execPath, resolve('dist/cli.js'), 'check')).toContain('4 games passed');
});
