// Everything that follows from a piece coming to rest.

import { cellOf, FULL_ROW, GARBAGE, itemOf, VISIBLE_ROWS, WIDTH } from './field.ts';
import { celebrateClear, celebrateLevel, celebrateLock, celebrateRise, celebrateRow } from './flourishes.ts';
import type Blocks from './index.ts';
import type { Clear } from './scoring.ts';
import { MAX_LEVEL } from './timing.ts';

export const LINES_PER_LEVEL = 10;

export function lockPiece(game: Blocks): void {
  const { field, piece, dealt } = game;
  const spin = piece.spin(field);
  const { blocks } = piece.shape;
  for (let index = 0; index < blocks.length; index++) {
    field.set(
      piece.x + blocks[index].x,
      piece.y + blocks[index].y,
      cellOf(piece.kind + 1, dealt.items[index]),
    );
  }
  if (piece.bottom >= VISIBLE_ROWS) {
    game.over = true;
    return;
  }

  const lines = clearRows(game);
  const clear = game.tally.count(lines, spin, lines > 0 && field.height === 0);
  if (clear) reward(game, clear);
  if (lines > 0) return;
  celebrateLock(game);
  if (game.garbage.pending === 0) return;
  celebrateRise(game);
  if (!game.garbage.riseInto(field)) game.over = true;
}

/** Clears the rows that the piece completed, from the bottom up, and says how many there were. */
function clearRows(game: Blocks): number {
  const { field, piece } = game;
  const top = piece.bottom + piece.shape.rows.length;
  let lines = 0;
  for (let row = piece.bottom; row < top; row++) {
    const y = row - lines;
    if (field.rows[y] !== FULL_ROW) continue;
    collectItems(game, y);
    if (countsTowardsFinish(game, y)) game.linesLeft--;
    celebrateRow(game, row);
    field.removeRow(y);
    lines++;
  }
  return lines;
}

function collectItems({ field, inventory, settings, events }: Blocks, y: number): void {
  for (let x = 0; x < WIDTH && inventory.length < settings.inventorySize; x++) {
    const item = itemOf(field.get(x, y));
    if (item === 0) continue;
    inventory.push(item);
    if (!events.includes('itemPickup')) events.push('itemPickup');
  }
}

function countsTowardsFinish({ mode, field, linesLeft }: Blocks, y: number): boolean {
  if (linesLeft === 0) return false;
  return mode === 'sprint' || field.cells.subarray(y * WIDTH, (y + 1) * WIDTH).includes(GARBAGE);
}

function reward(game: Blocks, clear: Clear): void {
  game.score += clear.points * game.level;
  game.lastClear = clear;
  game.lastClearTick = game.ticks;
  const sent = game.garbage.cancel(clear.attack);
  if (sent > 0) game.outbox.push({ to: 'next', type: 'garbage', data: sent });
  celebrateClear(game, clear);

  const level = Math.min(
    MAX_LEVEL,
    game.settings.startLevel + Math.floor(game.tally.lines / LINES_PER_LEVEL),
  );
  if (level > game.level) celebrateLevel(game);
  game.level = level;
  if (game.won === false && game.linesLeft === 0) {
    game.won = true;
    game.over = true;
  }
}
