import { type Renderer, Rng, sin, type View } from 'coinop';
import { columnOf, drawGradient, middleOnScreen, NOWHERE } from 'coinop/kit';
import type { Contest } from '../shared/contest.ts';
import { drawFrame, SIZE, sightOf } from '../shared/frame.ts';
import { progress, type Sight } from '../shared/sight.ts';
import { BOUNCE_TICKS, COLORS, fallTicks, LAYOUT, THEME } from './art.ts';
import { linesOf, RACK, type Rack } from './rules.ts';

const TOP = LAYOUT.y + LAYOUT.side;
const SPAN = RACK.width * LAYOUT.side;
const DEPTH = RACK.height * LAYOUT.side;
export const HANG_Y = LAYOUT.y + LAYOUT.side / 2 - 1;
const WHITE = '#ffffff';

type Game = Contest<Rack>;

export function drawFours(game: Game, r: Renderer, view: View): void {
  const sight = sightOf(game, view);
  drawOrchard(sight, r);
  if (game.isPlayersTurn) drawChoices(game, sight, r);
  drawFruit(sight, r, game.position.cells.keys());
  drawTrellis(r);
  drawLastMove(sight, r);
  drawFrame(game, r, view, THEME);
}

export function drawOrchard(sight: Sight<Rack>, r: Renderer): void {
  const [width, height] = SIZE;
  const rng = new Rng(4);
  drawGradient(r, [width, TOP + DEPTH], COLORS.sky);
  for (const [layer, color] of COLORS.leaves.entries()) {
    for (let x = 0; x <= width + 8; x += 14) {
      r.circle(x + 0.6 * sight.sway(x), 45 - layer * 8 + rng.int(5), 10, color);
    }
  }
  for (let x = 3; x < width; x += 9) r.circle(x, 22 + rng.int(32), 1.2, COLORS.blossom);
  r.rect(0, TOP + DEPTH - 6, width, height, COLORS.grass);
  for (let x = 0; x < width; x += 4) r.rect(x, TOP + DEPTH - 8 + rng.int(36), 1, 3, COLORS.leaves[0]);
  r.rect(LAYOUT.x, TOP, SPAN, DEPTH, COLORS.hedge);
  for (let leaf = 0; leaf < 50; leaf++) {
    r.circle(LAYOUT.x + 5 + rng.int(SPAN - 10), TOP + 5 + rng.int(DEPTH - 10), 4, COLORS.hedgeLeaf);
  }
}

export function drawTrellis(r: Renderer): void {
  const { x, side } = LAYOUT;
  for (let row = 1; row <= RACK.height; row++) {
    r.rect(x, TOP + row * side - 1, SPAN, row === RACK.height ? 5 : 2, COLORS.darkWood);
  }
  for (let column = 0; column <= RACK.width; column++) {
    const left = x + column * side - 1.5;
    r.rect(left, TOP - 3, 3, DEPTH + 7, COLORS.wood);
    r.rect(left, TOP - 3, 1, DEPTH + 7, COLORS.lightWood);
    for (let row = 1; row <= RACK.height; row++)
      r.rect(left + 1, TOP + row * side - 0.5, 1, 1, COLORS.darkWood);
  }
}

/** A dot where a fruit would land in each column, and the next fruit hanging over the cursor's. */
function drawChoices(game: Game, sight: Sight<Rack>, r: Renderer): void {
  const { cell: square } = game.cursor;
  const fruit = THEME.pieces[0];
  const aimed = square === NOWHERE ? NOWHERE : game.cellAt(square);
  if (square !== NOWHERE) {
    const { x } = middleOnScreen(LAYOUT, columnOf(LAYOUT, square));
    r.rect(x - LAYOUT.side / 2, TOP, LAYOUT.side, DEPTH, '#ffffff24');
    r.sprite(fruit, x, HANG_Y, { centered: true, angle: 0.12 * sight.sway() });
  }
  for (const [cell] of game.moves) {
    const { x, y } = game.placeOf(cell);
    r.alpha(0.45);
    if (cell === aimed) r.sprite(fruit, x, y, { centered: true });
    else r.circle(x, y, 2.5, WHITE);
    r.alpha();
  }
}

export function drawFruit(sight: Sight<Rack>, r: Renderer, cells: Iterable<number>): void {
  const { position, last, age } = sight;
  const four = winningLines(sight).flat();
  for (const cell of cells) {
    const fruit = position.cells[cell];
    if (fruit === 0) continue;
    const { x, y } = sight.placeOf(cell);
    const isInFour = four.includes(cell);
    r.alpha(four.length > 0 && !isInFour ? 0.45 : 1);
    r.sprite(THEME.pieces[sight.teamOf(fruit)], x, cell === last?.move[0] ? heightOf(cell, y, age) : y, {
      centered: true,
      angle: isInFour ? 0.25 * sight.sway(cell) : 0,
    });
    r.alpha();
  }
}

/** A fruit gathers speed on its way down to `rest`, and bounces once. */
function heightOf(cell: number, rest: number, age: number): number {
  const fallen = progress(age, 0, fallTicks(cell));
  const bounce = 4 * sin(Math.PI * progress(age, fallTicks(cell), BOUNCE_TICKS));
  return HANG_Y + (rest - HANG_Y) * fallen * fallen - bounce;
}

function winningLines({ position, last, age }: Sight<Rack>): number[][] {
  const cell = last?.move[0];
  return cell !== undefined && age >= fallTicks(cell) ? linesOf(position, cell, 4) : [];
}

export function drawLastMove(sight: Sight<Rack>, r: Renderer): void {
  const cell = sight.last?.move[0];
  if (cell === undefined || sight.age < fallTicks(cell)) return;
  for (const marked of new Set([cell, ...winningLines(sight).flat()])) {
    const { x, y } = sight.placeOf(marked);
    r.circle(x, y, 11, WHITE, sight.position.isWon ? 2 : 1);
  }
}
