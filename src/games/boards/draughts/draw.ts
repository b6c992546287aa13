import { type Renderer, Rng, sin, type View } from 'coinop';
import type { Point } from 'coinop/kit';
import { drawCursor, drawGradient } from 'coinop/kit';
import type { Contest } from '../shared/contest.ts';
import { drawFrame, SIZE, sightOf } from '../shared/frame.ts';
import { beginsWith, countPieces, type Move, type Played } from '../shared/rules.ts';
import { progress, type Sight } from '../shared/sight.ts';
import { COLORS, CROWN, FROGS, HOP_TICKS, LAYOUT, LEAPERS, THEME } from './art.ts';
import { capturesOf, isCapture, isKing, PADS, type Pond } from './rules.ts';
import { WORDS } from './words.ts';

const SPAN = LAYOUT.width * LAYOUT.side;
const PAD_RADIUS = 9.5;

type Game = Contest<Pond>;

export function drawDraughts(game: Game, r: Renderer, view: View): void {
  const sight = sightOf(game, view);
  const { last, age } = sight;
  const { isPlayersTurn } = game;
  const leap = last && age < (last.move.length - 1) * HOP_TICKS ? last : undefined;
  const isDragged = isPlayersTurn && game.isCarrying && game.cursor.cell !== game.squareOf(game.chosen[0]);
  const dragged = isDragged ? game.chosen[0] : undefined;
  drawPond(sight, r);
  drawLastMove(sight, r);
  if (isPlayersTurn) drawChoices(sight, r, game.moves, game.chosen);
  drawFrogs(sight, r, game.chosen, [leap?.move.at(-1), dragged]);
  if (leap) drawLeap(sight, r, leap, age);
  if (isPlayersTurn) drawCursor(r, game.cursor);
  if (dragged !== undefined) drawFrog(sight, r, game.position.cells[dragged], game.cursor.place, true);
  drawFrame(game, r, view, THEME, {
    tally: (side) => countPieces(game.position, side),
    prompt: isPlayersTurn && isCapture(game.moves[0]) ? WORDS.mustLeap : undefined,
  });
}

export function drawPond(sight: Sight<Pond>, r: Renderer): void {
  const { x, y, side } = LAYOUT;
  const rng = new Rng(8);
  drawGradient(r, SIZE, COLORS.bank);
  for (let along = 0; along <= SPAN; along += 8) {
    for (const edge of [-1, SPAN + 1]) {
      r.circle(x + along, y + edge, rng.between(3, 5), rng.pick(COLORS.stones));
      r.circle(x + edge, y + along, rng.between(3, 5), rng.pick(COLORS.stones));
    }
  }
  r.rect(x, y, SPAN, SPAN, COLORS.water);
  for (const cell of sight.position.cells.keys()) {
    const place = sight.placeOf(cell);
    if (PADS.includes(cell)) drawPad(sight, r, cell, COLORS.pad);
    else r.rect(place.x - side / 2, place.y - side / 2, side, side, COLORS.shallows);
  }
  drawBreeze(sight, r, rng);
}

/** The reeds behind the stones, and the ripples. */
function drawBreeze(sight: Sight<Pond>, r: Renderer, rng: Rng): void {
  for (let left = 2; left < SIZE[0]; left += 5) {
    const top = 22 + rng.int(26);
    const tip = left + sight.sway(left);
    r.line(left, LAYOUT.y - 5, tip, top, COLORS.reed);
    if (rng.chance(0.4)) r.rect(tip - 1, top, 2, 6, COLORS.cattail);
  }
  r.alpha(0.3);
  for (const cell of sight.position.cells.keys()) {
    if (PADS.includes(cell)) continue;
    const { x, y } = sight.placeOf(cell);
    r.rect(x - 5 + rng.int(4) + sight.sway(cell), y - 5 + rng.int(10), 6, 1, COLORS.ripple);
  }
  r.alpha();
}

