// Draws a game of Snake. Nothing here changes the game, so a picture can never alter a score.
import type { Renderer, Sprite, View } from 'coinop';
import {
  angleOf,
  columnOf,
  drawHud,
  drawMeter,
  fitCamera,
  HUD_HEIGHT,
  NOWHERE,
  rowOf,
  stepsBetween,
} from 'coinop/kit';
import { CELL, COLORS, DAZED_HEAD, FRUIT, HEAD, HUNGRY_HEAD, middleOf, STAR, STONE, TUFT } from './art.ts';
import type Snake from './index.ts';

const WIDTH = 160;
const METER_HEIGHT = 2;
const FIELD = { x: 0, y: HUD_HEIGHT + METER_HEIGHT, width: WIDTH, height: 170 };
const LOW_ENERGY = 0.25;
const THICKNESS = 8;
const LENGTH = { en: 'LENGTH', es: 'LARGO', ja: '長さ' };

type Point = ReturnType<typeof middleOf>;

export function drawSnake(game: Snake, r: Renderer, view: View): void {
  r.clear(COLORS.night);
  // With the camera set, a map of any size is drawn in its own pixels and still fits the screen.
  fitCamera(r, [game.map.width * CELL, game.map.height * CELL], FIELD);
  drawArena(game, r);
  drawFood(game, r);
  drawBody(game, r, view);
  r.effects();
  r.camera();

  const fields = [{ label: LENGTH, value: game.body.length }];
  drawHud(r, {
    score: game.score,
    level: game.level,
    fields,
    accent: COLORS.snake,
    background: COLORS.night,
  });
  const energyColor = game.energy < LOW_ENERGY ? COLORS.fruit : COLORS.shade;
  drawMeter(r, 0, HUD_HEIGHT, WIDTH, METER_HEIGHT, game.energy, energyColor);
}

function drawArena({ map }: Snake, r: Renderer): void {
  r.rect(0, 0, map.width * CELL, map.height * CELL, COLORS.grass);
  for (const [cell, kind] of map.cells.entries()) {
    const x = columnOf(map, cell);
    const y = rowOf(map, cell);
    if ((x + y) % 2 === 0) r.rect(x * CELL, y * CELL, CELL, CELL, COLORS.lightGrass);
    if (kind === 'x') r.sprite(STONE, x * CELL, y * CELL);
    else if ((x * x + 7 * y * y + x * y) % 13 === 3) r.sprite(TUFT, x * CELL + 2, y * CELL + 4);
  }
  r.rect(0.5, 0.5, map.width * CELL - 1, map.height * CELL - 1, COLORS.edge, 1);
}

function drawFood(game: Snake, r: Renderer): void {
  if (game.fruit !== NOWHERE) {
    const { x, y } = middleOf(game.map, game.fruit);
    r.sprite(FRUIT[game.eaten % FRUIT.length], x, y, { centered: true });
  }
  if (game.bonus !== NOWHERE) {
    const { x, y } = middleOf(game.map, game.bonus);
    r.sprite(STAR, x, y - 1, { centered: true });
    drawMeter(r, x - CELL / 2, y + 4, CELL, 1, game.bonusTime, COLORS.bonus);
  }
}

/** The rules jump a whole cell at a time. The picture slides, using `view.blend` to move between ticks too. */
function drawBody(game: Snake, r: Renderer, view: View): void {
  const resting = game.over || game.lastTail === NOWHERE;
  const slide = resting ? 1 : Math.min(1, (game.ticksSinceStep + view.blend) / game.ticksPerStep);
  const spine = game.body.map((cell) => middleOf(game.map, cell));
  const slideFrom = (cell: number, to: Point): Point => {
    const from = middleOf(game.map, cell);
    return { x: from.x + (to.x - from.x) * slide, y: from.y + (to.y - from.y) * slide };
  };
  if (!resting) spine.push(slideFrom(game.lastTail, spine[spine.length - 1]));
  spine[0] = slideFrom(game.body[1], spine[0]);

  for (const [color, thickness] of [
    [COLORS.shade, THICKNESS],
    [COLORS.snake, THICKNESS - 2],
  ] as const) {
    for (let joint = 1; joint < spine.length; joint++) {
      const from = spine[joint - 1];
      const to = spine[joint];
      const width = Math.abs(to.x - from.x) || thickness;
      const height = Math.abs(to.y - from.y) || thickness;
      // A rectangle from joint to joint, and a circle on each to round the corners and the tail.
      if (from.x !== to.x || from.y !== to.y) {
        r.rect((from.x + to.x - width) / 2, (from.y + to.y - height) / 2, width, height, color);
      }
      r.circle(to.x, to.y, thickness / 2, color);
    }
  }
  for (let part = 1; part < game.body.length; part++) {
    const { x, y } = slideFrom(game.body[part + 1] ?? game.lastTail, middleOf(game.map, game.body[part]));
    r.polygon([x - 2, y, x, y - 2, x + 2, y, x, y + 2], part % 2 === 0 ? COLORS.shade : COLORS.stripe);
  }
  // The head looks towards a queued turn at once, so that a press is answered before the next step.
  const facing = game.over ? game.turns.heading : (game.turns.waiting[0] ?? game.turns.heading);
  r.sprite(headOf(game), spine[0].x, spine[0].y, { centered: true, angle: angleOf(facing) });
}

function headOf(game: Snake): Sprite {
  if (game.over) return game.won ? HEAD : DAZED_HEAD;
  const isNear = (food: number): boolean =>
    food !== NOWHERE && stepsBetween(game.map, game.body[0], food) <= 2;
  return isNear(game.fruit) || isNear(game.bonus) ? HUNGRY_HEAD : HEAD;
}
