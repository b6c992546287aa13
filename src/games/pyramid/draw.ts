import { type GameMap, type Renderer, sin, type View } from 'coinop';
import type { Walker } from 'coinop/kit';
import {
  cellsWhere,
  drawHud,
  drawMeter,
  drawnAt,
  drawPhaseBanner,
  dx,
  dy,
  HUD_HEIGHT,
  type Point,
  withNumber,
} from 'coinop/kit';
import { COLORS, CREATURES, DAWN, HARE, LIFE, PUFF, SNOW, THAWED } from './art.ts';
import { HOPS } from './controls.ts';
import { type Creature, DROP_TICKS } from './creatures.ts';
import { blocksOf, CLOUD, project, STEP, TILE, topOf } from './mountain.ts';
import { HOPS_PER_MULTIPLE, MAX_MULTIPLE, RIDE_TICKS, SUN_TICKS, type Thaw } from './thaw.ts';
import { TEXT } from './words.ts';

export const SIZE = [208, 244];
const [WIDTH, HEIGHT] = SIZE;
const HOP_HEIGHT = 10;
/** The room that a mountain needs above its highest top, and below its lowest. */
const HEADROOM = 28;
const FOOTING = 24;
const DROP_HEIGHT = 50;
const FLAKES = 28;
const FAR_HILLS = [0, 168, 22, 140, 44, 164, 70, 150, 110, 176, 150, 146, 172, 162, 192, 132, 208, 150];
const NEAR_HILLS = [0, 190, 30, 202, 70, 188, 120, 204, 170, 186, 208, 198];

export function drawThaw(r: Renderer, view: View, game: Thaw): void {
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  const blend = game.blendOf(view);
  const { map, growth, goal } = game;
  const blocks = blocksOf(map);
  drawSky(r, 1 - game.blocksLeft / blocks.length, time);
  frame(r, map, blocks);
  // A block's sides lie behind the tops below it, and those come later in the grid.
  for (const cell of blocks) {
    const { x, y } = topOf(map, cell);
    r.sprite(growth[cell] === 0 ? SNOW : THAWED[goal - growth[cell]], x - STEP.x, y - 7);
  }
  for (const cell of cellsWhere(map, (each) => map.cells[each] === CLOUD)) {
    const { x, y } = topOf(map, cell);
    r.sprite(PUFF, x, y + 3 + sin(time / 12 + cell), { centered: true });
  }
  for (const creature of game.creatures) drawCreature(r, creature, blend, game.sunshine > 0);
  drawHare(r, game, blend);
  r.effects();
  r.camera();
  if (game.level === 1) drawKeys(r, view);
  drawStatus(r, game);
}

/** The sun climbs, and the snow stops, as the mountain thaws. */
function drawSky(r: Renderer, thawed: number, time: number): void {
  for (const [band, color] of DAWN.entries()) r.rect(0, HUD_HEIGHT + band * 21, WIDTH, HEIGHT, color);
  r.circle(172, 150 - 85 * thawed, 19, '#ffe9a840');
  r.circle(172, 150 - 85 * thawed, 13, '#ffe9a8');
  r.polygon([...FAR_HILLS, WIDTH, HEIGHT, 0, HEIGHT], COLORS.farHills);
  r.polygon([...NEAR_HILLS, WIDTH, HEIGHT, 0, HEIGHT], COLORS.nearHills);
  for (let x = 2; x < WIDTH + 8; x += 11) {
    const tip = 208 + ((x * 7) % 13);
    r.polygon(
      [
        x,
        tip,
        x + 5,
        tip + 12,
        x + 2,
        tip + 12,
        x + 10,
        HEIGHT,
        x - 10,
        HEIGHT,
        x - 2,
        tip + 12,
        x - 5,
        tip + 12,
      ],
      COLORS.pines,
    );
  }
  for (let flake = 0; flake < FLAKES * (1 - thawed); flake++) {
    const x = ((flake * 83) % WIDTH) + 4 * sin(time / 25 + flake);
    r.rect(x, (flake * flake * 37 + time * (0.3 + (flake % 3) / 8)) % HEIGHT, 1.5, 1.5, '#ffffffb0');
  }
}

/** Sets the camera so that the whole mountain shows. */
function frame(r: Renderer, map: GameMap, blocks: readonly number[]): void {
  const tops = [...blocks, ...cellsWhere(map, (cell) => map.cells[cell] === CLOUD)].map((cell) =>
    topOf(map, cell),
  );
  const left = Math.min(...tops.map(({ x }) => x)) - STEP.x;
  const right = Math.max(...tops.map(({ x }) => x)) + STEP.x;
  const top = Math.min(...tops.map(({ y }) => y)) - HEADROOM;
  const bottom = Math.max(...tops.map(({ y }) => y)) + FOOTING;
  const zoom = Math.min(1, WIDTH / (right - left), (HEIGHT - HUD_HEIGHT) / (bottom - top));
  r.camera((left + right - WIDTH / zoom) / 2, (top + bottom - (HEIGHT + HUD_HEIGHT) / zoom) / 2, zoom);
}

