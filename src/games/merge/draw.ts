import type { Renderer, Text, View } from 'coinop';
import type { Point } from 'coinop/kit';
import {
  angleOf,
  clockText,
  cornerOnScreen,
  DIRECTIONS,
  drawBanner,
  drawBevel,
  drawHud,
  drawMeter,
  drawStars,
  dx,
  dy,
  easeOut,
  HUD_WORDS as HUD,
  middleOnScreen,
  progressOf,
} from 'coinop/kit';
import { bodyOf, CHEVRON, COLORS, LAYOUT, SIZE } from './art.ts';
import type Merge from './index.ts';
import { numberOf } from './sky.ts';
import { WORDS } from './words.ts';

const BOARD = LAYOUT.width * LAYOUT.side;
const TILE = LAYOUT.side - 2;
const SLIDE_TICKS = 3;
const POP_TICKS = 4;
const MERGED_SWELL = 1.25;
const NEWBORN_SIZE = 0.3;

export function drawMerge(game: Merge, r: Renderer, view: View): void {
  r.clear(COLORS.space);
  for (const radius of [30, 48, 70]) {
    r.circle(140, 44, radius, `${COLORS.nebula}2a`);
    r.circle(6, 196, radius, '#14697a22');
  }
  drawStars(r, SIZE, { x: view.reducedMotion ? 0 : -(game.ticks + view.blend) / 12, y: 0 });
  drawBoard(game, r);
  drawTiles(game, r, view);
  drawOutlook(game, r);
  const clock = {
    label: HUD.time,
    value: clockText(game.ticksLeft),
    color: game.isHurried ? COLORS.danger : undefined,
  };
  const fields = [game.isTimed ? clock : { label: HUD.moves, value: game.moves }];
  drawHud(r, { score: game.score, level: game.level, fields, accent: COLORS.label, background: '#00000070' });
  if (game.over) drawBanner(r, game.legal === 0 ? WORDS.stuck : HUD.timeUp, { size: SIZE, y: 36 });
}

function drawBoard(game: Merge, r: Renderer): void {
  drawBevel(r, LAYOUT.x - 2, LAYOUT.y - 2, BOARD + 4, BOARD + 5, [COLORS.socket, '#18214d', COLORS.frame]);
  for (const cell of game.ranks.keys()) {
    const { x, y } = cornerOnScreen(LAYOUT, cell);
    r.rect(x + 1, y + 1, TILE, TILE, COLORS.socket);
  }
  // An arrow stands at each side that the tiles can slide to.
  const reach = BOARD / 2 + 6;
  for (const direction of DIRECTIONS) {
    if (!(game.legal & direction)) continue;
    const x = LAYOUT.x + BOARD / 2 + dx(direction) * reach;
    const y = LAYOUT.y + BOARD / 2 + dy(direction) * reach;
    r.sprite(CHEVRON, x, y, { centered: true, angle: angleOf(direction) });
  }
}

function drawTiles(game: Merge, r: Renderer, view: View): void {
  const age = game.over ? SLIDE_TICKS + POP_TICKS : game.ticksSinceMove;
  const slid = progressOf(age, SLIDE_TICKS, view);
  if (slid < 1) {
    for (const trail of game.trails) {
      const from = middleOnScreen(LAYOUT, trail.from);
      const to = middleOnScreen(LAYOUT, trail.to);
      drawBody(r, trail.rank, { x: easeOut(from.x, to.x, slid), y: easeOut(from.y, to.y, slid) }, 1);
    }
    return;
  }
  const popped = progressOf(age - SLIDE_TICKS, POP_TICKS, view);
  for (const [cell, rank] of game.ranks.entries()) {
    const firstSize = cell === game.born ? NEWBORN_SIZE : game.merged.includes(cell) ? MERGED_SWELL : 1;
    if (rank > 0) drawBody(r, rank, middleOnScreen(LAYOUT, cell), easeOut(firstSize, 1, popped));
  }
}

function drawBody(r: Renderer, rank: number, { x, y }: Point, scale: number): void {
  const { sprite, shades } = bodyOf(rank);
  const side = TILE * scale;
  drawBevel(r, x - side / 2, y - side / 2, side, side, [shades[0], shades[0], shades[1]]);
  r.rect(x - side / 2 + 1, y - side / 2 + 1, side - 2, side - 12 * scale, `${COLORS.space}b0`);
  r.sprite(sprite, x, y - 5 * scale, { centered: true, scale });
  if (scale >= 1) r.text(numberOf(rank), x + 0.5, y + 7 * scale, { align: 'center', maxWidth: side - 2 });
}

/** The tile that comes next, the streak, and the tile that raises the level. */
function drawOutlook(game: Merge, r: Renderer): void {
  const label = (text: Text, x: number): void =>
    r.text(text, x, 24, { size: 6, color: COLORS.label, align: 'center', maxWidth: 44 });
  const preview = (rank: number, x: number): void => {
    r.sprite(bodyOf(rank).sprite, x - 13, 41, { centered: true, scale: rank > 2 ? 0.75 : 1 });
    r.text(numberOf(rank), x, 37, { maxWidth: 26 });
  };
  label(WORDS.next, 28);
  preview(game.nextRank, 32);
  label(WORDS.goal, 132);
  preview(game.goalRank, 130);
  label(WORDS.streak, 80);
  const times = game.multiplier;
  r.text(`×${times}`, 80, 33, { align: 'center', color: times > 1 ? COLORS.gold : '#ffffff' });
  drawMeter(r, 62, 43, 36, 2, game.streakShare, COLORS.gold);
}
