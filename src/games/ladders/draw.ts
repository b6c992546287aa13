import { type GameMap, LEFT, type Renderer, sin, type View } from 'coinop';
import type { Walker } from 'coinop/kit';
import {
  type Area,
  cellsOf,
  clamp,
  DIRECTIONS,
  drawGradient,
  drawnAt,
  drawTimedHud,
  dx,
  dy,
  fitCamera,
  followCamera,
  HUD_HEIGHT,
  type Point,
} from 'coinop/kit';
import { BAMBOO, COLORS, CRANES, FOX, GATES, LAMP, MASK, ROOF, SKY, TOADS, WALL } from './art.ts';
import type { Guard } from './guards.ts';
import type { Heist } from './heist.ts';
import { GATE, LADDER, middleOf, ROPE, STONE, TILE, TILES } from './roofs.ts';
import { TEXT } from './words.ts';

const STAGE = { x: 0, y: HUD_HEIGHT + 8, width: 18 * TILE, height: 17 * TILE };
export const SIZE = [STAGE.width, STAGE.y + STAGE.height];
/** An upright phone shows fewer columns, larger, and follows the fox. */
const NARROW_STAGE = { ...STAGE, width: 14 * TILE };
export const PORTRAIT_SIZE = [NARROW_STAGE.width, SIZE[1]];
const STYLE = { accent: COLORS.glow, background: COLORS.ink, lifeIcon: MASK, bannerY: 112 };
const CENTERED = { centered: true };
const BLOCKS = { [STONE]: WALL, [TILES]: ROOF, [LADDER]: BAMBOO };
/** A hole is seen to fill, and a guard to struggle, for this long before it matters. */
const WARNING_TICKS = 24;
const PIXELS_PER_STRIDE = 6;
const PETALS = 14;

export function drawHeist(r: Renderer, view: View, game: Heist): void {
  const { map, lanterns } = game;
  const blend = game.phase === 'play' ? view.blend : 1;
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  drawDusk(r, time);
  const world = [map.width * TILE, map.height * TILE];
  const seen = view.portrait ? followCamera(r, world, NARROW_STAGE, drawnAt(game.fox, blend)) : undefined;
  if (!seen) fitCamera(r, world, STAGE);
  drawRoofs(r, map, lanterns.length === 0, time);
  for (const cell of lanterns) {
    const { x, y } = middleOf(map, cell);
    r.alpha(0.22);
    r.circle(x, y - 1, 7.5 + sin(time / 9 + cell), COLORS.glow);
    r.alpha();
    r.sprite(LAMP, x, y + 0.6 * sin(time / 12 + cell), CENTERED);
  }
  for (const guard of game.guards) drawGuard(r, guard, blend, time);
  drawFox(r, game, blend);
  for (const { cell, ticks } of game.holes) {
    const { x, y } = middleOf(map, cell);
    const scale = Math.min(1, 1 - ticks / WARNING_TICKS);
    if (scale > 0) r.sprite(ROOF, x, y + (TILE / 2) * (1 - scale), { centered: true, scale });
  }
  if (seen) drawPointers(r, game, seen);
  r.effects();
  const style = { ...STYLE, size: seen ? PORTRAIT_SIZE : SIZE };
  drawTimedHud(r, game, style, { label: TEXT.lanterns, value: lanterns.length });
}

/** An arrow at the edge for each guard and goal that is out of sight. */
function drawPointers(r: Renderer, { map, lanterns, guards }: Heist, seen: Area): void {
  const point = (place: Point, color: string): void => {
    const x = clamp(place.x, seen.x, seen.x + seen.width);
    const y = clamp(place.y, seen.y, seen.y + seen.height);
    const [across, down] = [Math.sign(place.x - x), place.x === x ? Math.sign(place.y - y) : 0];
    if (across === 0 && down === 0) return;
    const [backX, backY] = [x - 5 * across, y - 5 * down];
    r.polygon([x, y, backX - 4 * down, backY - 4 * across, backX + 4 * down, backY + 4 * across], color);
  };
  for (const cell of lanterns.length > 0 ? lanterns : cellsOf(map, GATE))
    point(middleOf(map, cell), COLORS.glow);
  for (const guard of guards) point(guard, COLORS.paper);
}

