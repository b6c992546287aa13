import { type GameMap, type Renderer, sin, type View } from 'coinop';
import type { Walker } from 'coinop/kit';
import {
  angleOf,
  columnOf,
  DIRECTIONS,
  drawHud,
  drawMeter,
  drawnAt,
  drawPhaseBanner,
  dx,
  dy,
  fitCamera,
  HUD_HEIGHT,
  middleOfCell,
  neighbour,
  rowOf,
} from 'coinop/kit';
import {
  BALLOON,
  BOULDER,
  COLORS,
  CRACKED_BLOCK,
  FLAG,
  KEEP,
  LIFE,
  PRIZE_ART,
  SEASHELL,
  TANKS,
  WALL_BLOCK,
} from './art.ts';
import { CRACKED, FLOOR, POOL, ROCK, TILE, WALL } from './beach.ts';
import { KINDS, LANDING_TICKS, type Raider } from './raiders.ts';
import { CASTLE_STRENGTH, PRIZE_TICKS, type Siege } from './siege.ts';
import { TEXT } from './words.ts';

export const SIZE = [208, 240];
const SEA_HEIGHT = 12;
const FIELD = { x: 0, y: HUD_HEIGHT + SEA_HEIGHT, width: 208, height: 208 };
const CENTERED = { centered: true };

export function drawSiege(r: Renderer, view: View, game: Siege): void {
  const { map, lives } = game;
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  const blend = game.blendOf(view);
  r.clear(COLORS.sea);
  fitCamera(r, [map.width * TILE, map.height * TILE], FIELD);
  drawSand(r, map, time);
  for (const cell of map.cells.keys()) drawCell(r, map, cell, time);
  drawCastle(r, game);
  if (game.prize) {
    const { x, y } = middleOfCell(map, game.prize.cell, TILE);
    r.circle(x, y, 8, '#ffffffb0');
    r.sprite(PRIZE_ART[game.prize.kind], x, y + sin(time / 5), CENTERED);
    drawMeter(r, x - 7, y + 7, 14, 1, game.prize.ticks / PRIZE_TICKS, COLORS.ink);
  }
  for (const raider of game.raiders) drawRaider(r, raider, blend, game.frozen > 0);
  if (game.phase !== 'lost' || game.strength <= 0) {
    drawTank(r, game.tank, 'player', blend);
    const { x, y } = drawnAt(game.tank, blend);
    r.alpha(view.reducedMotion ? 1 : lives.alpha);
    if (lives.safe > 0) r.circle(x, y, 10, COLORS.sea, lives.safe > 30 ? 2 : 1);
    r.alpha();
    if (game.combo > 1) r.text(`x${game.combo}`, x, y - 15, { color: COLORS.ink, size: 6, align: 'center' });
  }
  for (const shell of game.shells) {
    const { x, y } = drawnAt(shell, blend);
    r.line(x, y, x - shell.vx * 1.5, y - shell.vy * 1.5, '#ffffffa0', 2);
    r.circle(x, y, 1.5 + shell.damage, shell.friendly ? COLORS.deep : COLORS.warning);
    r.circle(x, y, 1, shell.friendly ? COLORS.player : COLORS.foam);
  }
  r.effects();
  r.camera();
  const fields = [
    { label: TEXT.raiders, value: game.raiders.length + game.waiting.length },
    { label: TEXT.castle, value: Math.max(0, game.strength), icon: FLAG },
  ];
  const style = { width: SIZE[0], accent: COLORS.sand, background: COLORS.deep };
  drawHud(r, { score: game.score, fields, lives: lives.left, lifeIcon: LIFE, ...style });
  drawPhaseBanner(r, game, { size: SIZE, color: COLORS.sand, goal: TEXT.goal });
}

