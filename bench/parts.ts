// The parts of the benchmark. Each prints a table, and returns its headline figures.
import { writeFile } from 'node:fs/promises';
import { chartOf, type Panel } from './chart.ts';
import { measurePage } from './page.ts';
import { measurePhone } from './phone.ts';
import { measurePostgres } from './postgres.ts';
import type { Load } from './roles.ts';
import type { RulesFigures } from './rules.ts';
import type { SpectatorFigures } from './spectator.ts';
import { answerOf, type Measured, runTrial, type ServerDesign, startProgram } from './trial.ts';
import { measureWelcome } from './welcome.ts';
import type { WorldFigures } from './worlds.ts';

export type BenchFigures = Record<string, number>;

const OURS: ServerDesign = { server: 'arcade-server', players: 'blocks/arcade-players' };
const CROWD = { rooms: 50, seats: 4 };
const TIMING = { warmUp: 20, seconds: 10 };
/** Ours hashes every board once in five seconds, so a shorter measure would catch that or miss it by chance. */
const QUICK_TIMING = { warmUp: 8, seconds: 5 };
const ROUNDS = 3;
const FRAME_MS = 1000 / 60;

function baseline(name: string): ServerDesign {
  return { server: `${name}-server`, players: `${name}-players` };
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs each design in turn, several times over, and gives each one's median of every measure. */
async function compare<Name extends string>(
  designs: Partial<Record<Name, ServerDesign>>,
  quick: boolean,
  crowd: Omit<Load, 'seconds'> = CROWD,
): Promise<(name: Name, measure: (trial: Measured) => number) => number> {
  const trials: Record<string, Measured[]> = {};
  for (let round = 0; round < (quick ? 1 : ROUNDS); round++) {
    for (const [name, design] of Object.entries(designs) as [Name, ServerDesign][]) {
      const measured = await runTrial(design, crowd, quick ? QUICK_TIMING : TIMING);
      trials[name] = [...(trials[name] ?? []), ...measured];
    }
  }
  console.table(Object.entries(trials).flatMap(([name, all]) => all.map((trial) => rowOf(name, trial))));
  return (name, measure) => median(trials[name].map(measure));
}

function rowOf(trial: string, measured: Measured): object {
  const columns = {
    'CPU ms/s': measured.cpuMsPerSecond,
    'B/s a player': measured.bytesPerPlayerSecond,
    'resident MB': measured.residentMB,
    'heap MB': measured.heapMB,
    'loop p99 ms': measured.loopDelayP99Ms,
    'behind ms': measured.behindMs?.[0],
    'behind p99': measured.behindMs?.[1],
    'moves/CPU s': measured.movesPerCpuSecond,
  };
  // Below a microsecond, a figure was not measured in this trial.
  const known = Object.entries(columns).flatMap(([name, value = 0]) =>
    value > 1e-3 ? [[name, rounded(value)]] : [],
  );
  return { trial, ...Object.fromEntries(known) };
}

async function rooms(quick: boolean): Promise<BenchFigures> {
  const designs = {
    ours: OURS,
    schema: baseline('blocks/schema'),
    relay: baseline('blocks/relay'),
    ...(!quick && { simulation: { ...baseline('blocks/relay'), server: 'blocks/simulation-server' } }),
  };
  const of = await compare(designs, quick);
  const cpu = (name: keyof typeof designs): number => of(name, (trial) => trial.cpuMsPerSecond);
  const bytes = (name: keyof typeof designs): number => of(name, (trial) => trial.bytesPerPlayerSecond);
  if (process.env.CHART) {
    const names = Object.keys(designs) as (keyof typeof designs)[];
    const panel = (title: string, measure: typeof cpu): Panel => {
      return { title, bars: names.map((name) => ({ name, value: rounded(measure(name)) })) };
    };
    const panels = [
      panel('Server CPU, milliseconds a second', cpu),
      panel('Bytes a second to each player', bytes),
    ];
    await writeFile(process.env.CHART, chartOf(panels));
  }
  return {
    cpuVsSchema: cpu('schema') / cpu('ours'),
    cpuOverRelay: cpu('ours') / cpu('relay'),
    ...(!quick && { simulationOverRelay: cpu('simulation') / cpu('relay') }),
    bytesVsSchema: bytes('schema') / bytes('ours'),
    rivalsBehindMs: of('ours', (trial) => trial.behindMs?.[0] ?? Number.NaN),
  };
}

async function delay(quick: boolean): Promise<BenchFigures> {
  const [trial] = await runTrial(
    OURS,
    { rooms: 10, seats: 4, followsLoad: true },
    quick ? QUICK_TIMING : TIMING,
  );
  console.table([rowOf('40 players', trial)]);
  return { quietRivalDelayMs: trial.behindMs?.[0] ?? Number.NaN };
}

async function arena(quick: boolean): Promise<BenchFigures> {
  const designs = { ours: { ...OURS, players: 'arena/arcade-players' }, schema: baseline('arena/schema') };
  const of = await compare(designs, quick, { rooms: 25, seats: 8, games: 'bench/arena/games' });
  const ratio = (measure: (trial: Measured) => number): number => of('schema', measure) / of('ours', measure);
  return {
    worldCpuVsSchema: ratio((trial) => trial.cpuMsPerSecond),
    worldBytesVsSchema: ratio((trial) => trial.bytesPerPlayerSecond),
  };
}

async function rules(quick: boolean): Promise<BenchFigures> {
  // With a young generation this large, nothing is collected while allocation is being counted.
  const flags = ['--expose-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'];
  const program = await startProgram('rules', flags, quick ? [] : ['--every-game']);
  const { games, ...blocks } = await answerOf<RulesFigures>(program);
  const rows = Object.entries(games).map(([game, ticks]) => ({ game, 'ticks/CPU s': rounded(ticks) }));
  if (rows.length === 0) return blocks;
  console.table(rows.sort((a, b) => b['ticks/CPU s'] - a['ticks/CPU s']));
  return { ...blocks, slowestRulesVsBlocks: Math.min(...Object.values(games)) / games.blocks };
}

async function tables(quick: boolean): Promise<BenchFigures> {
  const ours = { ...OURS, players: 'eights/arcade-players' };
  const of = await compare({ ours, 'boardgame.io': baseline('eights/boardgame') }, quick);
  const moves = (trial: Measured): number => trial.movesPerCpuSecond;
  return { movesVsBoardgameIo: of('ours', moves) / of('boardgame.io', moves) };
}

async function scale(): Promise<BenchFigures> {
  const crowds = {
    '200 players': CROWD,
    '2,000 players': { ...CROWD, rooms: 500 },
    '200 players, 140 bots': { ...CROWD, botRooms: 20 },
    '200 players in duels': { rooms: 100, seats: 2 },
  };
  const trials: Measured[] = [];
  for (const crowd of Object.values(crowds))
    trials.push(...(await runTrial(OURS, { ...crowd, followsLoad: true, watchLoop: true }, TIMING)));
  console.table(Object.keys(crowds).map((name, index) => rowOf(name, trials[index])));
  const [, large, bots, duels] = trials;
  return {
    loopDelayP99MsAt2000: large.loopDelayP99Ms,
    residentMBAt2000: large.residentMB,
    loopDelayP99MsWithBots: bots.loopDelayP99Ms,
    duelBehindMs: duels.behindMs?.[0] ?? Number.NaN,
  };
}

/** A trial fails if any of its seats is stalled. */
async function chess(): Promise<BenchFigures> {
  const [trial] = await runTrial(
    OURS,
    { ...CROWD, chessRooms: 20, followsLoad: true, watchLoop: true },
    TIMING,
  );
  console.table([rowOf('200 players, 20 games of chess', trial)]);
  return { loopDelayP99MsWithChess: trial.loopDelayP99Ms };
}

async function spectator(): Promise<BenchFigures> {
  const joins = await answerOf<SpectatorFigures>(await startProgram('spectator'));
  console.table(joins);
  const { early, late } = joins;
  const welcome = await measureWelcome();
  console.log(`Each is also sent ${welcome} bytes about the room.`);
  return {
    lateJoinBytesOverNew: late.bytes / early.bytes,
    lateJoinBytesWithRoomOverNew: (late.bytes + welcome) / (early.bytes + welcome),
    lateJoinMsOverNew: late.pageMs / early.pageMs,
  };
}

async function worlds(): Promise<BenchFigures> {
  const games = await answerOf<WorldFigures[]>(await startProgram('worlds'));
  const shown = ([name, value]: [string, unknown]): unknown[] => [
    name,
    typeof value === 'number' ? rounded(value) : value,
  ];
  console.table(games.map((game) => Object.fromEntries(Object.entries(game).map(shown))));
  return {
    rollbackOverFrame: Math.max(...games.map(({ rollbackWorst }) => rollbackWorst / FRAME_MS)),
    joinLastOverFirst: Math.max(...games.map(({ joinFirst, joinLast }) => joinLast / joinFirst)),
  };
}

async function soak(): Promise<BenchFigures> {
  const minutes = await runTrial(OURS, CROWD, { ...TIMING, seconds: 60, stretches: 10 });
  console.table(minutes.map((minute, index) => rowOf(`minute ${index + 1}`, minute)));
  return { soakGrowthMB: minutes[minutes.length - 1].residentMB - minutes[0].residentMB };
}

export const PARTS: Record<string, (quick: boolean) => Promise<BenchFigures>> = {
  rooms,
  delay,
  arena,
  rules,
  tables,
  scale,
  chess,
  spectator,
  worlds,
  postgres: measurePostgres,
  page: measurePage,
  phone: measurePhone,
  soak,
};
