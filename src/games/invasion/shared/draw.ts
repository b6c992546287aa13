import type { Renderer, View } from 'coinop';
import { type Body, drawnAt, drawStars, type Point } from 'coinop/kit';
import { BOMB, CAPSULES, COLORS, INVADERS, SEEKER } from './art.ts';
import { GROUND_Y, HEIGHT, SHIELD_TOP, SIZE, WIDTH } from './field.ts';
import type { Fleet } from './fleet.ts';
import type { PrizeKind } from './prizes.ts';
import type { Shields } from './shields.ts';

const CENTERED = { centered: true };
/** The skyline's heights, at even steps from left to right. */
const HILLS = [14, 26, 19, 34, 22, 12, 20, 9, 17, 30, 38, 24, 15, 23, 12];
const SKYLINE = HILLS.flatMap((height, step) => [(step * WIDTH) / (HILLS.length - 1), GROUND_Y - height]);
const FLY_IN_DISTANCE = 130;
const PIXELS_PER_WINGBEAT = 7;

export function drawScenery(r: Renderer, time: number): void {
  r.clear(COLORS.sky);
  r.alpha(0.4);
  for (const top of [130, 160, 185]) r.rect(0, top, WIDTH, GROUND_Y - top, COLORS.glow);
  r.alpha();
  drawStars(r, SIZE, { x: 0, y: time * 0.08 });
  r.circle(176, 140, 19, COLORS.hills);
  r.circle(171, 136, 16, COLORS.glow);
  r.polygon([...SKYLINE, WIDTH, GROUND_Y, 0, GROUND_Y], COLORS.hills);
  r.rect(0, GROUND_Y, WIDTH, HEIGHT - GROUND_Y, COLORS.glow);
  r.rect(0, GROUND_Y, WIDTH, 2, COLORS.ground);
}

export function drawShields(r: Renderer, shields: Shields): void {
  for (const { x, y, width, height } of shields.blocks) {
    const color = y < SHIELD_TOP + 3 * height ? COLORS.shield : COLORS.shieldShade;
    r.rect(x - width / 2, y - height / 2, width, height, color);
  }
}

/** How far above its place something is drawn while it flies in. `arrival` runs from 0 to 1. */
export function liftOf(view: View, arrival: number): number {
  const away = 1 - arrival;
  return view.reducedMotion ? 0 : FLY_IN_DISTANCE * away * away * away;
}

export function drawFleet(r: Renderer, view: View, fleet: Fleet, arrival: number): void {
  const lift = liftOf(view, arrival);
  const pose = Math.floor(fleet.flown / PIXELS_PER_WINGBEAT) % 2;
  for (const invader of fleet.invaders) {
    const { x, y } = drawnAt(invader, view.blend);
    r.sprite(INVADERS[invader.species][invader.armoured ? 'armoured' : 'plain'][pose], x, y - lift, CENTERED);
  }
}

export function drawShot(r: Renderer, { x, y }: Point, color: string, isLance: boolean): void {
  r.rect(x - 1, y - 3, 2, 6, color);
  r.alpha(0.35);
  r.rect(x - 1, y + 3, 2, isLance ? 14 : 5, color);
  r.alpha();
}

export function drawFalling(
  r: Renderer,
  view: View,
  bombs: readonly Body[],
  capsules: readonly (Body & { readonly kind: PrizeKind })[],
): void {
  for (const bomb of bombs) {
    const { x, y } = drawnAt(bomb, view.blend);
    r.sprite(bomb.vx === 0 ? BOMB : SEEKER, x, y, CENTERED);
  }
  for (const capsule of capsules) {
    const { x, y } = drawnAt(capsule, view.blend);
    r.sprite(CAPSULES[capsule.kind], x, y, CENTERED);
  }
}
