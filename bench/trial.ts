// One trial: a server in one process, its players in another, on loopback.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { FILE_LOADERS } from '../src/server/bundling.ts';
import type { Load, PlayersReading, ServerReading, TrialRequest } from './roles.ts';

/** A server and its players, as paths within bench/ without their ending. */
export interface ServerDesign {
  readonly server: string;
  readonly players: string;
}

export interface Timing {
  /** Played before measuring begins, so that the code is compiled and the heap has settled. */
  readonly warmUp: number;
  readonly seconds: number;
  /** How many stretches of `seconds` to measure, one after another. Default 1. */
  readonly stretches?: number;
}

/** What one stretch of a trial measured. */
export interface Measured extends PlayersReading {
  readonly cpuMsPerSecond: number;
  readonly bytesPerPlayerSecond: number;
  readonly residentMB: number;
  readonly heapMB: number;
  readonly loopDelayP99Ms: number;
  readonly movesPerCpuSecond: number;
}

const BUILT = 'bench/.built';
/** Time for each player to join and start, in which those before are already playing. */
const JOINING_SECONDS = 0.1;

/** Builds a program of bench/ as plain JavaScript, as a host would run it, and starts it. */
export async function startProgram(
  name: string,
  nodeFlags: string[] = [],
  args: string[] = [],
): Promise<ChildProcess> {
  await build({
    entryPoints: { [name]: `bench/${name}.ts` },
    outdir: BUILT,
    // Or else what the arcade loads only on demand, such as PostgreSQL's driver, would be loaded at the start.
    splitting: true,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    loader: FILE_LOADERS,
  });
  return fork(`${BUILT}/${name}.js`, args, {
    execArgv: nodeFlags,
    env: { ...process.env, NODE_ENV: 'production' },
  });
}

/** A program's next message, after asking it a question if there is one. */
export function answerOf<Answer>(child: ChildProcess, question?: TrialRequest): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const ended = (): void =>
      reject(new Error(`${child.spawnargs.find((arg) => arg.endsWith('.js'))} ended early.`));
    child.once('exit', ended).once('message', (message: { answer: Answer }) => {
      child.off('exit', ended);
      resolve(message.answer);
    });
    if (question) child.send(question);
  });
}

async function end(child: ChildProcess): Promise<void> {
  if (!child.connected) return;
  child.disconnect();
  await once(child, 'exit');
}

export async function runTrial(
  design: ServerDesign,
  crowd: Omit<Load, 'seconds'>,
  timing: Timing,
): Promise<Measured[]> {
  const { warmUp, seconds, stretches = 1 } = timing;
  const all = crowd.rooms * crowd.seats;
  const load = { ...crowd, seconds: Math.ceil(all * JOINING_SECONDS + warmUp + seconds * stretches) };
  const data = await mkdtemp(join(tmpdir(), 'coinop-bench-'));
  const profiling = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  const server = await startProgram(design.server, profiling, [data]);
  const players = await startProgram(design.players);
  const read = (): Promise<[ServerReading, PlayersReading, number]> =>
    Promise.all([
      answerOf<ServerReading>(server, 'read'),
      answerOf<PlayersReading>(players, 'read'),
      performance.now(),
    ]);
  try {
    await answerOf(players, { load, url: await answerOf(server, { load, url: '' }) });
    await sleep(warmUp * 1000);
    const measured: Measured[] = [];
    let [before, , began] = await read();
    while (measured.length < stretches) {
      await sleep(seconds * 1000);
      const [after, seen, ended] = await read();
      if (seen.playing < all)
        throw new Error(`${design.server}: only ${seen.playing} of ${all} were still playing.`);
      const elapsed = (ended - began) / 1000;
      measured.push({
        ...seen,
        cpuMsPerSecond: (after.cpuMs - before.cpuMs) / elapsed,
        bytesPerPlayerSecond: (after.bytesSent - before.bytesSent) / elapsed / all,
        residentMB: after.residentBytes / 1e6,
        heapMB: after.heapBytes / 1e6,
        loopDelayP99Ms: after.loopDelayP99Ms,
        movesPerCpuSecond: ((seen.moves ?? 0) * 1000) / (after.cpuMs - before.cpuMs),
      });
      [before, began] = [after, ended];
    }
    return measured;
  } finally {
    await end(players);
    await end(server);
    await rm(data, { recursive: true, force: true });
  }
}
