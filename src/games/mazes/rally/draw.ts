import type { Renderer, Sprite, View } from 'coinop';
import {
  type Area,
  cellAt,
  cellsOf,
  columnOf,
  drawHud,
  drawMeter,
  drawnAt,
  drawPhaseBanner,
  dx,
  dy,
  fitCamera,
  followCamera,
  HUD_HEIGHT,
  rowOf,
} from 'coinop/kit';
import { drawWalls } from '../shared/walls.ts';
import {
  BANDIT_CARS,
  BOULDER,
  BUGGY,
  CACTUS,
  CLOUD,
  COLORS,
  FLAG_FRAMES,
  FUEL_CAN,
  GOLD_FLAG_FRAMES,
  LIFE,
  MESAS,
  SIZE,
} from './art.ts';
import { CAN, FLAG, FLAGS, GOLD_FLAG, ROCK, TILE } from './canyon.ts';
import type { Car } from './cars.ts';
import type Rally from './index.ts';
import { TEXT } from './words.ts';

const [WIDTH, HEIGHT] = SIZE;
const PANEL_TOP = HEIGHT - 56;
const FIELD = { x: 0, y: HUD_HEIGHT, width: WIDTH, height: PANEL_TOP - HUD_HEIGHT };
const RADAR = { x: 63, y: PANEL_TOP + 4, width: 66, height: 50 };
const GAUGE_WIDTH = 52;
const DUST_PUFFS = 3;

export function drawRally(game: Rally, r: Renderer, view: View): void {
  const { map } = game;
  const blend = game.playing ? view.blend : 1;
  r.clear(COLORS.sand);
  const seen = followCamera(r, [map.width * TILE, map.height * TILE], FIELD, drawnAt(game.buggy, blend));
  drawWalls(r, map, MESAS[(game.level - 1) % MESAS.length], TILE, seen);
  drawGround(game, r, seen, view.reducedMotion ? 0 : Math.floor(game.tick / 8) % 2);
  for (const { x, y, thickness } of game.clouds) {
    r.alpha(Math.min(0.9, thickness * 3));
    r.sprite(CLOUD, x, y, { centered: true, scale: 1.4 - 0.6 * thickness, flipX: (x + y) % 2 < 1 });
  }
  r.alpha();
  for (const bandit of game.bandits) drawCar(game, r, bandit, BANDIT_CARS[bandit.kind], blend);
  if (game.phase === 'lost') drawWreck(game, r);
  else drawCar(game, r, game.buggy, BUGGY, blend);
  r.effects();
  r.camera();

  drawDashboard(game, r);
  drawRadar(game, r, seen);
  drawHud(r, {
    score: game.score,
    level: game.level,
    lives: game.lives.left,
    lifeIcon: LIFE,
    width: WIDTH,
    accent: COLORS.trim,
    background: COLORS.panel,
  });
  drawPhaseBanner(r, game, { size: SIZE, y: 56, color: COLORS.gold });
}

function drawGround({ map }: Rally, r: Renderer, seen: Area, frame: number): void {
  const things: Record<string, Sprite> = {
    [FLAG]: FLAG_FRAMES[frame],
    [GOLD_FLAG]: GOLD_FLAG_FRAMES[frame],
    [CAN]: FUEL_CAN,
    [ROCK]: BOULDER,
  };
  for (let row = Math.floor(seen.y / TILE); row * TILE < seen.y + seen.height; row++) {
    for (let column = Math.floor(seen.x / TILE); column * TILE < seen.x + seen.width; column++) {
      const kind = map.cells[cellAt(map, column, row)];
      const [x, y] = [column * TILE, row * TILE];
      const scatter = Math.abs(column * column * 3 + row * 7 + column * row) % 11;
      if (kind === 'x') {
        if (scatter === 2) r.sprite(CACTUS, x + 4, y + 1);
        continue;
      }
      r.rect(x + scatter, y + 3 + (scatter % 4), 4, 1, COLORS.rut);
      r.rect(x + 12 - scatter, y + 10 + (scatter % 3), 2, 1, COLORS.rut);
      if (kind in things) r.sprite(things[kind], x + TILE / 2, y + TILE / 2, { centered: true });
    }
  }
}

function drawCar({ playing, tick }: Rally, r: Renderer, car: Car, frames: Sprite[], blend: number): void {
  const { x, y } = drawnAt(car, blend);
  const isRolling = playing && car.moving;
  for (let puff = 0; isRolling && puff < DUST_PUFFS; puff++) {
    const age = ((tick + blend) / 9 + puff / DUST_PUFFS) % 1;
    const [behind, aside] = [7 + 9 * age, (puff - 1) * 3];
    const [across, down] = [dx(car.heading), dy(car.heading)];
    r.alpha(0.5 * (1 - age));
    r.circle(
      x - across * behind + down * aside,
      y - down * behind + across * aside,
      1 + 2 * age,
      COLORS.smoke,
    );
  }
  const sprite = frames[isRolling ? (tick >> 1) % 2 : 0];
  const style = { centered: true, angle: car.angle };
  r.alpha(0.3);
  r.sprite(sprite, x + 1, y + 1.5, { ...style, tint: COLORS.shadow });
  r.alpha();
  r.sprite(sprite, x, y, style);
}

