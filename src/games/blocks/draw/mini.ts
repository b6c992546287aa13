// A board as its opponents see it. A room may show 99 of these, so a run of one colour is one rectangle.

import type { Renderer, Sprite } from 'coinop';
import { BADGE_STEPS, stepsReached } from '../attack.ts';
import { type Field, GARBAGE, itemOf, paintOf, VISIBLE_ROWS, WIDTH } from '../field.ts';
import type Blocks from '../index.ts';
import { itemNumbered } from '../items.ts';
import { COLORS, PAINTS } from './look.ts';
import { handicapText } from './readings.ts';

const CELL = 8;
const METER = 4;
const WELL_WIDTH = WIDTH * CELL;
const WELL_HEIGHT = VISIBLE_ROWS * CELL;
const BAR_TOP = WELL_HEIGHT + 2;

const BEVEL = ['LLLLLLLD', ...Array.from({ length: CELL - 2 }, () => 'L......D'), 'DDDDDDDD'];
/** Laid over the whole well, it gives every cell its edges in one call. */
const MESH: Sprite = {
  rows: Array.from({ length: WELL_HEIGHT }, (_, y) => BEVEL[y % CELL].repeat(WIDTH)),
  colors: { L: '#ffffff0d', D: '#00000059' },
};

export const MINI_SIZE = [METER + WELL_WIDTH, BAR_TOP + CELL + 2];

export function drawMini(r: Renderer, game: Blocks): void {
  r.clear(COLORS.panel);
  r.rect(METER, 0, WELL_WIDTH, WELL_HEIGHT, COLORS.well);
  if (game.blackoutTicks > 0 && !game.over)
    r.image('blackout', METER + 3 * CELL, 8 * CELL, 4 * CELL, 4 * CELL);
  else drawStack(r, game.field, game.over);
  if (!game.over) drawPiece(r, game);
  r.sprite(MESH, METER, 0);

  const pending = Math.min(game.garbage.pending, VISIBLE_ROWS) * CELL;
  if (pending > 0) r.rect(0, WELL_HEIGHT - pending, METER - 1, pending, COLORS.danger);
  if (game.settings.handicap !== 0) r.text(handicapText(game), METER + 2, 2, { color: COLORS.gold });
  for (let step = 0; step < stepsReached(BADGE_STEPS, game.battle.badges); step++) {
    r.rect(METER + step * 2.5 * CELL + 1, BAR_TOP, 2.5 * CELL - 2, CELL, COLORS.gold);
  }
  const slot = Math.min(CELL, WELL_WIDTH / game.settings.inventorySize);
  for (const [index, item] of game.inventory.entries()) {
    r.image(itemNumbered(item).id, METER + index * slot, BAR_TOP, slot, slot);
  }
}

function drawStack(r: Renderer, field: Field, grey: boolean): void {
  for (let y = 0; y < VISIBLE_ROWS; y++) {
    if (field.rows[y] === 0) continue;
    let start = 0;
    for (let x = 1; x <= WIDTH; x++) {
      const cell = field.get(start, y);
      if (x < WIDTH && field.get(x, y) === cell && itemOf(cell) === 0) continue;
      if (cell !== 0)
        drawRun(r, start, y, x - start, grey ? GARBAGE : paintOf(cell), grey ? 0 : itemOf(cell));
      start = x;
    }
  }
}

function drawPiece(r: Renderer, { piece, dealt }: Blocks): void {
  for (const [index, { x, y }] of piece.shape.blocks.entries()) {
    if (piece.y + y < VISIBLE_ROWS)
      drawRun(r, piece.x + x, piece.y + y, 1, piece.kind + 1, dealt.items[index]);
  }
}

function drawRun(r: Renderer, x: number, y: number, length: number, paint: number, item: number): void {
  const left = METER + x * CELL;
  const top = WELL_HEIGHT - (y + 1) * CELL;
  if (item === 0) r.rect(left, top, length * CELL, CELL, PAINTS[paint].base);
  else r.image(itemNumbered(item).id, left, top, CELL, CELL);
}
