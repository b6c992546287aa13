import type { Renderer, View } from 'coinop';
import type { Point } from 'coinop/kit';
import {
  angleOf,
  clockText,
  cornerOnScreen,
  directionTo,
  drawBevel,
  drawHud,
  dx,
  dy,
  easeOut,
  type GridLayout,
  HUD_WORDS as HUD,
  HUD_HEIGHT,
  middleOnScreen,
  progressOf,
  withNumber,
} from 'coinop/kit';
import { COLORS, FRAME, LAYOUT, NUDGE, PAPER, PIECE_SCALE, PIECES, SIZE } from './art.ts';
import type Slide from './index.ts';
import { PICTURES } from './pictures.ts';
import { GAP, movesInto, TRAY } from './tray.ts';
import { WORDS } from './words.ts';

const CELL = LAYOUT.side;
const BOARD = CELL * LAYOUT.width;
const CARD = { x: 4, y: 22, width: 152, height: 43 };
const STAMP: GridLayout = { ...TRAY, x: 116, y: 25, side: 9 };
const SLIDE_TICKS = 3;
const MEND_TICKS = 12;

export function drawSlide(game: Slide, r: Renderer, view: View): void {
  r.clear(COLORS.desk);
  for (let y = HUD_HEIGHT + 3; y < SIZE[1]; y += 7) r.rect(0, y, SIZE[0], 1 + (y % 2), COLORS.grain);
  drawBevel(r, LAYOUT.x - 4, LAYOUT.y - 4, BOARD + 8, BOARD + 9, FRAME);
  r.rect(LAYOUT.x, LAYOUT.y, BOARD, BOARD, COLORS.felt);
  drawNudges(game, r);
  drawTiles(game, r, view);
  if (game.resultTicks > 0) {
    // The seams and numbers fade away, and the missing corner comes back.
    r.alpha(game.over ? 1 : progressOf(game.ticksSinceMove - SLIDE_TICKS, MEND_TICKS, view));
    drawPicture(game, r, LAYOUT);
    r.alpha();
  }
  drawCard(game, r);
  const color = game.isHurried ? '#ff8070' : undefined;
  const fields = [{ label: HUD.time, value: clockText(game.clock), color }];
  drawHud(r, { score: game.score, level: game.level, fields, accent: FRAME[2], background: COLORS.felt });
}

/** An arrow in the gap for each tile that can slide into it. */
function drawNudges({ gap }: Slide, r: Renderer): void {
  const { x, y } = middleOnScreen(LAYOUT, gap);
  for (const cell of movesInto(gap)) {
    const way = directionTo(TRAY, cell, gap);
    r.sprite(NUDGE, x - dx(way) * 13, y - dy(way) * 13, { centered: true, angle: angleOf(way) });
  }
}

function drawTiles(game: Slide, r: Renderer, view: View): void {
  const progress = game.over ? 1 : progressOf(game.ticksSinceMove, SLIDE_TICKS, view);
  for (const [cell, tile] of game.tiles.entries()) {
    if (tile === GAP) continue;
    const from = cornerOnScreen(LAYOUT, game.before.indexOf(tile));
    const to = cornerOnScreen(LAYOUT, cell);
    const at = { x: easeOut(from.x, to.x, progress), y: easeOut(from.y, to.y, progress) };
    r.sprite(PIECES[game.picture][tile - 1], at.x, at.y, { scale: PIECE_SCALE });
    drawNumber(r, at, tile, tile === cell + 1);
  }
}

/** A tile at home has dark figures on gold, and any other has light ones on a dark tab. */
function drawNumber(r: Renderer, { x, y }: Point, tile: number, isHome: boolean): void {
  r.rect(x + 0.5, y + 0.5, CELL - 1, CELL - 1, `${COLORS.felt}b0`, 1);
  r.rect(x + 1, y + 1, CELL - 2, 1, '#ffffff50');
  r.rect(x + 1, y + 1, String(tile).length * 8 + 3, 11, isHome ? COLORS.gold : `${COLORS.felt}d0`);
  r.text(tile, x + 3, y + 3, { color: isHome ? COLORS.felt : '#ffffff' });
}

function drawPicture({ picture }: Slide, r: Renderer, layout: GridLayout): void {
  for (const [cell, piece] of PIECES[picture].entries()) {
    const { x, y } = cornerOnScreen(layout, cell);
    r.sprite(piece, x, y, { scale: (PIECE_SCALE * layout.side) / CELL });
  }
}

/** The back of the postcard, whose stamp shows the finished picture. */
function drawCard(game: Slide, r: Renderer): void {
  const { x, y, width, height } = CARD;
  drawBevel(r, x, y, width, height, PAPER);
  for (let stripe = 0; stripe < 6; stripe++) {
    const top = y + 3 + stripe * 6;
    r.polygon(
      [x + 1, top + 2, x + 4, top, x + 4, top + 4, x + 1, top + 6],
      stripe % 2 ? COLORS.blue : COLORS.red,
    );
  }
  drawPicture(game, r, STAMP);
  const isWhole = game.resultTicks > 0;
  const lines = isWhole
    ? [game.won ? HUD.youWin : HUD.clear, withNumber(HUD.bonus, game.bonus)]
    : [withNumber(HUD.moves, game.moves), withNumber(WORDS.par, game.par)];
  for (const [index, line] of [PICTURES[game.picture].name, ...lines].entries()) {
    const top = y + 4 + index * 12;
    r.text(line, x + 9, top, { color: index === 0 ? COLORS.red : COLORS.ink, maxWidth: 98 });
    r.rect(x + 9, top + 9, 98, 1, `${PAPER[0]}80`);
  }
}
