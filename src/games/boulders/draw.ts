import { atan2, LEFT, type Renderer, sin, type View } from 'coinop';
import {
  type Area,
  cellAt,
  clamp,
  drawMeter,
  drawTimedHud,
  dx,
  dy,
  followCamera,
  HUD_HEIGHT,
  NOWHERE,
  type Point,
} from 'coinop/kit';
import {
  ARROW,
  BEDROCK_BLOCK,
  BOBBLE_HAT,
  COLORS,
  GEMS,
  ICE_BLOCK,
  IGLOOS,
  PENGUINS,
  ROCK,
  SNOWS,
  URCHIN_SPRITE,
  WISPS,
} from './art.ts';
import { BEDROCK, BOULDER, type Cave, DOOR, GEM, ICE, LOOSE, SNOW, TILE, URCHIN, WISP } from './cave.ts';
import { type Dive, GIVE_UP_TICKS } from './dive.ts';
import { TEXT } from './words.ts';

const WINDOW = { x: 0, y: HUD_HEIGHT, width: 13 * TILE, height: 14 * TILE };
export const SIZE = [WINDOW.width, HUD_HEIGHT + WINDOW.height];
const STYLE = {
  size: SIZE,
  accent: COLORS.aurora,
  background: COLORS.bar,
  lifeIcon: BOBBLE_HAT,
  bannerY: 190,
};
const CENTERED = { centered: true };
const FLAKES = 26;

export function drawDive(r: Renderer, view: View, game: Dive): void {
  const { cave, phase, quota } = game;
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  /** The share of the latest step that is still to be shown. */
  const lag = phase === 'play' ? 1 - (game.sinceStep + view.blend) / game.stepTicks : 0;
  const penguin = placeOf(cave, cave.penguin, lag);
  drawDepths(r, time);
  const seen = followCamera(r, [cave.width * TILE, cave.height * TILE], WINDOW, penguin);
  const cells = cellsIn(cave, seen);
  for (const cell of cells) drawGround(r, cave, cell);
  if (cave.fate === 'out') r.sprite(IGLOOS.open, penguin.x, penguin.y, CENTERED);
  for (const cell of cells) drawThing(r, cave, cell, lag, time);
  if (cave.fate !== 'out') drawPenguin(r, game, penguin, lag);
  if (cave.wanted <= 0) drawArrow(r, seen, cave.middleOf(cave.door), time);
  r.effects();
  r.camera();
  if (!view.reducedMotion) drawFlakes(r, time);
  const color = cave.wanted <= 0 ? COLORS.gold : undefined;
  const field = { label: TEXT.gems, value: `${quota - cave.wanted}/${quota}`, color };
  drawTimedHud(r, game, STYLE, field);
}

function placeOf(cave: Cave, cell: number, lag: number): Point {
  const { x, y } = cave.middleOf(cell);
  const move = cave.moves[cell];
  return { x: x - dx(move) * lag * TILE, y: y - dy(move) * lag * TILE };
}

/** The cells in view, and a ring more for whatever is on its way out. */
function cellsIn(cave: Cave, { x, y, width, height }: Area): number[] {
  const cells: number[] = [];
  for (let row = Math.floor(y / TILE) - 1; row <= (y + height) / TILE + 1; row++) {
    for (let column = Math.floor(x / TILE) - 1; column <= (x + width) / TILE + 1; column++) {
      cells.push(cellAt(cave, column, row));
    }
  }
  return cells.filter((cell) => cell !== NOWHERE);
}

/** Far walls of ice, and an aurora shining through them. */
function drawDepths(r: Renderer, time: number): void {
  const [width, height] = SIZE;
  r.clear(COLORS.night);
  for (let x = 0; x < width; x += 26) {
    r.polygon([x - 8, height, x + 13, 110 + ((x * 7) % 70), x + 34, height], COLORS.deep);
  }
  r.alpha(0.14);
  for (let x = 0; x < width; x += 4) {
    r.rect(x, 60 + 18 * sin(x / 30 + time / 50), 4, 44 + 14 * sin(x / 13 - time / 40), COLORS.aurora);
  }
  r.alpha();
}

