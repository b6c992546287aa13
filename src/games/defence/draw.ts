import type { Renderer, Sprite, View } from 'coinop';
import {
  drawBanner,
  drawGradient,
  drawHud,
  drawnAt,
  drawStars,
  HUD_WORDS,
  type Point,
  withNumber,
} from 'coinop/kit';
import * as art from './art.ts';
import { BLOOM_TICKS, type Bloom, opening, reachOf } from './fireworks.ts';
import { CLOSE_CALL_Y, type Night } from './night.ts';
import type { Raider } from './raiders.ts';
import { HEIGHT, QUAY_Y, SIZE, towerFor, WIDTH } from './town.ts';
import { TEXT } from './words.ts';

const { COLORS, BLOOM_COLORS } = art;
const CENTERED = { centered: true };
const SEA_Y = QUAY_Y + 5;
const MOUNTAIN = [20, QUAY_Y, 58, 216, 84, 178, 100, 178, 128, 218, 176, QUAY_Y];
const SNOW = [74, 193, 84, 178, 100, 178, 110, 193, 102, 189, 97, 196, 91, 188, 85, 196, 81, 189];
const HILLS = [
  0,
  222,
  18,
  216,
  44,
  232,
  76,
  238,
  112,
  234,
  150,
  226,
  180,
  212,
  WIDTH,
  218,
  WIDTH,
  QUAY_Y,
  0,
  QUAY_Y,
];
const CLOUDS = [
  [150, 70, 48],
  [8, 104, 56],
  [118, 146, 64],
  [30, 204, 50],
  [112, 212, 40],
];
const ROCKETS_PER_ROW = 5;

export function drawNight(r: Renderer, view: View, night: Night): void {
  const time = view.reducedMotion ? 0 : night.tick + view.blend;
  drawBackdrop(r);
  drawTown(r, night, time);
  for (const raider of night.raiders) drawRaider(r, raider, drawnAt(raider, view.blend), time);
  for (const rocket of night.rockets) {
    const { x, y } = drawnAt(rocket, view.blend);
    r.line(rocket.origin.x, rocket.origin.y, x, y, `${COLORS.rocket}30`);
    r.line(x - 2 * rocket.vx, y - 2 * rocket.vy, x, y, COLORS.rocket);
    r.circle(x, y, 1.5, '#ffffff');
    r.circle(rocket.goal.x, rocket.goal.y, 2, COLORS.rocket, 0.7);
  }
  for (const bloom of night.blooms) drawBloom(r, bloom, view.blend);
  drawSight(r, drawnAt(night.sight.place, view.blend));
  r.effects();
  drawStatus(r, night);
}

function drawBackdrop(r: Renderer): void {
  r.clear(COLORS.sea[1]);
  drawGradient(r, [WIDTH, QUAY_Y], COLORS.sky);
  drawStars(r, [WIDTH, 200], { x: 0, y: 0 });
  r.sprite(art.MOON, 164, 52);
  r.alpha(0.35);
  for (const [x, y, width] of CLOUDS) {
    r.rect(x, y, width, 3, COLORS.snow);
    r.rect(x + width / 5, y - 3, width / 2, 3, COLORS.snow);
  }
  r.alpha();
  for (let x = 0; x < WIDTH; x += 6) r.rect(x + 1, CLOSE_CALL_Y, 3, 1, `${COLORS.lamp}28`);
  r.polygon(MOUNTAIN, COLORS.mountain);
  r.polygon(SNOW, COLORS.snow);
  r.polygon(HILLS, COLORS.hills);
  r.rect(0, SEA_Y, WIDTH, 9, COLORS.sea[0]);
  r.rect(0, QUAY_Y, WIDTH, SEA_Y - QUAY_Y, COLORS.quayShade);
  for (let x = 0; x < WIDTH; x += 8) r.rect(x, QUAY_Y, 7, 3, COLORS.quay);
}

/** A light's broken reflection in the harbour. */
function drawShimmer(r: Renderer, x: number, width: number, color: string, time: number): void {
  for (let y = SEA_Y + 2; y < HEIGHT; y += 3) {
    const span = width * (1 - (y - SEA_Y) / 34);
    r.rect(x - span / 2 + 2 * Math.sin(time / 22 + y + x), y, span, 1, color);
  }
}

