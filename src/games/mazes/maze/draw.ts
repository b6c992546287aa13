import { LEFT, type Renderer, RIGHT, type View } from 'coinop';
import {
  angleOf,
  type Body,
  copiesInSight,
  drawHud,
  drawMeter,
  drawnAt,
  drawPhaseBanner,
  fitCamera,
  HUD_HEIGHT,
  HUD_WORDS,
  middleOfCell,
  NOWHERE,
  type Point,
} from 'coinop/kit';
import { drawWalls } from '../shared/walls.ts';
import {
  CHEST,
  COLORS,
  CORALS,
  HUNTERS,
  LIFE,
  OYSTER,
  PUFFED,
  PUFFER,
  SEAWEED,
  SHRIMP,
  SIZE,
} from './art.ts';
import type { Hunter } from './hunters.ts';
import type Maze from './index.ts';
import { DEN, PEARL, PLANKTON, pixelsOf, TILE, WEED } from './reef.ts';

const [WIDTH, HEIGHT] = SIZE;
const METER_HEIGHT = 2;
const TOP = HUD_HEIGHT + METER_HEIGHT;
const FIELD = { x: 0, y: TOP, width: WIDTH, height: HEIGHT - TOP };
const BUBBLES = 12;
/** Scared hunters begin to grow back this many ticks before they can sting. */
const WARNING_TICKS = 45;

export function drawMaze(game: Maze, r: Renderer, view: View): void {
  const { map } = game;
  const blend = game.playing && game.hitStop === 0 ? view.blend : 1;
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  drawWater(r);
  fitCamera(r, pixelsOf(map), FIELD);
  drawWalls(r, map, CORALS[(game.level - 1) % CORALS.length], TILE);
  r.camera();
  drawRaysAndBubbles(r, time);
  fitCamera(r, pixelsOf(map), FIELD);
  drawFloor(game, r, time);
  const placesOf = (swimmer: Body): Point[] =>
    copiesInSight(drawnAt(swimmer, blend), TILE / 2, pixelsOf(map));
  for (const hunter of game.hunters) for (const place of placesOf(hunter)) drawHunter(game, hunter, r, place);
  for (const place of placesOf(game.puffer)) drawPuffer(game, r, place);
  r.effects();
  r.camera();

  drawHud(r, {
    score: game.score,
    level: game.level,
    fields: [{ label: HUD_WORDS.streak, value: `x${game.multiple}`, color: COLORS.plankton }],
    lives: game.lives.left,
    lifeIcon: LIFE,
    width: WIDTH,
    accent: COLORS.light,
    background: COLORS.deep,
  });
  drawMeter(r, 0, HUD_HEIGHT, WIDTH, METER_HEIGHT, game.puffShare, COLORS.puffer);
  drawPhaseBanner(r, game, { size: SIZE, y: 66, color: COLORS.light });
}

function drawWater(r: Renderer): void {
  const band = HEIGHT / COLORS.water.length;
  for (const [index, color] of COLORS.water.entries()) r.rect(0, index * band, WIDTH, band, color);
}

function drawRaysAndBubbles(r: Renderer, time: number): void {
  r.alpha(0.05);
  for (let ray = 0; ray < 4; ray++) {
    const x = 30 + ray * 52 + 8 * Math.sin(time / 70 + ray * 2);
    r.polygon([x, 0, x + 14, 0, x - 20, HEIGHT, x - 55, HEIGHT], COLORS.light);
  }
  r.alpha(0.16);
  for (let bubble = 0; bubble < BUBBLES; bubble++) {
    const y = HEIGHT - ((bubble * 83 + time * (0.25 + (bubble % 3) * 0.12)) % HEIGHT);
    r.circle(((bubble * 67) % WIDTH) + 2 * Math.sin(y / 9), y, 1.5 + (bubble % 2), COLORS.light, 0.5);
  }
  r.alpha();
}

function drawFloor(game: Maze, r: Renderer, time: number): void {
  const { map } = game;
  for (const [cell, kind] of map.cells.entries()) {
    const { x, y } = middleOfCell(map, cell, TILE);
    const sway = 0.6 * Math.sin(time / 12 + x / 14 + y / 20);
    if (kind === PLANKTON) r.rect(x - 1, y - 1 + sway, 2, 2, COLORS.plankton);
    else if (kind === PEARL) r.sprite(OYSTER, x, y + sway, { centered: true });
    else if (kind === WEED) r.sprite(SEAWEED[sway > 0 ? 0 : 1], x, y + 2, { centered: true });
    else if (kind === DEN) r.circle(x, y, 6.5, COLORS.deep);
  }
  if (game.chest === NOWHERE) return;
  const { x, y } = middleOfCell(map, game.chest, TILE);
  r.sprite(CHEST, x, y - 1, { centered: true });
  drawMeter(r, x - 5, y + 4, 10, 1, game.chestShare, COLORS.gold);
}

function drawHunter(game: Maze, hunter: Hunter, r: Renderer, { x, y }: Point): void {
  const frame = Math.floor(game.tick / 6) % 2;
  const sprite = HUNTERS[hunter.kind][frame];
  const style = { centered: true, flipX: hunter.heading === LEFT };
  if (hunter.mood === 'beaten') {
    r.sprite(sprite, x, y, { centered: true, scale: 0.5, flipY: true });
    r.circle(x, y, 5, COLORS.light, 0.7);
  } else if (hunter.mood === 'scared') {
    r.sprite(SHRIMP[frame], x, y, { centered: true, flipX: hunter.heading === RIGHT });
    if (game.puffed >= WARNING_TICKS) return;
    r.alpha(1 - game.puffed / WARNING_TICKS);
    r.sprite(sprite, x, y, style);
    r.alpha();
  } else {
    r.sprite(sprite, x, y, { ...style, scale: hunter.wait > 0 ? 0.8 : 1 });
    if (hunter.darting) r.text('!', x, y - 13, { align: 'center', color: COLORS.gold });
  }
}

function drawPuffer({ puffer, puffed, phase, fall, tick }: Maze, r: Renderer, { x, y }: Point): void {
  if (phase === 'lost') {
    r.alpha(1 - fall);
    r.sprite(PUFFER[0], x, y - 16 * fall, { centered: true, flipY: true });
    r.alpha();
    return;
  }
  const frame = Math.floor(tick / (puffer.moving ? 4 : 10)) % 2;
  const flipX = puffer.heading === LEFT;
  const angle = flipX ? 0 : angleOf(puffer.heading);
  r.sprite((puffed > 0 ? PUFFED : PUFFER)[frame], x, y, { centered: true, flipX, angle });
}