/** Where a hopper's shadow is, and how high it is above it. */
function flightOf(hopper: Walker, blend: number): Point & { height: number } {
  const place = drawnAt(hopper, blend);
  const share = ((dx(hopper.heading) ? place.x : place.y) / TILE + 0.5) % 1;
  return { ...project(place), height: 4 * HOP_HEIGHT * share * (1 - share) };
}

function facesLeft({ heading }: Walker): boolean {
  return dx(heading) < dy(heading);
}

function drawShadow(r: Renderer, { x, y }: Point, color: string = '#232a5250'): void {
  r.polygon([x - 8, y, x, y - 4, x + 8, y, x, y + 4], color);
}

function drawCreature(r: Renderer, creature: Creature, blend: number, dazzled: boolean): void {
  const { x, y, height } = flightOf(creature, blend);
  const falling = creature.dropping > 0 ? (creature.dropping - (dazzled ? 0 : blend)) / DROP_TICKS : 0;
  const middle = y - 5 - height - DROP_HEIGHT * falling * (2 - falling);
  drawShadow(r, { x, y }, falling > 0 ? '#232a52a0' : undefined);
  r.alpha(dazzled ? 0.55 : Math.min(1, 3 * (1 - falling)));
  r.sprite(CREATURES[creature.kind], x, middle, { centered: true, flipX: facesLeft(creature) });
  r.alpha();
  if (creature.hunting && !dazzled) r.text('!', x - 2, middle - 16, { color: COLORS.ink, size: 7 });
}

function drawHare(r: Renderer, { hare, map, ride, lives, phase }: Thaw, blend: number): void {
  let { x, y, height } = flightOf(hare, blend);
  if (ride > 0) {
    const summit = topOf(map, map.start);
    const toGo = (ride - blend) / RIDE_TICKS;
    x = summit.x + (x - summit.x) * toGo * (2 - toGo);
    y = summit.y + (y - summit.y) * toGo;
    r.sprite(PUFF, x, y + 4, { centered: true });
  } else drawShadow(r, { x, y });
  r.alpha(phase === 'play' ? lives.alpha : 1);
  const style = { centered: true, flipX: facesLeft(hare), flipY: phase === 'lost' };
  r.sprite(height > 1 ? HARE.leaping : HARE.sitting, x, y - 5 - height, style);
  r.alpha();
}

/** Shows a newcomer which key hops which way. */
function drawKeys(r: Renderer, view: View): void {
  const [x, y] = [42, 50];
  r.sprite(HARE.sitting, x, y, { centered: true });
  for (const { way, bit, icon } of HOPS) {
    const [across, down] = [dx(way) - dy(way), dx(way) + dy(way)];
    if (view.keyName(bit) === icon) {
      drawArrow(r, x, y, across, down);
      continue;
    }
    r.line(x + across * 8, y + down * 8, x + across * 12, y + down * 12, COLORS.snow);
    r.rect(x + across * 20 - 19, y + down * 18 - 6, 38, 12, COLORS.ink);
    r.text(view.keyName(bit), x + across * 20, y + down * 18 - 4, {
      align: 'center',
      maxWidth: 36,
    });
  }
}

/** A touch button's name is its arrow, which as a letter would be too small to read. */
function drawArrow(r: Renderer, x: number, y: number, across: number, down: number): void {
  const at = (right: number, low: number): [number, number] => [x + across * right, y + down * low];
  r.line(...at(9, 9), ...at(17, 17), COLORS.snow, 3);
  r.polygon([...at(21, 21), ...at(11, 21), ...at(21, 11)], COLORS.snow);
}

function drawStatus(r: Renderer, game: Thaw): void {
  const { score, level, lives, multiple, streak, sunshine } = game;
  const fields = [{ label: TEXT.left, value: game.blocksLeft }];
  drawHud(r, {
    score,
    level,
    fields,
    lives: lives.left,
    lifeIcon: LIFE,
    width: WIDTH,
    accent: COLORS.petal,
    background: COLORS.ink,
  });
  const color = multiple > 1 ? COLORS.sun : COLORS.snowball;
  r.text(`x${multiple}`, WIDTH - 4, HUD_HEIGHT + 4, { color, align: 'right' });
  drawMeter(r, WIDTH - 28, HUD_HEIGHT + 14, 24, 2, streak / (HOPS_PER_MULTIPLE * (MAX_MULTIPLE - 1)), color);
  if (sunshine > 0) drawMeter(r, 0, HUD_HEIGHT, WIDTH, 2, sunshine / SUN_TICKS, COLORS.sun);
  drawPhaseBanner(r, game, {
    size: SIZE,
    color: COLORS.petal,
    goal: withNumber(TEXT.goal, game.goal),
    y: 150,
  });
}
