// A page whose guess was wrong copies the world and plays forward again, all within one frame.
import { tickRateOf } from '../../../kinds/arcade/contract.ts';
import type { SeatInput } from '../../../kinds/world/contract.ts';
import type { WorldRunner } from '../../../kinds/world/runner.ts';
import { Found } from '../../check/finding.ts';
import { botPlayers, play, setupFor, type WorldCheck, type WorldPlayers } from './play.ts';

const ROLLBACK_MS = 300;
const FRAME_MS = 1000 / 60;
const SECONDS = 20;
/** Of these tries at one stretch, the quickest counts: the others met the compiler, or another program. */
const TRIES = 3;
/** A stretch that seems too slow gets this many, so that a busy machine fails no sound game. */
const MOST_TRIES = 12;

export interface RollbackCost {
  readonly copyMs: number;
  readonly tickMs: number;
  /** Of one copy and 300 ms of ticks. */
  readonly totalMs: number;
}

function timed(from: WorldRunner, inputs: readonly (readonly SeatInput[])[]): RollbackCost {
  const began = performance.now();
  const copy = from.clone();
  const copyMs = performance.now() - began;
  for (const each of inputs) if (!copy.game.over) copy.step(each);
  const totalMs = performance.now() - began;
  return { copyMs, tickMs: (totalMs - copyMs) / inputs.length, totalMs };
}

function quickest(from: WorldRunner, inputs: readonly (readonly SeatInput[])[]): RollbackCost {
  let best = timed(from, inputs);
  for (let tries = 1; tries < (best.totalMs > FRAME_MS / 4 ? MOST_TRIES : TRIES); tries++) {
    const next = timed(from, inputs);
    if (next.totalMs < best.totalMs) best = next;
  }
  return best;
}

/** What going back 300 ms costs in each such stretch of a match with every seat taken, the dearest last. */
export function rollbackCosts(check: WorldCheck, seconds: number): RollbackCost[] {
  const ticks = Math.ceil((ROLLBACK_MS * tickRateOf(check.Game)) / 1000);
  const costs: RollbackCost[] = [];
  let inputs: (readonly SeatInput[])[] = [];
  let from: WorldRunner | undefined;
  const players: WorldPlayers = (runner, setup) => {
    const press = botPlayers(3)(runner, setup);
    return () => inputs[inputs.push(press()) - 1];
  };
  play(check, {
    setup: setupFor(check.Game.seats[1], 1),
    players,
    seconds,
    watch(runner): undefined {
      if (runner.tick % ticks !== 0 && !runner.game.over) return;
      if (from) costs.push(quickest(from, inputs));
      [from, inputs] = [runner.clone(), []];
    },
  });
  return costs.sort((one, other) => one.totalMs - other.totalMs);
}

export function trySpeed(check: WorldCheck): void {
  const costs = rollbackCosts(check, SECONDS * check.effort);
  const { copyMs, tickMs, totalMs } = costs[costs.length - 1];
  const cost = `With ${check.Game.seats[1]} seats, a copy takes ${copyMs.toFixed(3)} ms and a tick ${tickMs.toFixed(3)} ms, so going back ${ROLLBACK_MS} ms takes at most ${totalMs.toFixed(2)} ms`;
  if (totalMs <= FRAME_MS) check.remark(`${cost} of a frame's ${FRAME_MS.toFixed(1)}.`);
  else
    throw new Found(
      'slow',
      `${cost}, which is more than a frame.`,
      'Do less in update, and keep large grids in typed arrays, which are quick to copy.',
    );
}
