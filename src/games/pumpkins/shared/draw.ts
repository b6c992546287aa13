import { DOWN, LEFT, type Renderer, RIGHT, sin, UP } from 'coinop';
import type { Point, Walker } from 'coinop/kit';
import { columnOf, dx, middleOfCell, neighbour, rowOf } from 'coinop/kit';
import { BALE, COLORS, GRAVE, PRIZE_ART, PUMPKIN, WEED } from './art.ts';
import { type Blaze, blastOf, FLAME_TICKS, FUSE_TICKS, HAY, type Maze, STONE, TILE } from './fire.ts';
import type { PrizeKind } from './prizes.ts';

const CENTERED = { centered: true };
/** A pumpkin glows for this long before it bursts. */
const HOT_TICKS = 24;
const FLAME_LAYERS = [
  [COLORS.ember, 15],
  [COLORS.pumpkin, 11],
  [COLORS.glow, 6],
] as const;
/** The width of a jet of flame, as a share of its tip's. */
const NECK = 0.85;

export function drawGround(r: Renderer, map: Maze): void {
  r.rect(0, 0, map.width * TILE, map.height * TILE, COLORS.turf);
  for (const [cell, kind] of map.cells.entries()) {
    const [x, y] = [columnOf(map, cell) * TILE, rowOf(map, cell) * TILE];
    if ((x + y) % (2 * TILE) === 0) r.rect(x, y, TILE, TILE, COLORS.lightTurf);
    if (kind === STONE) r.sprite(GRAVE, x + 0.5, y);
    else if ((cell * cell) % 7 === 2) r.sprite(WEED, x + (cell % 9), y + 4 + (cell % 8));
  }
}

/** Bales burn one by one. Drawn after something that moves, they leave the ground to be painted once. */
export function drawBales(r: Renderer, map: Maze): void {
  for (const [cell, kind] of map.cells.entries()) {
    if (kind === HAY) r.sprite(BALE, columnOf(map, cell) * TILE, rowOf(map, cell) * TILE + 1);
  }
}

export function drawPrize(r: Renderer, kind: PrizeKind, { x, y }: Point, time: number): void {
  r.circle(x, y, 7, COLORS.sky);
  r.circle(x, y, 7, COLORS.witch, 1);
  r.sprite(PRIZE_ART[kind], x, y + sin(time / 6) / 2, CENTERED);
}

export function drawPumpkins(r: Renderer, { map, pumpkins }: Blaze, time: number): void {
  for (const { cell, reach, fuse } of pumpkins) {
    r.alpha(0.3 - (0.22 * fuse) / FUSE_TICKS);
    for (const doomed of blastOf(map, cell, reach)) {
      const { x, y } = middleOfCell(map, doomed, TILE);
      r.rect(x - 7, y - 7, 14, 14, COLORS.pumpkin);
    }
    r.alpha();
    const { x, y } = middleOfCell(map, cell, TILE);
    const scale = fuse < HOT_TICKS ? 1.3 - (0.3 * fuse) / HOT_TICKS : 1;
    r.sprite(fuse < HOT_TICKS ? PUMPKIN.hot : PUMPKIN.calm, x, y + 1, { centered: true, scale });
    const tip = { x: x + (4 * fuse) / FUSE_TICKS, y: y - 5 - (4 * fuse) / FUSE_TICKS };
    r.line(x, y - 4, tip.x, tip.y, COLORS.skull);
    r.circle(tip.x, tip.y, 1.5 + sin(time) / 2, COLORS.glow);
  }
}

export function drawFlames(r: Renderer, { map, flames }: Blaze, blend: number): void {
  const burning = new Set(flames.map(({ cell }) => cell));
  const joints = flames.map(({ cell, ticks }) => {
    const [left, right, up, down] = [LEFT, RIGHT, UP, DOWN].map((way) =>
      burning.has(neighbour(map, cell, way)) ? TILE / 2 : 0,
    );
    const strength = Math.min(1, 0.3 + (1.4 * (ticks - blend)) / FLAME_TICKS);
    return { ...middleOfCell(map, cell, TILE), left, right, up, down, strength };
  });
  for (const [color, widest] of FLAME_LAYERS) {
    for (const { x, y, left, right, up, down, strength } of joints) {
      const half = (widest * strength) / 2;
      const neck = half * NECK;
      r.rect(x - left, y - neck, left + right, 2 * neck, color);
      r.rect(x - neck, y - up, 2 * neck, up + down, color);
      // Circles are slow, and only an end or a corner needs rounding.
      if (!(left && right) && !(up && down)) r.circle(x, y, half, color);
    }
  }
}

/** Which of a witch's pictures shows a walker now. */
export function poseOf<Pose>(
  walker: Walker,
  poses: Record<'front' | 'back' | 'side', readonly Pose[]>,
): Pose {
  const strides = dx(walker.heading) ? poses.side : walker.heading === UP ? poses.back : poses.front;
  return strides[walker.moving ? Math.floor((walker.x + walker.y) / 8) % 2 : 2];
}