function drawGround(r: Renderer, cave: Cave, cell: number): void {
  const { things, width } = cave;
  const { x, y } = cave.middleOf(cell);
  const thing = things[cell];
  if (thing === BEDROCK || thing === ICE) r.sprite(thing === ICE ? ICE_BLOCK : BEDROCK_BLOCK, x, y, CENTERED);
  if (thing !== SNOW) return;
  const left = x - TILE / 2;
  const bottom = y + TILE / 2;
  r.sprite(SNOWS[cell % SNOWS.length], x, y, CENTERED);
  if (things[cell - width] !== SNOW) r.rect(left, y - TILE / 2, TILE, 2, COLORS.frost);
  if (things[cell + width] === SNOW) return;
  r.rect(left, bottom - 2, TILE, 2, COLORS.shade);
  for (const along of [2 + (cell % 3), 9 + (cell % 4)]) {
    const icicle = left + along;
    r.polygon([icicle, bottom, icicle + 3, bottom, icicle + 1.5, bottom + 3 + (along % 3)], COLORS.shade);
  }
}

function drawThing(r: Renderer, cave: Cave, cell: number, lag: number, time: number): void {
  const thing = cave.things[cell];
  if (thing < BOULDER) return;
  const { x, y } = placeOf(cave, cell, lag);
  const shiver = cave.states[cell] === LOOSE ? sin(time * 2) : 0;
  if (thing === BOULDER) {
    const angle = -dx(cave.moves[cell]) * lag * 2 * Math.PI;
    r.sprite(ROCK, x + shiver, y, { centered: true, angle: time === 0 ? 0 : angle });
  } else if (thing === GEM) {
    r.sprite(GEMS[Math.floor(time / 12 + cell) % 2], x + shiver, y + 1, CENTERED);
  } else if (thing === URCHIN) {
    r.sprite(URCHIN_SPRITE, x, y, { centered: true, angle: 0.4 * sin(time / 3) });
  } else if (thing === WISP) {
    r.sprite(WISPS[Math.floor(time / 6) % 2], x, y, CENTERED);
  } else if (thing === DOOR) {
    if (cave.wanted <= 0) r.circle(x, y + 1, 11 + sin(time / 5), COLORS.gold, 1);
    r.sprite(IGLOOS[cave.wanted <= 0 ? 'open' : 'shut'], x, y, CENTERED);
  }
}

function drawPenguin(r: Renderer, game: Dive, { x, y }: Point, lag: number): void {
  const { cave, facing, phase, givingUp } = game;
  const isStriding = cave.moves[cave.penguin] !== 0 && lag > 0.5;
  const style = { centered: true, flipX: facing === LEFT, flipY: phase === 'lost' };
  r.sprite(PENGUINS[isStriding ? 1 : 0], x, isStriding ? y - 0.5 : y + 0.5, style);
  if (phase === 'ready') r.circle(x, y, 11 + game.rest / 3, COLORS.gem, 1.5);
  if (givingUp > 0) drawMeter(r, x - 10, y - 13, 20, 3, givingUp / GIVE_UP_TICKS, COLORS.gem);
}

/** Points to the open igloo from the edge of the screen. */
function drawArrow(r: Renderer, seen: Area, door: Point, time: number): void {
  const inset = 9 + sin(time / 4);
  const x = clamp(door.x, seen.x + inset, seen.x + seen.width - inset);
  const y = clamp(door.y, seen.y + inset, seen.y + seen.height - inset);
  if (Math.abs(door.x - x) + Math.abs(door.y - y) < TILE) return;
  r.sprite(ARROW, x, y, { centered: true, scale: 2, angle: atan2(door.y - y, door.x - x) });
}

function drawFlakes(r: Renderer, time: number): void {
  const [width, height] = SIZE;
  for (let flake = 0; flake < FLAKES; flake++) {
    const x = ((flake * 83) % width) + 4 * sin(time / 20 + flake);
    r.rect(x, (flake * flake * 37 + time * (0.3 + (flake % 3) / 8)) % height, 1, 1, COLORS.frost);
  }
}
