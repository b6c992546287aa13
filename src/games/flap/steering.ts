// How the rivals and the bot get about.
import { A, LEFT, RIGHT } from 'coinop';
import { clamp, type Point } from 'coinop/kit';
import { type Bird, CEILING } from './bird.ts';
import { acrossTo, type Ledge, SEA_Y } from './cove.ts';

const BERTH = 4;
const BRAKING_TICKS = 10;
const LOOK_AHEAD_TICKS = 9;
const HIGHEST = CEILING + 12;
const LOWEST = SEA_Y - 20;

/** The nearest ledge that is in the way of going straight up or down to a height. */
function obstacle(bird: Bird, height: number, ledges: readonly Ledge[]): Ledge | undefined {
  let nearest: Ledge | undefined;
  for (const ledge of ledges) {
    const isBetween = (ledge.y - bird.y) * (height - ledge.y) > 0;
    if (!isBetween || Math.abs(acrossTo(bird, ledge)) > (ledge.width + bird.width) / 2 + BERTH) continue;
    if (!nearest || Math.abs(ledge.y - bird.y) < Math.abs(nearest.y - bird.y)) nearest = ledge;
  }
  return nearest;
}

/** The buttons that take a bird towards a place, round any ledge, and clear of the sea and the top of the sky. */
export function steerTo(bird: Bird, goal: Point, ledges: readonly Ledge[]): number {
  let height = clamp(goal.y, HIGHEST, LOWEST);
  let across = acrossTo(bird, goal);
  const ledge = obstacle(bird, height, ledges);
  if (ledge) {
    const middle = acrossTo(bird, ledge);
    const side = -Math.sign(middle - bird.vx * BRAKING_TICKS) || 1;
    across = middle + side * (ledge.width / 2 + bird.width + BERTH);
    if (ledge.y < bird.y) height = ledge.y + 2 * bird.height;
  }
  const push = across - bird.vx * BRAKING_TICKS;
  const steering = Math.abs(push) < 2 ? 0 : push < 0 ? LEFT : RIGHT;
  return steering | (bird.y + bird.vy * LOOK_AHEAD_TICKS > height + 3 ? A : 0);
}