function drawWreck({ buggy, fall, fuel }: Rally, r: Renderer): void {
  const tint = fuel > 0 ? COLORS.shadow : undefined;
  r.sprite(BUGGY[0], buggy.x, buggy.y, { centered: true, angle: buggy.angle + 0.4, tint });
  r.alpha(1 - fall);
  if (tint) r.circle(buggy.x, buggy.y, 4 + 12 * Math.sqrt(fall), COLORS.fire);
  r.sprite(CLOUD, buggy.x, buggy.y - 16 * fall, { centered: true });
  r.alpha();
}

function drawDashboard(game: Rally, r: Renderer): void {
  const label = { color: COLORS.trim, size: 6, maxWidth: GAUGE_WIDTH };
  r.rect(0, PANEL_TOP, WIDTH, HEIGHT - PANEL_TOP, COLORS.panel);
  r.rect(0, PANEL_TOP, WIDTH, 1, COLORS.trim);

  r.text(TEXT.fuel, 5, PANEL_TOP + 7, label);
  drawMeter(
    r,
    5,
    PANEL_TOP + 17,
    GAUGE_WIDTH,
    9,
    game.fuelShare,
    game.isLowOnFuel ? COLORS.bandit : COLORS.can,
  );
  for (let mark = 1; mark < 8; mark++)
    r.rect(5 + (mark * GAUGE_WIDTH) / 8, PANEL_TOP + 17, 1, 9, COLORS.panel);
  r.sprite(FUEL_CAN, 5, PANEL_TOP + 35);
  r.text(Math.max(0, Math.ceil(game.fuel / 30)), 18, PANEL_TOP + 36);

  const left = WIDTH - GAUGE_WIDTH - 4;
  r.text(TEXT.nextFlag, left, PANEL_TOP + 7, label);
  r.text(game.flagPoints, left, PANEL_TOP + 17, { color: game.doubled ? COLORS.gold : COLORS.smoke });
  r.sprite(FLAG_FRAMES[0], left, PANEL_TOP + 35);
  r.text(cellsOf(game.map, FLAGS).length, left + 14, PANEL_TOP + 36);
}

/** Each kind of blip has a shape of its own. The radar's unit is a cell. */
function drawRadar({ map, bandits, buggy }: Rally, r: Renderer, seen: Area): void {
  r.rect(RADAR.x - 1, RADAR.y - 1, RADAR.width + 2, RADAR.height + 2, COLORS.radar);
  fitCamera(r, [map.width, map.height], RADAR);
  for (const [cell, kind] of map.cells.entries()) {
    const [x, y] = [columnOf(map, cell), rowOf(map, cell)];
    const isWall = (column: number): boolean => map.cells[cellAt(map, column, y)] === 'x';
    if (kind === ROCK) r.rect(x + 0.25, y + 0.25, 0.5, 0.5, COLORS.trim);
    if (kind !== 'x' || isWall(x - 1)) continue;
    let length = 1;
    while (isWall(x + length)) length++;
    r.rect(x, y, length, 1, COLORS.radarWall);
  }
  r.alpha(0.12);
  const [left, top] = [Math.max(0, seen.x / TILE), Math.max(0, seen.y / TILE)];
  r.rect(
    left,
    top,
    Math.min(map.width, seen.width / TILE),
    Math.min(map.height, seen.height / TILE),
    COLORS.smoke,
  );
  r.alpha();
  for (const cell of cellsOf(map, FLAGS + CAN)) {
    const [x, y] = [columnOf(map, cell), rowOf(map, cell)];
    const kind = map.cells[cell];
    if (kind === CAN) r.rect(x, y - 0.25, 1, 1.5, COLORS.can);
    else
      r.polygon(
        [x - 0.3, y - 0.6, x + 1.7, y + 0.5, x - 0.3, y + 1.6],
        kind === FLAG ? COLORS.smoke : COLORS.gold,
      );
    if (kind === GOLD_FLAG) r.circle(x + 0.5, y + 0.5, 1.7, COLORS.gold, 0.25);
  }
  for (const { x, y } of bandits) r.circle(x / TILE, y / TILE, 0.8, COLORS.bandit);
  r.circle(buggy.x / TILE, buggy.y / TILE, 1.1, COLORS.buggy, 0.6);
  r.camera();
}