function drawSand(r: Renderer, map: GameMap, time: number): void {
  const width = map.width * TILE;
  r.rect(0, 0, width, map.height * TILE, COLORS.sand);
  for (const [color, top, swell] of [
    [COLORS.foam, -7, 1.5],
    [COLORS.wetSand, -4, 1.5],
    [COLORS.sand, 2, 0],
  ] as const) {
    const tideLine: number[] = [];
    for (let x = 0; x <= width; x += 4)
      tideLine.push(x, top + 1.5 * sin(x / 7) + swell * sin(time / 22 + x / 40));
    r.polygon([...tideLine, width, 6, 0, 6], color);
  }
}

function drawCell(r: Renderer, map: GameMap, cell: number, time: number): void {
  const x = columnOf(map, cell) * TILE;
  const y = rowOf(map, cell) * TILE;
  const kind = map.cells[cell];
  const grain = (cell * cell * 7 + cell * 3) % 23;
  if (kind === WALL) r.sprite(WALL_BLOCK, x, y);
  else if (kind === CRACKED) r.sprite(CRACKED_BLOCK, x, y);
  else if (kind === ROCK) r.sprite(BOULDER, x, y);
  else if (kind === POOL) {
    r.rect(x, y, TILE, TILE, COLORS.sea);
    for (const way of DIRECTIONS) {
      if (map.cells[neighbour(map, cell, way)] === POOL) continue;
      const [width, height] = dx(way) ? [2, TILE] : [TILE, 2];
      r.rect(x + (dx(way) > 0 ? TILE - 2 : 0), y + (dy(way) > 0 ? TILE - 2 : 0), width, height, '#9fe3e8');
    }
    r.rect(x + 6 + 2 * sin(time / 15 + cell), y + 4 + (grain % 7), 4, 1, '#9fe3e8');
  } else if (kind === FLOOR && grain === 4) r.sprite(SEASHELL, x + 5, y + 7);
  else if (grain % 3 === 0) {
    r.rect(x + (grain % 7), y + 3 + (grain % 9), 5, 1, COLORS.ripple);
    r.rect(x + (grain % 7) + 4, y + 4 + (grain % 9), 4, 1, COLORS.ripple);
  }
}

function drawCastle(r: Renderer, { map, castle, strength }: Siege): void {
  const { x, y } = middleOfCell(map, castle, TILE);
  r.circle(x, y, 8, COLORS.sea);
  r.sprite(strength > 0 ? KEEP : CRACKED_BLOCK, x, y, CENTERED);
  if (strength < CASTLE_STRENGTH)
    drawMeter(r, x - 8, y + 6, 16, 2, strength / CASTLE_STRENGTH, COLORS.warning);
}

function drawTank(r: Renderer, tank: Walker, kind: keyof typeof TANKS, blend: number): void {
  const { x, y } = drawnAt(tank, blend);
  r.rect(x - 5, y - 4, 13, 13, COLORS.shadow);
  r.sprite(TANKS[kind][Math.floor((tank.x + tank.y) / 3) % 2], x, y, {
    centered: true,
    angle: angleOf(tank.heading),
  });
}

function drawRaider(r: Renderer, raider: Raider, blend: number, frozen: boolean): void {
  const { x, y } = drawnAt(raider, blend);
  if (!raider.landed) {
    r.circle(x, y, 14 - (7 * raider.age) / LANDING_TICKS, COLORS.warning, 1);
    r.alpha(raider.age / LANDING_TICKS / 2);
  }
  drawTank(r, raider, raider.kind, blend);
  r.alpha();
  if (frozen) r.rect(x - 8, y - 8, 16, 16, '#bfeaff99');
  else if (raider.aiming > 0) {
    const [across, down] = [dx(raider.heading), dy(raider.heading)];
    for (const far of [10, 14, 18])
      r.circle(x + across * far, y + down * far, raider.aiming < 8 ? 1.6 : 1, COLORS.warning);
  }
  if (raider.laden) r.sprite(BALLOON, x - 8, y - 13);
  const { armour } = KINDS[raider.kind];
  if (raider.armour < armour) drawMeter(r, x - 6, y - 10, 12, 2, raider.armour / armour, COLORS.warning);
}
