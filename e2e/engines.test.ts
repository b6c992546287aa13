// Bots play every arcade game and every world in Node. Each other engine replays their inputs on the built bundles, in one process.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GAME_IDS } from '../src/games/index.ts';
import { tickRateOf } from '../src/kinds/arcade/contract.ts';
import { recordReplay } from '../src/kinds/arcade/fixtures/recording.ts';
import { isWorldGame } from '../src/kinds/world/contract.ts';
import { LogWriter, logStart } from '../src/kinds/world/input-log.ts';
import { WorldRunner } from '../src/kinds/world/runner.ts';
import { loadBundle } from '../src/server/game-files.ts';
import { randomPlayer } from '../src/testing/kinds/realtime/random-player.ts';
import { botPlayers, randomPlayers, setupFor } from '../src/testing/kinds/world/play.ts';
import { describeInBrowser, describeWith, findProgram } from './browser.ts';

/** Of a game's first run; the others are shorter. For a longer proof: `ENGINE_SECONDS=600`. */
const SECONDS = Number(process.env.ENGINE_SECONDS ?? 32);

/** A game that breaks the rule, to show that this test can tell. */
const INEXACT = `export default class Inexact {
  static id = 'inexact';
  static title = 'Inexact';
  static bot = () => () => 0;
  score = 0; over = false; events = []; values = [];
  update() {
    const x = ++this.score * 0.7311;
    this.values = this.values.slice(-300).concat(
      Math.sin(x), Math.cos(x), Math.tan(x), Math.exp(x / 99), Math.log(x), x ** 1.37, Math.cbrt(x), Math.hypot(x, 0.3, 7), Math.sinh(x / 99),
    );
  }
}`;

const jsc = findProgram('jsc');
const spiderMonkey = findProgram('js102', 'js115', 'js128');
const folder = mkdtempSync(join(tmpdir(), 'coinop-'));
const script = join(folder, 'probe.js');
const inexactFile = join(folder, 'inexact.js');
/** The hashes that each run ended on as it was recorded, by its name. */
const recorded = {};
let inNode = {};
/** What each shell is working out, by its path. They run side by side. */
const running = new Map();

/** A bot alone, bots in a match, each further mode, and someone who mashes the controls. */
function runsOf(Game) {
  const ticks = SECONDS * tickRateOf(Game);
  const modes = (Game.modes ?? []).slice(1).map(({ id, opts }) => [id, { seed: 5, opts, ticks: ticks / 8 }]);
  return {
    bot: { seed: 2024, opts: Game.modes?.[0].opts, ticks },
    match: { seed: 77, seats: 2, ticks: ticks / 2, hands: (game, seat) => Game.bot(game, 2 + seat) },
    masher: { seed: 3, ticks: ticks / 4, hands: () => randomPlayer(Game, 3) },
    ...Object.fromEntries(modes),
  };
}

/** The fewest bots, every seat taken (in teams, where a world has them), and people who mash and come and go. */
function worldRunsOf(World) {
  const [fewest, most] = World.seats;
  return {
    bot: { setup: setupFor(fewest, 2024), players: botPlayers(4), seconds: SECONDS },
    match: {
      setup: setupFor(most, 77, { teams: World.teams }),
      players: botPlayers(3),
      seconds: SECONDS / 2,
    },
    masher: { setup: setupFor(most, 3), players: randomPlayers, seconds: SECONDS / 4 },
  };
}

function recordWorld(World, { setup, players, seconds }) {
  const runner = WorldRunner.start(World, setup);
  const press = players(runner, setup);
  const log = new LogWriter(logStart(World, setup.seats.length));
  while (!runner.game.over && runner.tick < seconds * tickRateOf(World)) {
    const inputs = press();
    log.record(runner.tick, inputs);
    runner.step(inputs);
  }
  return { replay: { setup, ticks: runner.tick, log: [...log.bytes] }, hashes: [runner.hash()] };
}

async function inShell(program) {
  const { stdout } = await promisify(execFile)(program, [script], { maxBuffer: 1e9 });
  return JSON.parse(stdout);
}

const isInexact = ([name]) => name.startsWith('inexact:');
const ofGames = (probes) => Object.entries(probes).filter((entry) => !isInexact(entry));

function expectAsInNode(probes) {
  for (const [name, expected] of ofGames(inNode)) expect.soft(probes[name], name).toEqual(expected);
}

beforeAll(async () => {
  writeFileSync(inexactFile, INEXACT);
  const imports = [
    `import { probe, probeWorld } from ${JSON.stringify(resolve('e2e/fixtures/engine-probe.ts'))};`,
  ];
  const probes = [];
  for (const [index, file] of [
    ...GAME_IDS.map((id) => resolve(`dist/games/${id}.js`)),
    inexactFile,
  ].entries()) {
    const { Game, rules } = await loadBundle(readFileSync(file, 'utf8'));
    if (!Game && !isWorldGame(rules)) continue;
    const [runs, record, prober] = Game
      ? [runsOf(Game), recordReplay, 'probe']
      : [worldRunsOf(rules), recordWorld, 'probeWorld'];
    imports.push(`import Game${index} from ${JSON.stringify(file)};`);
    for (const [kind, run] of Object.entries(runs)) {
      const name = `${rules.id}: ${kind}`;
      const { replay, hashes } = record(rules, run);
      recorded[name] = hashes;
      probes.push(`${JSON.stringify(name)}: ${prober}(Game${index}, ${JSON.stringify(replay)})`);
    }
  }
  const report = `globalThis.report = JSON.stringify({ ${probes.join(',\n')} });`;
  const print = 'if (!globalThis.document) (globalThis.print ?? console.log)(globalThis.report);';
  const contents = [...imports, report, print].join('\n');
  await build({
    stdin: { contents, resolveDir: folder },
    outfile: script,
    bundle: true,
    target: 'es2022',
    banner: { js: "'use strict';" },
  });
  for (const shell of [jsc, spiderMonkey].filter(Boolean)) {
    running.set(shell, inShell(shell));
    // Its own test reports a failure.
    running.get(shell).catch(() => {});
  }
  inNode = await inShell(process.execPath);
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe('Node', () => {
  it('ends each replay on the hashes that its bots did, and again after a seek', () => {
    const tables = GAME_IDS.filter((id) =>
      readFileSync(`dist/games/${id}.d.ts`, 'utf8').includes('TableGame'),
    );
    for (const id of GAME_IDS) expect(`${id}: bot` in inNode, id).toBe(!tables.includes(id));
    for (const [name, probe] of ofGames(inNode)) {
      expect.soft(probe, name).toMatchObject({ errors: [], last: recorded[name], again: recorded[name] });
      expect.soft(probe.along.length, name).toBeGreaterThan(0);
    }
  });
});

describeInBrowser('Chromium', (openPage) => {
  it('gives the hashes that Node does', async () => {
    const page = await openPage();
    await page.addScriptTag({ path: script });
    expect(page.problems).toEqual([]);
    expectAsInNode(JSON.parse(await page.evaluate('report')));
  });
});

describeWith('jsc', jsc, 'JavaScriptCore', () => {
  it('gives the hashes that Node does, but for a game of inexact maths', async () => {
    const probes = await running.get(jsc);
    expectAsInNode(probes);
    expect(probes['inexact: bot'].errors).toEqual([]);
    expect(probes['inexact: bot'].along).not.toEqual(inNode['inexact: bot'].along);
  });
});

describeWith('js102', spiderMonkey, 'SpiderMonkey', () => {
  it('gives the hashes that Node does', async () => {
    expectAsInNode(await running.get(spiderMonkey));
  });
});
