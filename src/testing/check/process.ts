// The process in which one game is tried, so that no loop, crash or module variable of it reaches another.
import { text } from 'node:stream/consumers';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { type CheckJob, send } from './job.ts';
import { keepWatch } from './watchdog.ts';

const THOROUGH_EFFORT = 10;
/** Deep enough to reach the game's own code from within the kit's. */
const STACK_DEPTH = 50;

if (isMainThread) {
  Error.stackTraceLimit = STACK_DEPTH;
  const { source, ...settings }: CheckJob = JSON.parse(await text(process.stdin));
  const pulses = new Int32Array(new SharedArrayBuffer(4));
  new Worker(new URL(import.meta.url), { workerData: { pulses, patienceMs: settings.patienceMs } }).unref();
  const { examine } = await import('./examine.ts');
  await examine(source, {
    ...settings,
    effort: settings.thorough ? THOROUGH_EFFORT : 1,
    pulse: () => void Atomics.add(pulses, 0, 1),
    find: (finding) => send({ type: 'finding', finding }),
    remark: (remark) => send({ type: 'remark', remark }),
  });
  send({ type: 'end' });
  // A game may have left a timer running.
  process.exit(0);
} else {
  keepWatch(workerData.pulses, workerData.patienceMs);
}
