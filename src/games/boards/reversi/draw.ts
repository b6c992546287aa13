import { cos, type Renderer, sin, type View } from 'coinop';
import { columnOf, cornerOnScreen, drawCursor, drawGradient, drawStars, rowOf } from 'coinop/kit';
import type { Contest } from '../shared/contest.ts';
import { drawFrame, SIZE, sightOf } from '../shared/frame.ts';
import { countPieces, type Position } from '../shared/rules.ts';
import { progress, type Sight } from '../shared/sight.ts';
import { COLORS, FLIP_DELAY, FLIP_TICKS, LAYOUT, SPARK, THEME } from './art.ts';
import { flipsOf } from './rules.ts';

const RADIUS = 8;
const OVAL_POINTS = 16;
const DROP_TICKS = 4;

type Game = Contest<Position>;

export function drawReversi(game: Game, r: Renderer, view: View): void {
  const sight = sightOf(game, view);
  drawBoard(sight, r, view.reducedMotion ? 0 : (game.ticks + view.blend) / 20);
  drawDiscs(sight, r, game.position.cells.keys());
  if (game.isPlayersTurn) drawChoices(game, sight, r);
  drawFrame(game, r, view, THEME, { tally: (side) => countPieces(game.position, side) });
}

/** A star chart in a brass rim, under stars that have gone by as far as `drift`. */
export function drawBoard(sight: Sight<Position>, r: Renderer, drift: number = 0): void {
  drawGradient(r, SIZE, COLORS.sky);
  drawStars(r, SIZE, { x: drift, y: 0 });
  const { x, y, side, width } = LAYOUT;
  const span = side * width;
  r.rect(x - 4, y - 4, span + 8, span + 8, COLORS.darkBrass);
  r.rect(x - 3, y - 3, span + 6, span + 6, COLORS.brass);
  for (let notch = 0; notch <= span; notch += side / 2) {
    r.rect(x + notch - 0.5, y - 3, 1, span + 6, COLORS.darkBrass);
    r.rect(x - 3, y + notch - 0.5, span + 6, 1, COLORS.darkBrass);
  }
  r.rect(x - 1, y - 1, span + 2, span + 2, COLORS.grid);
  for (const cell of sight.position.cells.keys()) {
    const corner = cornerOnScreen(LAYOUT, cell);
    const shade = COLORS.squares[(rowOf(LAYOUT, cell) + columnOf(LAYOUT, cell)) % 2];
    r.rect(corner.x + 0.5, corner.y + 0.5, side - 1, side - 1, shade);
  }
  for (const orbit of [1.4, 2.6, 3.8]) r.circle(x + span / 2, y + span / 2, orbit * side, '#8fa2ff1c', 1);
}

export function drawDiscs(sight: Sight<Position>, r: Renderer, cells: Iterable<number>): void {
  const { last, position, age, winner } = sight;
  const turning = new Map<number, number>();
  for (const line of last ? flipsOf(last.before, last.move) : []) {
    for (const [step, cell] of line.entries())
      turning.set(cell, progress(age, (step + 1) * FLIP_DELAY, FLIP_TICKS));
  }
  for (const cell of cells) {
    const disc = position.cells[cell];
    if (disc === 0) continue;
    const { x, y } = sight.placeOf(cell);
    const turned = turning.get(cell) ?? 1;
    const team = sight.teamOf(turned < 0.5 ? -disc : disc);
    const isNew = cell === last?.move[0];
    r.alpha(disc === -winner ? 0.45 : 1);
    r.circle(x, y + 1.5, RADIUS, '#00000055');
    if (turned > 0 && turned < 1) {
      drawTurningDisc(r, x, y, turned, team);
    } else {
      const scale = isNew ? 1.5 - 0.5 * progress(age, 0, DROP_TICKS) : 1;
      const hop = disc === winner ? 1.5 * sight.sway(cell) : 0;
      r.sprite(THEME.pieces[team], x, y + hop, { centered: true, scale });
    }
    r.alpha();
    if (isNew) r.rect(x - 9.5, y - 9.5, 19, 19, COLORS.mark, 1);
  }
}

/** A disc in the air, which narrows to its edge and widens again. */
function drawTurningDisc(r: Renderer, x: number, y: number, turned: number, team: number): void {
  const halfWidth = Math.max(1, RADIUS * Math.abs(cos(turned * Math.PI)));
  const lift = 4 * sin(turned * Math.PI);
  const oval = Array.from({ length: OVAL_POINTS }, (_, point) => {
    const angle = (2 * Math.PI * point) / OVAL_POINTS;
    return [x + halfWidth * cos(angle), y - lift + RADIUS * sin(angle)];
  }).flat();
  r.polygon(oval, COLORS.discs[team]);
  r.polygon(oval, COLORS.glints[team], 1);
}

/** A spark on each legal cell and, for the one under the cursor, rings on the discs that it would turn. */
function drawChoices(game: Game, sight: Sight<Position>, r: Renderer): void {
  for (const move of game.moves) {
    if (move.length === 0) continue;
    const { x, y } = game.placeOf(move[0]);
    const isAimedAt = move[0] === game.cursor.cell;
    r.alpha(isAimedAt ? 0.55 : 0.8 + 0.2 * sight.sway(move[0]));
    r.sprite(isAimedAt ? THEME.pieces[0] : SPARK, x, y, {
      centered: true,
      scale: isAimedAt ? 1 : 1.4,
    });
    r.alpha();
    for (const cell of isAimedAt ? flipsOf(game.position, move).flat() : []) {
      const place = game.placeOf(cell);
      r.circle(place.x, place.y, RADIUS + 1, COLORS.discs[0], 1.5);
    }
  }
  drawCursor(r, game.cursor);
}
