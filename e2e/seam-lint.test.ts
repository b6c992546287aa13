// The linter keeps the kinds of game behind their seam, and the built-in games to what any maker has.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { KINDS } from '../src/kinds/index.ts';
import { scratchFolder } from '../src/server/fixtures/arcade.ts';

const BIOME = resolve('node_modules/@biomejs/biome/bin/biome');

/** What the project's linter says of a file, or '' when it passes. */
function complaints(path: string, source: string) {
  const cwd = scratchFolder();
  for (const file of ['biome.json', '.gitignore', 'scripts/no-kind-checks.grit'])
    cpSync(file, join(cwd, file));
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), source);
  const { status, stderr } = spawnSync(process.execPath, [BIOME, 'lint', path], { cwd, encoding: 'utf8' });
  return status === 0 ? '' : stderr;
}

const importing = (module: string) => `import { part } from '${module}';\n\nexport const same = part;\n`;
const asking = (test: string) => `export function ask(game: { kind: string }): unknown {\n  ${test}\n}\n`;

it.each([
  ['src/room/new.ts', '../kinds/table/contract.ts'],
  ['src/room/new.ts', '../kinds/index.ts'],
  ['src/kit/new.ts', '../games/snake/art.ts'],
  ['src/link/new.ts', '../kinds/arcade/contract.ts'],
  ['src/server/rooms/new.ts', '../../kinds/table/contract.ts'],
  ['src/web/room/new.ts', '../kinds/table/pages.ts'],
])('keeps %s from importing %s', (path, module) => {
  expect(complaints(path, importing(module))).toContain('noRestrictedImports');
  expect(complaints(path, importing('./other.ts'))).toBe('');
});

it.each([
  ['src/games/snake/new.ts', ['coinop', 'coinop/kit', './art.ts', './maps/meadow.txt'], '../'],
  ['src/games/mazes/maze/new.ts', ['coinop/kit', '../shared/walls.ts', '../rally/art.ts'], '../../'],
  ['src/games/mazes/maze/bot/new.ts', ['coinop', '../art.ts', '../../shared/walls.ts'], '../../../'],
])('lets %s import only coinop, coinop/kit and its own files', (path, allowed, games) => {
  const importingAll = (modules: string[]) => modules.map((module) => `import '${module}';\n`).join('');
  const ours = ['index.ts', 'kit/grid.ts', 'engine/text.ts', '../content/schedule.txt'];
  const refused = [
    ...ours.map((file) => `${games}../${file}`),
    ...[`${games}tanks/art.ts`, `./${games}tanks/art.ts`, 'coinop/server', 'zod', 'node:fs'],
  ];
  expect(complaints(path, importingAll(allowed))).toBe('');
  expect(complaints(path, importingAll(refused)).match(/A game imports only/g)).toHaveLength(refused.length);
  expect(complaints(path.replace('.ts', '.test.ts'), importingAll(refused))).toBe('');
});

it.each([...KINDS.keys()])("lets only the kinds' folders ask whether a game is of the kind %s", (kind) => {
  const comparison = asking(`return game.kind === '${kind}';`);
  const others = [
    asking(`return '${kind}' !== game.kind;`),
    asking(`switch (game.kind) { case '${kind}': return 1; default: return 2; }`),
  ];
  for (const source of [comparison, ...others])
    expect(complaints('src/server/new.ts', source)).toContain('Ask what the game can do');
  expect(complaints('src/web/hall/new.ts', comparison)).toContain('Ask what the game can do');
  expect(complaints(`src/web/kinds/${kind}/new.ts`, comparison)).toBe('');
});
