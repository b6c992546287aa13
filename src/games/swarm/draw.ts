import { type Renderer, Rng, type Sprite, type View } from 'coinop';
import { drawBanner, drawHud, drawnAt, HUD_WORDS, withNumber } from 'coinop/kit';
import {
  BARN,
  CLOUD,
  COLORS,
  CROWNED_QUEEN,
  HORNETS,
  LIFE,
  PARACHUTE,
  PLANE,
  STING,
  TREE,
  WINGMAN,
} from './art.ts';
import { HEIGHT, SIZE, WIDTH } from './field.ts';
import { type Sortie, WINGMAN_GAP } from './sortie.ts';
import { TEXT } from './words.ts';

const FIELD_HEIGHT = 48;
const GROUND_SPEED = 0.45;
const RIVER_STEP = 12;
const CLOUDS = [
  { x: 26, y: 0 },
  { x: 190, y: 150 },
  { x: 96, y: 290 },
];
const CLOUD_LAP = 430;
const WINGBEAT_TICKS = 12;
/** As large as the formation has room for. */
const HORNET_SCALE = 1.35;
/** The land is veiled, so that whatever flies stands out from it. */
const HAZE = 0.62;
const BANK_RADIANS = 0.07;

export function drawSortie(r: Renderer, view: View, sortie: Sortie): void {
  const { score, level, lives, waves, hive } = sortie;
  const time = view.reducedMotion ? 0 : sortie.tick + view.blend;
  drawFarmland(r, time * GROUND_SPEED);
  drawClouds(r, time);
  r.alpha(HAZE);
  r.rect(0, 0, WIDTH, HEIGHT, COLORS.shadow);
  r.alpha();
  for (const hornet of hive.flying) {
    const { x, y } = drawnAt(hornet, view.blend);
    const poses = hornet.armoured ? CROWNED_QUEEN : HORNETS[hornet.caste];
    const angle = hornet.state === 'posted' ? 0 : Math.atan2(-hornet.vx, hornet.vy);
    const pose = poses[Math.floor(sortie.tick / WINGBEAT_TICKS + hornet.squad) % 2];
    r.sprite(pose, x, y, { centered: true, angle, scale: HORNET_SCALE });
  }
  drawShots(r, view, sortie);
  if (sortie.ending === 0) drawPlanes(r, view, sortie);
  r.effects();
  const fields = [{ label: HUD_WORDS.wave, value: level }];
  const look = { width: WIDTH, accent: COLORS.accent, background: COLORS.hud };
  drawHud(r, { score, fields, lives: lives.left, lifeIcon: LIFE, ...look });
  if (!waves.resting) return;
  const style = { size: SIZE, color: COLORS.drone };
  if (hive.isFlyPast) drawBanner(r, TEXT.flyPast, { ...style, detail: TEXT.harmless });
  else drawBanner(r, withNumber(HUD_WORDS.wave, level), style);
}

/** Draws something with its shadow on the ground below. */
function drawAloft(
  r: Renderer,
  sprite: Sprite,
  x: number,
  y: number,
  angle: number,
  alpha: number = 1,
): void {
  r.alpha(0.3);
  r.sprite(sprite, x + 5, y + 9, { centered: true, angle, scale: 0.75, tint: COLORS.shadow });
  r.alpha(alpha);
  r.sprite(sprite, x, y, { centered: true, angle });
  r.alpha();
}

function drawFarmland(r: Renderer, flown: number): void {
  r.clear(COLORS.hedge);
  const first = Math.floor(-flown / FIELD_HEIGHT);
  for (let strip = first; strip <= first + HEIGHT / FIELD_HEIGHT; strip++) {
    const rng = new Rng(strip);
    const top = strip * FIELD_HEIGHT + flown;
    for (let left = -rng.int(30); left < WIDTH; ) {
      const width = rng.between(40, 80);
      r.rect(left, top, width - 2, FIELD_HEIGHT - 2, rng.pick(COLORS.fields));
      if (rng.chance(0.5)) {
        for (let y = 4; y < FIELD_HEIGHT - 4; y += 7) r.rect(left + 2, top + y, width - 6, 2, COLORS.furrow);
      } else {
        for (let tree = 0; tree < 3; tree++) r.sprite(TREE, left + rng.int(width - 10), top + rng.int(26));
        if (rng.chance(0.4)) r.sprite(BARN, left + 5, top + 35);
      }
      left += width;
    }
  }
  drawRiver(r, flown, 11, COLORS.bank);
  drawRiver(r, flown, 8, COLORS.river);
}

function drawRiver(r: Renderer, flown: number, halfWidth: number, color: string): void {
  const leftBank: number[] = [];
  const rightBank: number[] = [];
  for (let y = (flown % RIVER_STEP) - RIVER_STEP; y < HEIGHT + RIVER_STEP; y += RIVER_STEP) {
    const x = WIDTH / 2 + 70 * Math.sin((y - flown) / 130) + 16 * Math.sin((y - flown) / 37);
    leftBank.push(x - halfWidth, y);
    rightBank.unshift(x + halfWidth, y);
  }
  r.polygon([...leftBank, ...rightBank], color);
}

function drawClouds(r: Renderer, time: number): void {
  r.alpha(0.16);
  for (const cloud of CLOUDS) {
    const y = ((cloud.y + time) % CLOUD_LAP) - 50;
    r.sprite(CLOUD, cloud.x, y, { centered: true, scale: 3, flipX: cloud.x > WIDTH / 2 });
  }
  r.alpha();
}

function drawShots(r: Renderer, view: View, { bullets, stings, parachutes }: Sortie): void {
  for (const bullet of bullets) {
    const { x, y } = drawnAt(bullet, view.blend);
    r.rect(x - 1, y - 4, 2, 7, COLORS.bullet);
    r.rect(x - 0.5, y + 3, 1, 7, COLORS.drone);
  }
  for (const parachute of parachutes) {
    const { x, y } = drawnAt(parachute, view.blend);
    drawAloft(r, PARACHUTE, x, y, Math.sin(y / 12) / 4);
  }
  for (const sting of stings) {
    const { x, y } = drawnAt(sting, view.blend);
    r.sprite(STING, x, y, { centered: true, scale: HORNET_SCALE });
  }
}

function drawPlanes(r: Renderer, view: View, { plane, lives, hasWingman, tick }: Sortie): void {
  const { x, y } = drawnAt(plane, view.blend);
  const blade = view.reducedMotion ? 4 : 3.5 + Math.sin(tick * 1.3);
  for (const [place, sprite] of (hasWingman ? [PLANE, WINGMAN] : [PLANE]).entries()) {
    const middle = x + place * WINGMAN_GAP;
    drawAloft(r, sprite, middle, y, plane.vx * BANK_RADIANS, lives.alpha);
    r.rect(middle + plane.vx / 2 - blade, y - 7, 2 * blade, 1, '#ffffffaa');
  }
  if (lives.safe > 0) r.circle(x, y, 12, COLORS.wing, 1);
}
