import { LEFT, type Renderer, type Sprite, UP, type View } from 'coinop';
import { drawHud, drawMeter, drawPhaseBanner, dx, HUD_HEIGHT, HUD_WORDS } from 'coinop/kit';
import {
  BADGER,
  BLOSSOM,
  BURROW,
  CARROT,
  COLORS,
  FIELD_TOP,
  LIFE,
  LILY,
  LOGS,
  placeOf,
  RABBIT,
  RABBIT_AT_HOME,
  RABBIT_AWAY,
  RABBIT_SIDE,
  SIZE,
  TRAFFIC,
  TREES,
} from './art.ts';
import type Hopper from './index.ts';
import { isRiver, type Lane, leftOf, START_ROW, sinking, TILE, VERGE_ROW, WIDTH } from './lanes.ts';
import { BURROWS, HOP_TICKS, type Rabbit } from './rabbit.ts';

const CLOCK_TOP = FIELD_TOP + (START_ROW + 1) * TILE;
const HOP_HEIGHT = 4;
const CENTERED = { centered: true };

export function drawHopper(game: Hopper, r: Renderer, view: View): void {
  const time = game.over ? game.time : game.time - 1 + view.blend;
  r.clear(COLORS.wood);
  for (let row = 1; row < VERGE_ROW; row++) r.rect(0, topOf(row), WIDTH, TILE, COLORS.water[row % 2]);
  drawRoad(r);
  drawBurrows(game, r);
  drawRipples(game, r, view.reducedMotion ? 0 : time);
  const { carrot, lanes } = game;
  if (carrot && game.fate !== 'home') r.sprite(CARROT, carrot.x, placeOf(carrot).y, CENTERED);
  for (const [row, lane] of lanes.entries()) if (isRiver(row)) drawFloats(r, lane, row, time);
  drawRabbit(game, r, view.blend);
  for (const [row, lane] of lanes.entries()) drawTraffic(r, lane, row, time);

  r.rect(0, CLOCK_TOP, WIDTH, SIZE[1] - CLOCK_TOP, COLORS.dark);
  const color = game.isHurried ? COLORS.alarm : COLORS.sun;
  r.text(HUD_WORDS.time, 4, CLOCK_TOP + 3, { color, size: 6, maxWidth: 30 });
  drawMeter(r, 37, CLOCK_TOP + 4, WIDTH - 60, 4, game.timeShare, color);
  r.text(Math.ceil(game.ticksLeft / 30), WIDTH - 4, CLOCK_TOP + 2, { align: 'right' });
  drawHud(r, {
    score: game.score,
    level: game.level,
    lives: game.lives.left,
    lifeIcon: LIFE,
    width: WIDTH,
    accent: COLORS.carrot,
    background: COLORS.dark,
  });
  drawPhaseBanner(r, game, { size: SIZE, color: COLORS.sun });
}

function topOf(row: number): number {
  return FIELD_TOP + row * TILE;
}

function drawRipples({ lanes }: Hopper, r: Renderer, time: number): void {
  r.alpha(0.3);
  for (let row = 1; row < VERGE_ROW; row++) {
    for (let ripple = 0; ripple < 7; ripple++) {
      const along = (ripple * 29 + row * 53 + lanes[row].speed * time * 0.6) % (WIDTH + 8);
      r.rect(
        along < 0 ? along + WIDTH : along - 8,
        topOf(row) + 2 + ((ripple * 5) % 10),
        4 + (ripple % 3),
        1,
        COLORS.foam,
      );
    }
  }
  r.alpha();
}

function drawRoad(r: Renderer): void {
  r.rect(0, topOf(VERGE_ROW + 1), WIDTH, (START_ROW - VERGE_ROW - 1) * TILE, COLORS.road);
  r.alpha(0.45);
  for (let row = VERGE_ROW + 2; row < START_ROW; row++) {
    for (let x = 3; x < WIDTH; x += TILE) r.rect(x, topOf(row) - 0.5, 7, 1, COLORS.kerb);
  }
  r.alpha();
  for (const row of [VERGE_ROW, START_ROW]) {
    r.rect(0, topOf(row), WIDTH, TILE, COLORS.grass);
    for (let tuft = 0; tuft < 26; tuft++) {
      const [x, y] = [tuft * 7 + ((tuft * row) % 4), topOf(row) + 3 + ((tuft * tuft * 3 + row) % 8)];
      if (tuft % 5 === 2) r.rect(x, y, 2, 2, tuft % 2 === 0 ? COLORS.sun : COLORS.fur);
      else r.polygon([x, y + 2, x, y - 1, x + 1.5, y + 1, x + 3, y - 1, x + 3, y + 2], COLORS.blade);
    }
  }
  r.rect(0, topOf(VERGE_ROW), WIDTH, 2, COLORS.bank);
  r.rect(0, topOf(VERGE_ROW + 1) - 1, WIDTH, 1, COLORS.kerb);
  r.rect(0, topOf(START_ROW), WIDTH, 1, COLORS.kerb);
}

