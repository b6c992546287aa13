// The server replays every run that it ranks, and every seat of a match, so rules must be quick.
import { maxTicksOf } from '../../engine/arcade.ts';
import { Found } from './finding.ts';
import { play, randomHands, type Subject, ticksIn } from './play.ts';
import { processorMs } from './watchdog.ts';

/** What the rules may take to replay a run of the game's `maxTicks`. */
const LONGEST_RUN_MS = 10_000;
/** However short its runs, a game must keep up with many seats at once. */
const SLOWEST_TICK_MS = 1;
/** Allows for code that has not been compiled yet. */
const WARM_UP_MS = 500;
const SECONDS = 180;
const MOST_RUNS = 12;
const TICKS_BETWEEN_READINGS = 16;

/** Plays at random for long, and stops as soon as the rules have used more than their share. */
export function trySpeed(subject: Subject): void {
  const longest = maxTicksOf(subject.Game);
  const allowedMs = Math.min(LONGEST_RUN_MS / longest, SLOWEST_TICK_MS);
  const wanted = ticksIn(subject, SECONDS) * subject.effort;
  let played = 0;
  let spentMs = 0;
  let lastReading = 0;
  const read = (tick: number): void => {
    const now = processorMs();
    // Making a game is not counted: a run has only one of those.
    if (tick > 0) spentMs += now - lastReading;
    lastReading = now;
    const ticks = played + tick;
    if (spentMs <= WARM_UP_MS + ticks * allowedMs) return;
    throw new Found(
      'slow',
      `A tick takes ${(spentMs / ticks).toFixed(2)} ms of processor time. To verify runs of ${longest} ticks, the most is ${allowedMs.toFixed(2)} ms.`,
      'Do less in update: keep what was worked out, drop what has left the screen, and bound each search. Or lower "static maxTicks".',
    );
  };
  for (let seed = 100; seed < 100 + MOST_RUNS * subject.effort && played < wanted; seed++) {
    const runner = play(subject, {
      setup: { seed },
      hands: randomHands(subject, seed),
      ticks: Math.min(longest, wanted - played),
      watch: ({ tick, game }) => {
        if (tick % TICKS_BETWEEN_READINGS === 0 || game.over) read(tick);
      },
    });
    played += runner.tick;
  }
}
