// The server replays every run that it ranks, and every seat of a match, so rules must be quick.
import { maxTicksOf } from '../../../kinds/arcade/contract.ts';
import { Found } from '../../check/finding.ts';
import { processorMs } from '../../check/watchdog.ts';
import { type ArcadeCheck, play, randomInput, ticksIn } from './play.ts';

/** What the rules may take to replay a run of the game's `maxTicks`. */
const LONGEST_RUN_MS = 10_000;
/** However short its runs, a game must keep up with many seats at once. */
const SLOWEST_TICK_MS = 1;
/** Processor time counts the compiler's too, which a few more tries leave behind. */
const WARM_UP_MS = 500;
const TRIES = 3;
const SECONDS = 120;
const MOST_RUNS = 12;
const TICKS_BETWEEN_READINGS = 16;

/** Plays at random for long. As soon as the rules have used more than their share, gives their time for a tick. */
function overrun(check: ArcadeCheck, allowedMs: number): number | undefined {
  const wanted = ticksIn(check, SECONDS) * check.effort;
  let played = 0;
  let spentMs = 0;
  let lastReading = 0;
  const isOverBudget = (ticks: number): boolean => spentMs > WARM_UP_MS + ticks * allowedMs;
  for (let seed = 100; seed < 100 + MOST_RUNS * check.effort && played < wanted; seed++) {
    const runner = play(check, {
      setup: { seed },
      inputs: randomInput(check, seed),
      ticks: Math.min(maxTicksOf(check.Game), wanted - played),
      watch: ({ tick, game }) => {
        if (tick % TICKS_BETWEEN_READINGS !== 0 && !game.over) return;
        const now = processorMs();
        // Making a game is not counted: a run has only one of those.
        if (tick > 0) spentMs += now - lastReading;
        lastReading = now;
      },
      until: ({ tick }) => isOverBudget(played + tick),
    });
    played += runner.tick;
    if (isOverBudget(played)) return spentMs / played;
  }
  return undefined;
}

export function trySpeed(check: ArcadeCheck): void {
  const longest = maxTicksOf(check.Game);
  const allowedMs = Math.min(LONGEST_RUN_MS / longest, SLOWEST_TICK_MS);
  let tickMs = overrun(check, allowedMs);
  for (let tries = 1; tries < TRIES && tickMs !== undefined; tries++) tickMs = overrun(check, allowedMs);
  if (tickMs === undefined) return;
  throw new Found(
    'slow',
    `A tick takes ${tickMs.toFixed(2)} ms of processor time. To verify runs of ${longest} ticks, the most is ${allowedMs.toFixed(2)} ms.`,
    'Do less in update: keep what was worked out, drop what has left the screen, and bound each search. Or lower "static maxTicks".',
  );
}
