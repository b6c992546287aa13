// The best bot thinks a chase through before it commits to one, and so keeps out of corners.

import { A, B, DOWN, LEFT, RIGHT, UP } from 'coinop';
import { cloneState, neighbour, stepsBetween } from 'coinop/kit';
import type { Heist } from './heist.ts';
import { decide } from './instinct.ts';
import { HOLE, isSolid } from './roofs.ts';

const AHEAD_TICKS = 66;
/** It follows only the start of a plan, while there is still time to think again. */
const FOLLOWED_TICKS = 24;
/** Guards that are farther than this, in cells, are not worth the thought. */
const WARY_STEPS = 9;
/** What it may do first, in place of its instinct: a button, and how many times. Instinct itself comes first. */
const OPENINGS = [
  { button: 0, times: 0 },
  ...[A, B].map((button) => ({ button, times: 1 })),
  ...[2, 5, 9].flatMap((times) => [UP, DOWN, LEFT, RIGHT, 0].map((button) => ({ button, times }))),
];
/** Standing still for a turn lasts as long as a step. */
const STEP_TICKS = 6;

interface Plan {
  /** A mask for each tick that she lives. */
  readonly masks: number[];
  readonly isSafe: boolean;
}

/** Whether the fox is on a cell, and free to choose. */
export function isFree({ playing, fox, digging }: Heist): boolean {
  return playing && fox.progress === 0 && digging === 0;
}

export function isChased({ map, fox, guards }: Heist): boolean {
  return guards.some(({ nearest }) => stepsBetween(map, nearest, fox.cell) <= WARY_STEPS);
}

function isInPit({ map, fox }: Heist): boolean {
  return map.cells[fox.cell] === HOLE && isSolid(map, neighbour(map, fox.cell, DOWN));
}

/** A copy to try things on. Nothing shows when a sentry's shift ends, so the copy does not know. */
function imagine(game: Heist): Heist {
  const copy = cloneState(game, new Map([game.plans, game.plan].map((fixed) => [fixed, fixed])));
  for (const guard of copy.guards) guard.age = 0;
  return copy;
}

function tryOut(real: Heist, lantern: number, { button, times }: (typeof OPENINGS)[number]): Plan {
  const game = imagine(real);
  const aim = { cell: lantern };
  const masks: number[] = [];
  let turns = 0;
  while (masks.length < AHEAD_TICKS && game.playing && !isInPit(game)) {
    const isStill = button === 0 && masks.length < times * STEP_TICKS;
    let mask = 0;
    if (isFree(game) && !isStill) {
      const wish = button !== 0 && turns++ < times ? button : decide(game, aim, false);
      mask = wish & ~(masks.at(-1) ?? 0);
    }
    masks.push(mask);
    game.update(mask);
  }
  return { masks, isSafe: game.phase !== 'lost' && !isInPit(game) };
}

/** The masks to play next: those of the first opening that keeps her safe, or else of the one that lasts longest. */
export function planAhead(game: Heist, lantern: number): number[] {
  let best: number[] = [];
  for (const opening of OPENINGS) {
    const { masks, isSafe } = tryOut(game, lantern, opening);
    if (isSafe) return masks.slice(0, Math.max(FOLLOWED_TICKS, opening.times * STEP_TICKS));
    if (masks.length > best.length) best = masks;
  }
  return best.slice(0, Math.ceil(best.length / 3));
}
