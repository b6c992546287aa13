// The sounds and effects of what happens. Effects are placed in the field's own pixels.

import { QUAD } from './attack.ts';
import { CELL, COLORS, FIELD_HEIGHT, FIELD_WIDTH, PAINTS, topOfRow } from './draw/look.ts';
import type Blocks from './index.ts';
import { ITEMS, type ItemId } from './items.ts';
import type { Clear } from './scoring.ts';
import { WORDS } from './words.ts';

const SHAKES: Partial<Record<ItemId, number>> = { addLine: 2, gravity: 3, quake: 6, nuke: 6 };

export function celebrateDrop({ piece, events, effects }: Blocks, rows: number): void {
  events.push('hardDrop');
  if (rows === 0) return;
  const { left, width: columns, rows: shapeRows } = piece.shape;
  const { base, trail } = PAINTS[piece.kind + 1];
  const x = (piece.x + left) * CELL;
  const width = columns * CELL;
  const floor = topOfRow(piece.bottom - 1);
  const y = Math.max(0, floor - (rows + shapeRows.length) * CELL);
  effects.push(
    { type: 'flash', x, y, width, height: Math.max(0, floor - y), color: trail },
    { type: 'burst', x: x + width / 2, y: floor, color: base, count: 8, speed: 60, size: 2, gravity: 160 },
  );
}

export function celebrateLock({ piece, events, effects }: Blocks): void {
  events.push('lock');
  for (const block of piece.shape.blocks) {
    const x = (piece.x + block.x) * CELL;
    const y = topOfRow(piece.y + block.y);
    effects.push({ type: 'flash', x, y, width: CELL, height: CELL, color: COLORS.glint });
  }
}

export function celebrateRow({ piece, effects }: Blocks, row: number): void {
  const y = topOfRow(row);
  const color = PAINTS[piece.kind + 1].light;
  effects.push({ type: 'flash', x: 0, y, width: FIELD_WIDTH, height: CELL, color: COLORS.text });
  for (let x = CELL; x < FIELD_WIDTH; x += 4 * CELL) {
    effects.push({ type: 'burst', x, y: y + CELL / 2, color, count: 7, speed: 90, size: 3, gravity: 240 });
  }
}

export function celebrateClear(
  { piece, level, isLeague, events, effects }: Blocks,
  clear: Clear,
  attack: number,
): void {
  const x = FIELD_WIDTH / 2;
  const y = topOfRow(piece.bottom);
  if (clear.lines > 0) events.push(clear.lines === QUAD ? 'quad' : `lineClear:${clear.lines}`);
  if (clear.perfect || clear.spin !== 'none') {
    events.push('bonus');
    effects.push({ type: 'ring', x, y, radius: FIELD_WIDTH / 2, color: PAINTS[piece.kind + 1].light });
  }
  if (attack >= QUAD) effects.push({ type: 'shake', strength: 3 });
  // Under League rules it is the rows that matter.
  const earned = isLeague ? attack : clear.points * level;
  if (earned > 0)
    effects.push({ type: 'text', x, y, text: `+${earned}`, color: isLeague ? COLORS.gold : COLORS.text });
}

export function celebrateLevel({ events, effects }: Blocks): void {
  events.push('levelUp');
  effects.push({ type: 'text', x: FIELD_WIDTH / 2, y: 2 * CELL, text: WORDS.levelUp, color: COLORS.gold });
}

export function celebrateRise({ events, effects }: Blocks): void {
  events.push('hit');
  effects.push({ type: 'shake', strength: 3 });
}

export function celebrateHit({ events, effects }: Blocks, id: ItemId): void {
  const color = ITEMS.find((item) => item.id === id)?.color ?? COLORS.text;
  const x = FIELD_WIDTH / 2;
  const y = FIELD_HEIGHT - 4 * CELL;
  events.push('itemHit');
  if (id === 'addLine' || id === 'clearLine') {
    effects.push({ type: 'flash', x: 0, y: topOfRow(0), width: FIELD_WIDTH, height: CELL, color });
  } else {
    effects.push({ type: 'ring', x, y, radius: FIELD_WIDTH / 2, color });
  }
  if (id === 'nuke' || id === 'scatter') {
    effects.push({ type: 'burst', x, y, color, count: 48, speed: 150, size: 3, gravity: 200 });
  }
  const strength = SHAKES[id];
  if (strength) effects.push({ type: 'shake', strength });
}
