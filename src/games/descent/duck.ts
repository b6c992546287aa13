// How the duck moves. The rules, the bot and the tests all use this.
import { A } from 'coinop';
import type { Box } from 'coinop/kit';
import { approach, type Body, body, clamp, dx, extend, standStill } from 'coinop/kit';
import { DUCK, WALL, WIDTH } from './field.ts';
import type { Ledge } from './well.ts';

export const UMBRELLA_TICKS = 50;
export const BELT_SPEED = 0.6;
export const CRUMBLE_TICKS = 30;
const RUN_SPEED = 1.8;

const GRIP = 0.4;
const GRAVITY = 0.15;
const FALL_SPEED = 3.8;
const GLIDE_SPEED = 0.55;
const UMBRELLA_DRAG = 0.6;
const UMBRELLA_RECOVERY = 2;
/** Too weak to reach the floor above. */
const SPRING_SPEED = 2.7;
/** Spikes count as this much narrower at each end than they look. */
const SPIKE_MERCY = 4;

/** `y` is the height of its feet. */
export interface Duck extends Body {
  ledge: Ledge | null;
  facing: number;
  gliding: boolean;
  /** Ticks of gliding left. */
  umbrella: number;
}

export function duckOn(ledge: Ledge): Duck {
  return extend(body(ledge.x, ledge.y), { ledge, facing: 1, gliding: false, umbrella: UMBRELLA_TICKS });
}

export function boxOf({ x, y, fromX, fromY }: Duck): Box {
  const { width, height } = DUCK;
  return { x, y: y - height / 2, fromX, fromY: fromY - height / 2, width, height };
}

function bears({ kind, x, width, trodden }: Ledge, at: number): boolean {
  if (kind === 'crumbling' && trodden >= CRUMBLE_TICKS) return false;
  return Math.abs(at - x) < (width + DUCK.width) / 2 - (kind === 'spikes' ? SPIKE_MERCY : 0);
}

/** The first ledge that the duck's feet came down through on its latest move. Ledges are in order of height. */
function ledgeCrossed({ x, y, fromX, fromY }: Body, ledges: readonly Ledge[]): Ledge | undefined {
  return ledges.find(
    (ledge) =>
      fromY < ledge.y &&
      y >= ledge.y &&
      bears(ledge, fromX + ((x - fromX) * (ledge.y - fromY)) / (y - fromY)),
  );
}

/** Plays one tick of the duck's motion. Returns the ledge that it has just landed on, if any. */
export function waddle(duck: Duck, mask: number, ledges: readonly Ledge[]): Ledge | undefined {
  const belt = duck.ledge?.kind === 'belt' ? duck.ledge.heading * BELT_SPEED : 0;
  standStill(duck);
  duck.facing = dx(mask) || duck.facing;
  duck.vx = approach(duck.vx, dx(mask) * RUN_SPEED, GRIP);
  duck.x = clamp(duck.x + duck.vx + belt, WALL + DUCK.width / 2, WIDTH - WALL - DUCK.width / 2);
  if (duck.ledge && !bears(duck.ledge, duck.x)) duck.ledge = null;
  duck.gliding = !duck.ledge && (mask & A) !== 0 && duck.umbrella > 0 && duck.vy >= 0;
  if (duck.ledge) {
    duck.umbrella = Math.min(UMBRELLA_TICKS, duck.umbrella + UMBRELLA_RECOVERY);
    return undefined;
  }
  if (duck.gliding) duck.umbrella--;
  duck.vy = duck.gliding
    ? approach(duck.vy, GLIDE_SPEED, UMBRELLA_DRAG)
    : approach(duck.vy, FALL_SPEED, GRAVITY);
  duck.y += duck.vy;
  const ledge = ledgeCrossed(duck, ledges);
  if (!ledge) return undefined;
  duck.y = ledge.y;
  duck.vy = ledge.kind === 'spring' ? -SPRING_SPEED : 0;
  duck.ledge = ledge.kind === 'spring' ? null : ledge;
  duck.gliding = false;
  return ledge;
}
