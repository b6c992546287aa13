import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../server/fixtures/arcade.ts';

const FIXTURES = 'src/testing/check/fixtures';

function coinop(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { cwd, encoding: 'utf8' });
}

describe('coinop check', () => {
  it('names each game, and says where a fault is and how to fix it', () => {
    const { status, stdout, stderr } = coinop(FIXTURES, 'check', 'good/coins.js', 'broken/maths-call.js');
    expect(status).toBe(1);
    expect(stdout).toContain('ok   coins (good/coins.js)');
    expect(stderr.split('\n')).toEqual([
      'FAIL walker (broken/maths-call.js)',
      '  broken/maths-call.js:4:10 [maths] Math.sin gives other digits in other browsers.',
      "    Fix: Use the kit's exact one: import { sin } from 'coinop'.",
      '',
      '1 of 2 games failed.',
      '',
    ]);
  });

  it('checks the games of the project that it runs in, from any of its folders', () => {
    const project = scratchFolder();
    writeFileSync(join(project, 'package.json'), '{}');
    mkdirSync(join(project, 'notes'));
    cpSync(`${FIXTURES}/good/coins.js`, join(project, 'games/coins.js'));
    expect(coinop(join(project, 'notes'), 'check', '--record').stdout).toMatch(
      /^ok {3}coins .*1 game passed/s,
    );
    expect(existsSync(join(project, 'games/fixtures/coins.json'))).toBe(true);
  });

  it.each([
    [[], 'There is no game in'],
    [['nowhere'], 'There is no file or folder nowhere.'],
  ])('fails when %j holds no game', (paths, message) => {
    expect(coinop(scratchFolder(), 'check', ...paths)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('coinop new', () => {
  it.each([
    ["Bo's  Space_Rocks", 'bos-space-rocks', 'Bos Space Rocks', 'BosSpaceRocksGame'],
    ['deep/2048', '2048', '2048', 'My2048Game'],
    ['piñataGame', 'pinata-game', 'Piñata Game', 'PinataGame'],
    ['arcade', 'arcade', 'Arcade', 'MyArcadeGame'],
  ])('names a game after %s', (name, id, title, className) => {
    const folder = scratchFolder();
    expect(coinop(folder, 'new', name).status).toBe(0);
    const source = readFileSync(join(folder, name, 'index.ts'), 'utf8');
    expect(source).toContain(
      `class ${className} implements ArcadeGame {\n  static id = '${id}';\n  static title = '${title}';`,
    );
  });

  it.each(['arcade', 'table'])('has a template of under 100 lines for %s games', (kind) => {
    expect(readFileSync(`templates/${kind}/index.ts`, 'utf8').split('\n').length).toBeLessThan(100);
  });

  it.each([
    ['snake', 'already uses the id "snake"'],
    ['???', 'gives no id'],
    ['mine', 'mine already has index.ts, so nothing was written'],
    ['mine/index.ts', 'is a file'],
  ])('refuses %s, and writes nothing', (name, message) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'mine'));
    writeFileSync(join(folder, 'mine/index.ts'), 'my work');
    expect(coinop(folder, 'new', name)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
    expect(readdirSync(folder, { recursive: true })).toEqual(['mine', 'mine/index.ts']);
    expect(readFileSync(join(folder, 'mine/index.ts'), 'utf8')).toBe('my work');
  });
});
