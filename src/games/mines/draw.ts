import { type Renderer, sin, type View } from 'coinop';
import {
  clockText,
  cornerOnScreen,
  drawBanner,
  drawBevel,
  drawCursor,
  drawHud,
  easeOut,
  HUD_WORDS as HUD,
  HUD_HEIGHT,
  middleOnScreen,
  progressOf,
  withNumber,
} from 'coinop/kit';
import { BUOY, COLORS, FOG_SHADES, LAYOUT, LIGHTHOUSE, MINE, SIZE, TUG, WISP } from './art.ts';
import { canChord, clueAt, FLAG, FOG, WRECK } from './chart.ts';
import type Mines from './index.ts';
import { WORDS } from './words.ts';

const CELL = LAYOUT.side;
const [WIDTH] = SIZE;
const HORIZON = 41;
const ROUTE = { x: 46, length: 86 };
const LIFT_TICKS = 5;
const DROP_TICKS = 4;

export function drawMines(game: Mines, r: Renderer, view: View): void {
  const time = view.reducedMotion || game.over ? 0 : game.ticks + view.blend;
  r.clear(COLORS.deep);
  drawCoast(game, r, time);
  for (const [cell, seen] of game.chart.entries()) {
    const age = game.over ? LIFT_TICKS : game.ticks - game.changedAt[cell];
    if (seen >= 0) {
      drawWater(game, r, cell, time);
      drawFog(r, cell, 1 - progressOf(age, LIFT_TICKS, view));
    } else {
      drawFog(r, cell, 1);
      drawMark(game, r, cell, progressOf(age, DROP_TICKS, view));
    }
  }
  if (game.flagMode)
    r.rect(LAYOUT.x - 1, LAYOUT.y - 1, LAYOUT.width * CELL + 2, LAYOUT.height * CELL + 2, COLORS.fire, 2);
  if (!game.over) drawCursor(r, game.cursor, COLORS.gold);
  drawFigures(game, r);
  const banner = { size: SIZE, y: 100, color: COLORS.gold };
  if (game.resultTicks > 0) {
    drawBanner(r, game.won ? HUD.youWin : HUD.clear, {
      ...banner,
      detail: withNumber(HUD.bonus, game.bonus),
    });
  } else if (game.isMine.length === 0) {
    drawBanner(r, withNumber(WORDS.bay, game.level), { ...banner, detail: WORDS.begin });
  }
}

/** Rivals sweep the same bays, so they are shown how much fog has gone, but not where. */
export function drawProgress(game: Mines, r: Renderer): void {
  const known = game.chart.filter((seen) => seen !== FOG).length;
  r.clear(COLORS.sea);
  drawCoast(game, r, 0);
  for (let cell = 0; cell < game.chart.length - known; cell++) drawFog(r, cell, 1);
  drawFigures(game, r);
}

function drawFigures(game: Mines, r: Renderer): void {
  drawHud(r, {
    score: game.score,
    fields: [
      { label: HUD.time, value: clockText(game.clock), color: game.isHurried ? COLORS.fire : undefined },
    ],
    lives: game.lives,
    accent: COLORS.label,
    background: COLORS.deep,
  });
}

/** The strip above the bay, in which the tug nears the lighthouse as the fog clears. */
function drawCoast(game: Mines, r: Renderer, time: number): void {
  for (const [band, color] of COLORS.sky.entries()) r.rect(0, HUD_HEIGHT + band * 7, WIDTH, 8, color);
  r.polygon([30, HORIZON, 52, 33, 66, 37, 84, 31, 108, 38, 122, 35, 136, HORIZON], `${COLORS.cliff}70`);
  r.rect(0, HORIZON, WIDTH, 5, COLORS.wave);
  r.polygon([151, 30, 112, 24, 112, 35], `${COLORS.gold}60`);
  r.sprite(LIGHTHOUSE, 147, 28);
  r.sprite(TUG, ROUTE.x + ROUTE.length * game.voyage - 2, 34 + sin(time / 9) * 0.7);
  drawBevel(r, 3, 24, 38, 19, [COLORS.deep, COLORS.sky[2], COLORS.foam]);
  r.sprite(MINE, 5, 26);
  r.text(game.minesLeft, 39, 29, { align: 'right', color: COLORS.deep, maxWidth: 19 });
  if (game.flagMode) r.text(WORDS.flagging, 92, 22, { align: 'center', color: COLORS.deep, maxWidth: 92 });
}

function drawWater({ chart }: Mines, r: Renderer, cell: number, time: number): void {
  const { x, y } = cornerOnScreen(LAYOUT, cell);
  const count = chart[cell];
  r.rect(x, y, CELL, CELL, cell % 2 === 0 ? COLORS.sea : COLORS.lightSea);
  if (count === 0) {
    const crest = { x: x + 5 + 2 * sin(time / 20 + cell), y: y + 4 + ((cell * 5) % 9) };
    r.rect(crest.x, crest.y, 4, 1, COLORS.wave);
    r.rect(crest.x + 4, crest.y + 1, 3, 1, COLORS.wave);
    return;
  }
  // A number with nothing left to tell fades, so that the eye goes to those that have.
  const { cells, mines } = clueAt(chart, cell);
  const color = COLORS.counts[count - 1];
  if (canChord(chart, cell)) r.rect(x + 1.5, y + 1.5, CELL - 3, CELL - 3, color, 1);
  if (mines < 0) r.rect(x + 1, y + 1, CELL - 2, CELL - 2, '#9c1f35');
  r.alpha(cells.length === 0 && mines === 0 ? 0.45 : 1);
  r.text(count, x + 5, y + 5, { color });
  r.alpha();
}

/** `share` is how much of it is left. */
function drawFog(r: Renderer, cell: number, share: number): void {
  if (share === 0) return;
  const { x, y } = middleOnScreen(LAYOUT, cell);
  const side = CELL * share;
  // The last column of pixels is a seam, so that the cells can be counted.
  r.rect(x - side / 2, y - side / 2, side, side, FOG_SHADES[0][0]);
  drawBevel(r, x - side / 2, y - side / 2, side - share, side, FOG_SHADES[cell % 2]);
  if (share === 1 && (cell * cell) % 7 < 2) r.sprite(WISP, x - 6.5 + (cell % 4), y - 4.5 + (cell % 5));
}

/** A flag or a wreck, and once the run is over, the mines that were missed and the flags that were wrong. */
function drawMark({ chart, isMine, over }: Mines, r: Renderer, cell: number, dropped: number): void {
  const { x, y } = middleOnScreen(LAYOUT, cell);
  if (chart[cell] === FLAG) {
    r.sprite(BUOY, x - 5.5, y - easeOut(13, 6.5, dropped));
    if (over && !isMine[cell]) r.text('×', x + 1, y - 7, { size: 16, align: 'center', color: COLORS.deep });
    return;
  }
  if (chart[cell] === WRECK)
    drawBevel(r, x - CELL / 2, y - CELL / 2, CELL, CELL, ['#9c1f35', COLORS.fire, COLORS.gold]);
  if (chart[cell] === WRECK || (over && isMine[cell])) r.sprite(MINE, x, y, { centered: true });
}
