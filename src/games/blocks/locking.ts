// Everything that follows from a piece coming to rest.

import { cellOf, FULL_ROW, GARBAGE, itemOf, VISIBLE_ROWS, WIDTH } from './field.ts';
import { celebrateClear, celebrateLevel, celebrateLock, celebrateRise, celebrateRow } from './flourishes.ts';
import type Blocks from './index.ts';
import type { Clear } from './scoring.ts';
import { MAX_LEVEL } from './timing.ts';

export const LINES_PER_LEVEL = 10;

export function lockPiece(game: Blocks): void {
  const { field, piece, dealt, tally, garbage } = game;
  const spin = piece.spin(field, game.isLeague);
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

  const { dug } = tally;
  const lines = clearRows(game);
  const clear = tally.count(lines, spin, lines > 0 && field.height === 0, game.isLeague);
  if (clear) reward(game, clear, tally.dug > dug);
  if (lines > 0) return;
  celebrateLock(game);
  const rising = Math.min(garbage.dueBy(game.ticks), game.settings.garbageCap);
  if (rising === 0) return;
  celebrateRise(game);
  if (!garbage.riseInto(field, rising)) game.over = true;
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
    const isGarbage = field.cells.lastIndexOf(GARBAGE, (y + 1) * WIDTH - 1) >= y * WIDTH;
    if (isGarbage) game.tally.dug++;
    if (game.linesLeft > 0 && (isGarbage || game.mode !== 'dig')) game.linesLeft--;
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

function reward(game: Blocks, clear: Clear, dug: boolean): void {
  const { battle, tally } = game;
  game.score += clear.points * game.level;
  game.lastClear = clear;
  game.lastClearTick = game.ticks;
  game.lastClearKind = game.piece.kind;
  const before = tally.attack;
  for (const rows of battle.attacksOf(clear, game.ticks, dug)) {
    tally.attack += rows;
    battle.fire(rows, tally.pieces, game.outbox);
  }
  celebrateClear(game, clear, tally.attack - before);
  game.splits?.note(tally.lines, game.ticks + 1);

  const level = Math.min(
    MAX_LEVEL,
    game.settings.startLevel + Math.floor(game.tally.lines / LINES_PER_LEVEL),
  );
  if (level > game.level && !game.isLeague) celebrateLevel(game);
  game.level = level;
  if (game.won === false && game.linesLeft === 0) {
    game.won = true;
    game.over = true;
  }
}
