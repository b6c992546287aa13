import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { GAME_IDS } from '../games/index.ts';
import { bundleGame } from '../server/bundling.ts';
import { scratchFolder } from '../server/fixtures/arcade.ts';
import { copyOfGame } from './new-copy.ts';

function run(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve(program), ...args], {
    cwd,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

it('copies every built-in game, which loads under its new name and has sound types', async () => {
  const root = scratchFolder();
  for (const from of GAME_IDS) {
    const files = await copyOfGame(from, 'star-fall', 'Star Fall');
    const paths = files.map(([path]) => path);
    expect(
      paths.filter((path) => /test|fixtures|\.\./.test(path.replace('contest', ''))),
      from,
    ).toEqual(['index.test.ts']);
    for (const [path, contents] of files) {
      mkdirSync(dirname(join(root, from, path)), { recursive: true });
      writeFileSync(join(root, from, path), contents);
    }
    const bundle = Buffer.from(await bundleGame(join(root, from, 'index.ts'))).toString('base64');
    const { id, title, solo } = (await import(`data:text/javascript;base64,${bundle}`)).default;
    expect([id, Object.values(title), solo], from).toEqual([
      'star-fall',
      new Array(3).fill('Star Fall'),
      undefined,
    ]);
  }
  cpSync('templates/project/tsconfig.json', join(root, 'tsconfig.json'));
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(resolve('.'), join(root, 'node_modules/coinop'), 'junction');
  symlinkSync(resolve('node_modules/vitest'), join(root, 'node_modules/vitest'), 'junction');
  expect(run(root, 'node_modules/typescript/bin/tsc')).toEqual({ status: 0, output: '' });
});

it.each([
  [['--from', 'Snak'], 'There is no built-in game "Snak". Did you mean snake?'],
  [['--from', '../kit'], 'There is no built-in game "../kit".'],
  [['--from', 'snake', '--world'], 'cannot be used with'],
])('refuses %j, and writes nothing', (flags, message) => {
  const folder = scratchFolder();
  expect(run(folder, 'dist/cli.js', 'new', 'mine', ...flags)).toEqual({
    status: 1,
    output: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});
