// How fast rules run with nothing around them. It answers once, and ends.
import { pathToFileURL } from 'node:url';
import { LEFT, RIGHT } from '../src/engine/buttons.ts';
import { type Frame, NO_INPUT, SELF, toFrame } from '../src/engine/input.ts';
import { SOFT_DROP, TURN_RIGHT } from '../src/games/blocks/controls.ts';
import { GAME_IDS } from '../src/games/index.ts';
import { type ArcadeGameClass, playsSolo, type Setup, tickRateOf } from '../src/kinds/arcade/contract.ts';
import { Runner } from '../src/kinds/arcade/runner.ts';

export interface RulesFigures {
  readonly blocksTicksPerSecond: number;
  readonly blocksKeyEventsPerGameSecond: number;
  readonly blocksBytesPerOrdinaryTick: number;
  /** Ticks a CPU second, by game. */
  readonly games: Record<string, number>;
}

const KEY_EVENTS_PER_SECOND = 30;
const RECORDED_SECONDS = 60;
const BLOCKS_CPU_MS = 1000;
const GAME_WARM_UP_MS = 500;
const TURNS = 7;
const TURN_CPU_MS = 50;
const BATTLE_SEATS = 4;
const SETUP: Setup = { seed: 1 };

async function builtGame(id: string): Promise<ArcadeGameClass> {
  return (await import(pathToFileURL(`dist/games/${id}.js`).href)).default;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A level-5 bot's run. `pad` may put a press of its own on a tick that the bot leaves empty. */
function record(Game: ArcadeGameClass, seats: number, pad?: (frames: Frame[]) => Frame): Frame[] {
  const runner = new Runner(Game, SETUP, 0, seats);
  const bot = Game.bot?.(runner.game, 5);
  const frames: Frame[] = [];
  while (!runner.game.over && runner.tick < RECORDED_SECONDS * tickRateOf(Game)) {
    const frame = toFrame(bot?.() ?? 0);
    frames.push(frame.mask === 0 && pad ? pad(frames) : frame);
    runner.step(frames[frames.length - 1]);
  }
  return frames;
}

function keyEventsIn(frames: readonly Frame[], from: number = 0): number {
  const changed = frames.slice(from).map(({ mask }, index) => mask ^ (frames[from + index - 1]?.mask ?? 0));
  return changed.reduce((sum, bits) => sum + bits.toString(2).replaceAll('0', '').length, 0);
}

/** A recorded run, to be replayed. */
interface Run {
  readonly Game: ArcadeGameClass;
  readonly seats: number;
  readonly frames: readonly Frame[];
  /** Kept alive, as a server's games are. V8 throws away code that was compiled for objects of which none is left. */
  latest?: Runner;
}

/** Replays a run again and again for a stretch of CPU time. Starting each run counts too. */
function ticksPerCpuSecond(run: Run, budgetMs: number): number {
  const { Game, seats, frames } = run;
  const began = cpuMs();
  let ticks = 0;
  for (; cpuMs() - began < budgetMs; ticks += frames.length) {
    const runner = new Runner(Game, SETUP, 0, seats);
    for (const frame of frames) runner.step(frame);
    run.latest = runner;
  }
  return (ticks * 1000) / (cpuMs() - began);
}

/**
 * The median pace of each run. All are warmed up before any is timed, or else the first would have a runner compiled
 * for it alone. They then take turns, so that a slow spell of the machine falls on all alike.
 */
function paces(runs: ReadonlyMap<string, Run>): Record<string, number> {
  for (const run of runs.values()) ticksPerCpuSecond(run, GAME_WARM_UP_MS);
  const timed = [...runs].map(([id, run]) => ({ id, run, turns: [] as number[] }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { run, turns } of timed) turns.push(ticksPerCpuSecond(run, TURN_CPU_MS));
  }
  return Object.fromEntries(timed.map(({ id, turns }) => [id, turns.sort((a, b) => a - b)[TURNS >> 1]]));
}

/** The heap's growth over ticks on which a piece moves, turns and falls, but does not lock. */
function bytesPerOrdinaryTick(Blocks: ArcadeGameClass): number {
  const masks = [LEFT, 0, TURN_RIGHT, 0, RIGHT, 0, SOFT_DROP, 0];
  const frames = Array.from({ length: 120 }, (_, tick) => ({
    mask: masks[tick % masks.length],
    target: SELF,
  }));
  const measure = (): number => {
    const runners = Array.from({ length: 2000 }, () => new Runner(Blocks, SETUP, 0, BATTLE_SEATS));
    // The first sound gives a game's lists their room.
    for (const runner of runners) runner.step(frames[0]);
    globalThis.gc?.();
    const before = process.memoryUsage().heapUsed;
    for (const runner of runners) for (let tick = 1; tick < frames.length; tick++) runner.step(frames[tick]);
    return (process.memoryUsage().heapUsed - before) / (runners.length * (frames.length - 1));
  };
  measure();
  return measure();
}

const Blocks = await builtGame('blocks');
const counted = { frames: 0, events: 0 };
const busy = record(Blocks, BATTLE_SEATS, (frames) => {
  counted.events += keyEventsIn(frames, counted.frames);
  counted.frames = frames.length;
  const isBehind = counted.events < (frames.length * KEY_EVENTS_PER_SECOND) / tickRateOf(Blocks);
  return isBehind && frames.at(-1)?.mask !== SOFT_DROP ? { mask: SOFT_DROP, target: SELF } : NO_INPUT;
});
const battle: Run = { Game: Blocks, seats: BATTLE_SEATS, frames: busy };
// Once to warm up.
ticksPerCpuSecond(battle, BLOCKS_CPU_MS);
const blocks = {
  blocksTicksPerSecond: ticksPerCpuSecond(battle, BLOCKS_CPU_MS),
  blocksKeyEventsPerGameSecond: (keyEventsIn(busy) * tickRateOf(Blocks)) / busy.length,
  blocksBytesPerOrdinaryTick: bytesPerOrdinaryTick(Blocks),
};
const runs = new Map<string, Run>();
for (const id of process.argv.includes('--every-game') ? GAME_IDS : []) {
  const Game = await builtGame(id);
  if (playsSolo(Game) && Game.bot) runs.set(id, { Game, seats: 1, frames: record(Game, 1) });
}
const answer: RulesFigures = { ...blocks, games: paces(runs) };
process.send?.({ answer }, () => process.exit());
