// A new kind of game needs one entry in each side's registry, and no other edit.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { type RunningArcade, startArcade } from './arcade.ts';
import { describeInBrowser } from './browser.ts';
import { button, follow, forgive, host, join, SMALL, words } from './guests.ts';

const TOY = 'e2e/fixtures/toy-kind';
const SOURCES = ['package.json', 'vite.config.ts', 'scripts', 'src', 'content', 'dist/games', TOY];
const run = promisify(execFile);

function register(registry: string, module: string) {
  const entered = readFileSync(registry, 'utf8').replace(/new Map.*\(\[/, "$&['toy', toy],");
  writeFileSync(registry, `import { toy } from ${JSON.stringify(module)};\n${entered}`);
}

/** Builds a copy of the project whose registries have the toy, and gives its `coinop`. */
async function buildWithToy(copy: string) {
  for (const path of SOURCES) cpSync(path, joinPath(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), joinPath(copy, 'node_modules'), 'junction');
  register(joinPath(copy, 'src/kinds/index.ts'), `../../${TOY}/kind.ts`);
  register(joinPath(copy, 'src/web/kinds/index.ts'), `../../../${TOY}/ui.tsx`);
  const env = { ...process.env, NODE_ENV: 'production' };
  await run(process.execPath, ['--import', 'tsx', 'scripts/build.ts', 'library', 'site'], { cwd: copy, env });
  return joinPath(copy, 'dist/cli.js');
}

describeInBrowser('a new kind of game', (open) => {
  let copy: string;
  let cli: string;
  let arcade: RunningArcade;
  beforeAll(async () => {
    copy = mkdtempSync(joinPath(tmpdir(), 'coinop-'));
    cli = await buildWithToy(copy);
    arcade = await startArcade(['--games', `${TOY}/games`], { DEFAULT_GAME: 'tug' }, cli);
  }, 180_000);
  afterAll(async () => {
    await arcade?.stop();
    rmSync(copy, { recursive: true, force: true });
  });

  it('gets a lobby, a match, a spectator, recovery after a kill and a replay', async () => {
    const pages = await Promise.all([open(SMALL), open(SMALL), open(SMALL)]);
    const [ann, bo, cy] = pages;
    const allSee = (tally: string) => Promise.all(pages.map((page) => words(page, tally).waitFor()));
    const link = await host(ann, arcade.url, 'Ann');
    await join(bo, link, 'Bo');
    await words(bo, 'A toy').waitFor();

    await button(ann, 'Start').click();
    await button(ann, 'Press').click();
    await follow(cy, link, 'Cy');
    await button(cy, 'Watch instead').click();
    forgive(cy, /status of 409/);
    await allSee('Ann 1, Bo 0');
    await button(bo, 'Press').click();
    await allSee('Ann 1, Bo 1');
    expect(await button(cy, 'Press').count()).toBe(0);

    // The new process has only the journal, so its count shows whether that was enough.
    await arcade.restart('SIGKILL');
    await button(bo, 'Press').click();
    await allSee('Ann 1, Bo 2');
    await button(ann, 'Press').click();
    await allSee('Ann 2, Bo 2');
    await button(bo, 'Press').click();
    const address = await cy.getByRole('link', { name: /replay/ }).getAttribute('href');
    await ann.getByRole('alert').getByText('Bo WINS').waitFor();

    await cy.goto(arcade.url + address);
    await cy.reload();
    await words(cy, 'Ann 2, Bo 3').waitFor();
    for (const page of pages) forgive(page, /ERR_CONNECTION|WebSocket/);
    expect(pages.flatMap((page) => page.problems)).toEqual([]);

    const replay = await (await fetch(`${arcade.url}api/runs/${address.split('/').at(-1)}`)).json();
    const verify = (saved: object) => {
      const file = joinPath(copy, 'tug.replay.json');
      writeFileSync(file, JSON.stringify(saved));
      return run(process.execPath, [cli, 'verify', file, '--data', arcade.data]);
    };
    expect((await verify(replay)).stdout).toMatch(/^ok .*\n +Ann: pressed 2 of 2\n +Bo: pressed 3 of 3/);
    await expect(verify({ ...replay, pressed: [1, 1, 1] })).rejects.toThrow('Ann: pressed 0 of 2');
  });
});