function drawPad(sight: Sight<Pond>, r: Renderer, cell: number, color: string): void {
  const { x, y } = sight.placeOf(cell);
  const notch = cell % 3 === 0 ? -1 : 1;
  r.circle(x, y + 0.5, PAD_RADIUS, COLORS.padEdge);
  r.circle(x, y - 0.5, PAD_RADIUS - 0.5, color);
  r.polygon([x + notch * 2, y - 2, x + notch * 4, y - 10, x + notch * 9, y - 7], COLORS.water);
}

/** The pads of the last move are paler, and joined by its trail. */
export function drawLastMove(sight: Sight<Pond>, r: Renderer): void {
  const trail = sight.last?.move ?? [];
  for (const cell of trail) drawPad(sight, r, cell, COLORS.lastPad);
  drawTrail(sight, r, trail, COLORS.lastPad);
}

function drawTrail(sight: Sight<Pond>, r: Renderer, cells: readonly number[], color: string): void {
  const places = cells.map((cell) => sight.placeOf(cell));
  for (const [hop, to] of places.slice(1).entries())
    r.line(places[hop].x, places[hop].y, to.x, to.y, color, 2);
}

/** Rings the frogs that can move. */
export function drawMovers(sight: Sight<Pond>, r: Renderer, moves: readonly Move[], chosen: Move): void {
  for (const from of new Set(moves.map((move) => move[0]))) {
    const { x, y } = sight.placeOf(from);
    if (from === chosen[0]) r.circle(x, y, PAD_RADIUS + 0.5, COLORS.choice);
    else r.circle(x, y, PAD_RADIUS, chosen.length > 0 ? '#ffffff66' : COLORS.choice, 1);
  }
}

/** Also shows where the chosen frog can go. */
function drawChoices(sight: Sight<Pond>, r: Renderer, moves: readonly Move[], chosen: Move): void {
  drawMovers(sight, r, moves, chosen);
  if (chosen.length === 0) return;
  for (const move of moves.filter((legal) => beginsWith(legal, chosen))) {
    const { x, y } = sight.placeOf(move[chosen.length]);
    drawTrail(sight, r, move, '#ffffff66');
    r.circle(x, y, 4 + 0.6 * sight.sway(), COLORS.choice);
  }
  drawTrail(sight, r, chosen, COLORS.choice);
}

export function drawFrog(
  sight: Sight<Pond>,
  r: Renderer,
  piece: number,
  { x, y }: Point,
  isLeaping: boolean = false,
): void {
  r.sprite((isLeaping ? LEAPERS : FROGS)[sight.teamOf(piece)], x, y, { centered: true });
  if (isKing(piece)) r.sprite(CROWN, x, y - 8, { centered: true });
}

/** Every frog but those of the cells in `aloft`, which are leaping or being dragged. The winners jump for joy. */
function drawFrogs(
  sight: Sight<Pond>,
  r: Renderer,
  chosen: Move,
  aloft: readonly (number | undefined)[],
): void {
  const { position, winner } = sight;
  for (const cell of PADS) {
    const piece = position.cells[cell];
    if (piece === 0 || aloft.includes(cell)) continue;
    const { x, y } = sight.placeOf(cell);
    const joy = piece * winner > 0 ? 6 : cell === chosen[0] ? 2 : 0;
    const lift = joy * Math.abs(sight.sway(cell));
    drawFrog(sight, r, piece, { x, y: y - lift }, lift > 3);
  }
}

/** The moving frog, and those that it has yet to dunk. */
function drawLeap(sight: Sight<Pond>, r: Renderer, { before, move }: Played<Pond>, age: number): void {
  const hop = Math.floor(age / HOP_TICKS);
  for (const cell of capturesOf(move).slice(hop)) drawFrog(sight, r, before.cells[cell], sight.placeOf(cell));
  const share = progress(age, hop * HOP_TICKS, HOP_TICKS);
  const [from, to] = [sight.placeOf(move[hop]), sight.placeOf(move[hop + 1])];
  const x = from.x + (to.x - from.x) * share;
  const y = from.y + (to.y - from.y) * share;
  const lift = (isCapture(move) ? 14 : 7) * sin(Math.PI * share);
  r.circle(x, y + 3, 5, '#00000044');
  drawFrog(sight, r, before.cells[move[0]], { x, y: y - lift }, true);
}