function drawBurrows({ filled, badger }: Hopper, r: Renderer): void {
  for (let tree = 0; tree < 16; tree++) {
    r.sprite(TREES[(tree * 2) % 3], tree * 12 - 6, HUD_HEIGHT - 1 + ((tree * 3) % 5));
  }
  r.rect(0, topOf(1) - 3, WIDTH, 3, COLORS.bank);
  for (let bush = 0; bush <= BURROWS.length; bush++)
    r.sprite(TREES[3], bush * 2.5 * TILE - 4.5, FIELD_TOP + 1);
  for (const [burrow, x] of BURROWS.entries()) {
    r.sprite(BURROW, x, FIELD_TOP + 7, CENTERED);
    if (filled[burrow]) r.sprite(RABBIT_AT_HOME, x, FIELD_TOP + 7.5, CENTERED);
    else if (burrow === badger) r.sprite(BADGER, x, FIELD_TOP + 8, CENTERED);
  }
}

function drawFloats(r: Renderer, lane: Lane, row: number, time: number): void {
  const y = topOf(row + 0.5);
  for (const mover of lane.movers) {
    const left = leftOf(lane, mover, time);
    if (lane.kind === 'log') {
      r.rect(left + 1, y + 5, lane.length - 3, 1, '#c8f0ff80');
      r.sprite(LOGS[lane.length / TILE], left, y - 5);
      continue;
    }
    const sunk = sinking(mover, time);
    for (let x = left + TILE / 2; x < left + lane.length; x += TILE) {
      r.alpha(sunk < 1 ? 1 - 0.3 * sunk : 0.18);
      r.sprite(LILY, x, y, { centered: true, scale: 1 - 0.4 * sunk });
      if (sunk > 0) r.circle(x, y, 6, COLORS.foam, 0.6);
      r.alpha();
      if (mover.dive === undefined) r.sprite(BLOSSOM, x - 5, y - 6);
    }
  }
}

function drawTraffic(r: Renderer, lane: Lane, row: number, time: number): void {
  const looks = TRAFFIC[lane.kind];
  if (!looks) return;
  const style = { centered: true, flipX: lane.speed < 0 };
  for (const [index, mover] of lane.movers.entries()) {
    const look = looks[(lane.kind === 'fox' ? Math.floor(Math.abs(time) / 6) : index + row) % looks.length];
    const [x, y] = [leftOf(lane, mover, time) + lane.length / 2, topOf(row + 0.5)];
    r.alpha(0.25);
    r.sprite(look, x + 1, y + 1, { ...style, tint: COLORS.dark });
    r.alpha();
    r.sprite(look, x, y, style);
  }
}

function drawRabbit({ rabbit, before, fate, phase, fall, carrot }: Hopper, r: Renderer, blend: number): void {
  if (fate === 'home') return;
  const between = (from: number, to: number): number => from + (to - from) * blend;
  const { x, y } = placeOf({ x: between(before.x, rabbit.x), row: between(before.row, rabbit.row) });
  if (phase === 'lost') {
    const isWet = isRiver(rabbit.row);
    r.alpha(1 - fall);
    if (isWet) r.circle(x, y, 4 + 10 * fall, COLORS.foam, 1);
    r.sprite(RABBIT, x, y, { centered: true, scale: isWet ? 1 - fall : 1, angle: 7 * fall });
    r.alpha();
    return;
  }
  const isHopping = rabbit.airborne > 0 || before.airborne > 0;
  const lift = isHopping ? Math.sin((Math.PI * (rabbit.airborne + 1 - blend)) / HOP_TICKS) : 0;
  r.rect(x - 4, y + 4, 8, 2, '#00000040');
  const top = y - 1 - HOP_HEIGHT * lift;
  r.sprite(poseOf(rabbit), x, top, { centered: true, flipX: rabbit.heading === LEFT, scale: 1 + 0.2 * lift });
  if (!carrot) r.sprite(CARROT, x + 1, top - 2, { scale: 0.8 });
}

function poseOf({ heading, row }: Rabbit): Sprite {
  if (dx(heading) !== 0) return RABBIT_SIDE;
  return heading === UP && row !== START_ROW ? RABBIT_AWAY : RABBIT;
}