/** A low sun, mountains, far towers and drifting petals. */
function drawDusk(r: Renderer, time: number): void {
  const [width, height] = SIZE;
  drawGradient(r, SIZE, SKY);
  r.alpha(0.55);
  r.circle(148, 142, 34, COLORS.sun);
  r.alpha();
  const ridge = [0, 170, 30, 146, 52, 112, 64, 112, 98, 158, 128, 172, 170, 150, width, 174];
  r.polygon([...ridge, width, height, 0, height], COLORS.mountain);
  for (const [x, top] of [
    [24, 176],
    [96, 190],
    [186, 160],
  ]) {
    r.rect(x - 0.5, top - 10, 1, 10, COLORS.town);
    for (let y = top, eaves = 11; y < height; y += 12, eaves += 3) {
      r.polygon(
        [x - eaves, y + 3, x, y - 3, x + eaves, y + 3, x + eaves - 4, y + 6, x - eaves + 4, y + 6],
        COLORS.town,
      );
      r.rect(x - eaves + 7, y + 5, 2 * eaves - 14, 9, COLORS.town);
    }
  }
  r.rect(0, height - 30, width, 30, COLORS.town);
  for (let petal = 0; petal < PETALS; petal++) {
    const x = (petal * 71 + time * 0.35 + 5 * sin(time / 25 + petal)) % width;
    r.rect(x, (petal * petal * 37 + time * 0.25) % height, 2, 1, '#ffb3d1');
  }
}

function drawRoofs(r: Renderer, map: GameMap, isOpen: boolean, time: number): void {
  for (const [cell, letter] of map.cells.entries()) {
    const { x, y } = middleOf(map, cell);
    if (letter === STONE || letter === TILES || letter === LADDER) {
      r.sprite(BLOCKS[letter], x, y, CENTERED);
    } else if (letter === ROPE) {
      r.rect(x - TILE / 2, y - 5, TILE, 1, COLORS.rope);
      r.polygon(
        [x - 2, y - 4, x + 2, y - 4, x + sin(time / 10 + cell), y],
        cell % 2 ? COLORS.paper : COLORS.sun,
      );
    } else if (letter === GATE) {
      if (isOpen) r.circle(x, y, 12 + sin(time / 5), COLORS.glow, 1);
      r.sprite(GATES[isOpen ? 'open' : 'shut'], x, y - 1, CENTERED);
    }
  }
}

function strideOf({ x, y, moving }: Walker): number {
  return moving ? Math.floor((x + y) / PIXELS_PER_STRIDE) % 2 : 0;
}

function drawGuard(r: Renderer, guard: Guard, blend: number, time: number): void {
  const { x, y } = drawnAt(guard, blend);
  const struggle = guard.stuck > 0 && guard.stuck < WARNING_TICKS ? sin(time * 1.5) : 0;
  const sprite = (guard.isSentry ? CRANES : TOADS)[strideOf(guard)];
  r.alpha(guard.away > 0 ? 0.45 : 1);
  r.sprite(sprite, x + struggle, y, { centered: true, flipX: guard.heading === LEFT });
  r.alpha();
  if (guard.stuck < WARNING_TICKS) return;
  for (const star of [0, Math.PI]) r.rect(x - 1 + 4 * sin(time / 4 + star), y - 9, 2, 2, COLORS.glow);
}

function drawFox(
  r: Renderer,
  { fox, map, facing, falling, digging, phase, rest }: Heist,
  blend: number,
): void {
  const { x, y } = drawnAt(fox, blend);
  const stride = strideOf(fox);
  const place = map.cells[fox.nearest];
  const isClimbing = place === ROPE || (place === LADDER && dy(fox.heading) !== 0);
  if (phase === 'ready') r.circle(x, y, 9 + rest / 4, COLORS.glow, 1);
  if (isClimbing && digging === 0) {
    const pose = { centered: true, flipX: stride === 1, flipY: phase === 'lost' };
    // An outline, or she would be lost against the bamboo.
    for (const way of DIRECTIONS)
      r.sprite(FOX.climb, x + dx(way), y + dy(way), { ...pose, tint: COLORS.ink });
    r.sprite(FOX.climb, x, y, pose);
    return;
  }
  const angle = digging > 0 ? (facing === LEFT ? -0.6 : 0.6) : 0;
  const style = { centered: true, angle, flipX: facing === LEFT, flipY: phase === 'lost' };
  r.sprite(FOX.run[falling ? 1 : stride], x, y, style);
}