function drawTown(r: Renderer, { houses, towers, blooms, sight }: Night, time: number): void {
  const stand = (sprite: Sprite, x: number): void =>
    r.sprite(sprite, x - sprite.rows[0].length / 2, QUAY_Y - sprite.rows.length);
  for (const bloom of blooms) {
    drawShimmer(
      r,
      bloom.x,
      1.6 * reachOf(bloom),
      `${BLOOM_COLORS[bloom.look % BLOOM_COLORS.length]}50`,
      time,
    );
  }
  for (const [index, { x, standing }] of houses.entries()) {
    if (standing) {
      r.circle(x, QUAY_Y - 6, 13, `${COLORS.lamp}14`);
      drawShimmer(r, x, 11, `${COLORS.lamp}60`, time);
    }
    stand(standing ? art.HOUSES[index] : art.RUIN, x);
  }
  for (const { x, standing, rockets } of towers) {
    stand(standing ? art.TOWER : art.RUIN, x);
    for (let spare = 0; spare < rockets; spare++) {
      const row = Math.floor(spare / ROCKETS_PER_ROW);
      r.sprite(art.SPARE_ROCKET, x - 9.5 + 4 * (spare % ROCKETS_PER_ROW), SEA_Y + 3 + 7 * row);
    }
  }
  for (const { x, standing } of [...houses, ...towers]) {
    for (let puff = 0; puff < 3 && !standing; puff++) {
      const rise = (time / 110 + puff / 3 + x / 50) % 1;
      r.alpha(0.4 * (1 - rise));
      r.circle(x + 6 * rise * rise, QUAY_Y - 5 - 22 * rise, 1.5 + 3 * rise, '#a8a0b8');
    }
  }
  r.alpha();
  const next = towerFor(towers, sight.place);
  if (next) r.polygon([next.x - 3, next.y - 5, next.x, next.y - 9, next.x + 3, next.y - 5], COLORS.rocket);
}

function drawRaider(
  r: Renderer,
  { kind, origin, vx, vy, speed }: Raider,
  { x, y }: Point,
  time: number,
): void {
  if (kind === 'lantern') {
    r.circle(x, y - 1, 9, `${COLORS.lamp}28`);
    r.sprite(art.LANTERN, x, y + Math.sin(time / 20), CENTERED);
  } else if (kind === 'wisp') {
    r.sprite(art.WISP[Math.floor(time / 12) % 2], x, y - 1, CENTERED);
  } else if (kind === 'drake') {
    const heading = Math.sign(vx);
    for (let coil = 6; coil > 0; coil--) {
      const sway = Math.min(coil, 3) * Math.sin(time / 9 - coil);
      r.sprite(art.DRAKE_COIL, x - heading * (coil * 3.4 - 1), y + sway, {
        centered: true,
        scale: 1.3 - coil / 12,
      });
    }
    r.sprite(art.DRAKE_HEAD, x + heading * 4, y - 1, { centered: true, flipX: heading < 0 });
  } else {
    const back = (length: number): number[] => [x - (vx / speed) * length, y - (vy / speed) * length];
    r.line(origin.x, origin.y, x, y, `${COLORS.ember}48`);
    r.polygon([x - 2.2, y, ...back(15 + 2 * Math.sin(time / 4 + origin.x)), x + 2.2, y], COLORS.ember);
    r.circle(x, y, 2.5, COLORS.ember);
    r.circle(x, y, 1.4, COLORS.moon);
    if (kind === 'cluster') r.sprite(art.CLUSTER, x, y, { centered: true, angle: time / 20 });
  }
}

/** The faint disc is exactly as far as it harms. The sparks hang on a little, and fade. */
function drawBloom(r: Renderer, bloom: Bloom, blend: number): void {
  const { x, y, look, fullRadius } = bloom;
  const age = bloom.age + blend;
  const [outer, inner] = [look, look + 1].map((index) => BLOOM_COLORS[index % BLOOM_COLORS.length]);
  const radius = fullRadius * opening(age);
  const rays = 12 + 2 * (look % 3);
  const droop = (age * age) / 1400;
  r.circle(x, y, Math.max(0, reachOf({ ...bloom, age })), `${outer}30`);
  r.alpha(Math.min(1, (BLOOM_TICKS - age) / 16));
  for (let ray = 0; ray < rays; ray++) {
    const at = (share: number, twist: number): [number, number] => {
      const angle = (2 * Math.PI * (ray + twist)) / rays + look;
      return [x + Math.cos(angle) * radius * share, y + Math.sin(angle) * radius * share + droop * share];
    };
    r.line(...at(0.45 + age / 160, 0), ...at(0.97, 0), outer, 1);
    const [tipX, tipY] = at(1, 0);
    r.rect(tipX - 0.75, tipY - 0.75, 1.5, 1.5, '#ffffff');
    r.line(...at(0.2 + age / 220, 0.5), ...at(0.6, 0.5), inner, 1);
  }
  r.alpha();
}

function drawSight(r: Renderer, { x, y }: Point): void {
  for (const side of [-1, 1]) {
    r.line(x + 2 * side, y, x + 6 * side, y, '#ffffff');
    r.line(x, y + 2 * side, x, y + 6 * side, '#ffffff');
  }
}

function drawStatus(r: Renderer, { score, level, waves, bonus, rocketsLeft }: Night): void {
  const fields = [
    { label: HUD_WORDS.wave, value: level },
    { label: TEXT.rockets, value: rocketsLeft, color: rocketsLeft > 5 ? COLORS.rocket : COLORS.ember },
  ];
  drawHud(r, { score, fields, width: WIDTH, accent: COLORS.accent });
  if (!waves.resting) return;
  const detail = bonus > 0 ? withNumber(HUD_WORDS.bonus, `+${bonus}`) : undefined;
  drawBanner(r, withNumber(HUD_WORDS.wave, level), { size: SIZE, y: 110, detail, color: COLORS.lamp });
}
