// Runs on a second thread, and stops a game that is stuck in a loop.
import { Session } from 'node:inspector';
import { BUNDLE_NAME, send } from './job.ts';

const DEFAULT_PATIENCE_MS = 4000;
const LOOK_EVERY_MS = 100;
/** Code that is stuck outside JavaScript, as in a regular expression, may never pause. */
const PAUSE_WAIT_MS = 10_000;

/** Processor time rather than the clock, so that a busy machine makes no game look slow. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Where the main thread is in the game's bundle, written as a stack trace. */
function whereabouts(): Promise<string | undefined> {
  return new Promise((resolve) => {
    const session = new Session();
    const bundles = new Set<string>();
    session.connectToMainThread();
    session.on('Debugger.scriptParsed', ({ params }) => {
      if (params.url === BUNDLE_NAME) bundles.add(params.scriptId);
    });
    session.on('Debugger.paused', ({ params }) => {
      const spots = params.callFrames.map(({ location }) => location);
      const lines = spots
        .filter(({ scriptId }) => bundles.has(scriptId))
        .map(({ lineNumber, columnNumber = 0 }) => `at ${BUNDLE_NAME}:${lineNumber + 1}:${columnNumber + 1}`);
      resolve(lines.join('\n'));
    });
    session.post('Debugger.enable', () => session.post('Debugger.pause'));
    setTimeout(resolve, PAUSE_WAIT_MS);
  });
}

export function keepWatch(pulses: Int32Array, patienceMs: number = DEFAULT_PATIENCE_MS): void {
  let last = { pulse: 0, at: processorMs() };
  const looking = setInterval(async () => {
    const now = { pulse: Atomics.load(pulses, 0), at: processorMs() };
    if (now.pulse !== last.pulse) last = now;
    if (now.at - last.at < patienceMs) return;
    clearInterval(looking);
    const message = `The game ran for ${patienceMs / 1000} s of processor time without getting any further.`;
    const fix = 'Give this loop an end that must come, such as a limit on its tries.';
    send({ type: 'finding', finding: { kind: 'endless', message, fix, stack: await whereabouts() } });
    send({ type: 'end' });
    process.kill(process.pid, 'SIGKILL');
  }, LOOK_EVERY_MS);
}
