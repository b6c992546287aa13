// The field and all that is drawn over it, in the field's own pixels.

import type { Renderer, Text, View } from 'coinop';
import { withNumber } from 'coinop/kit';
import { CHARGED, QUAD } from '../attack.ts';
import { GARBAGE, itemOf, paintOf, VISIBLE_ROWS, WIDTH } from '../field.ts';
import type Blocks from '../index.ts';
import { itemNumbered } from '../items.ts';
import type { Clear } from '../scoring.ts';
import { KIND_NAMES, KIND_T } from '../shapes.ts';
import { TICK_RATE } from '../timing.ts';
import { WORDS } from '../words.ts';
import { CELL, COLORS, FIELD_HEIGHT, FIELD_WIDTH, PAINTS, topOfRow } from './look.ts';

/** The frame turns red at this height, counting the garbage that waits. */
const DANGER_ROWS = 16;
const FRAME = 2;
const METER_WIDTH = 5;
const CALL_OUT_TICKS = 80;
const CALL_OUT_FADE_TICKS = 20;
const CALL_OUT_POP_TICKS = 6;
const CALL_OUT_TOP = 4 * CELL;
const LINE_NAMES = [WORDS.single, WORDS.double, WORDS.triple, WORDS.quad];

/** One block, `size` pixels across, as its item's icon if it has one. */
export function drawBlock(
  r: Renderer,
  paint: number,
  item: number,
  x: number,
  y: number,
  size: number,
): void {
  if (item === 0) r.sprite(PAINTS[paint].block, x, y, { scale: size / CELL });
  else r.image(itemNumbered(item).id, x, y, size, size);
}

export function drawWell(r: Renderer, game: Blocks, view: View): void {
  const dark = game.blackoutTicks > 0 && !game.over;
  drawFrame(r, game);
  if (dark) drawBlackout(r, game);
  else drawStack(r, game);
  if (!game.over && !dark) drawGhost(r, game);
  for (const { x, y } of game.practice?.lesson?.cells ?? [])
    r.rect(x * CELL, topOfRow(y), CELL - 1, CELL - 1, COLORS.gold, 2);
  if (!game.over) drawPiece(r, game);
  drawMeter(r, game);
  r.effects();
  if (!game.over) drawNotices(r, game, view);
}

function drawFrame(r: Renderer, { field, garbage, over }: Blocks): void {
  const color = !over && field.height + garbage.pending >= DANGER_ROWS ? COLORS.danger : COLORS.frame;
  const left = -METER_WIDTH - 1 - FRAME;
  r.rect(left, 0, FIELD_WIDTH + FRAME - left, FIELD_HEIGHT + FRAME, color);
  r.rect(-METER_WIDTH - 1, 0, METER_WIDTH + 1 + FIELD_WIDTH, FIELD_HEIGHT, COLORS.well);
  r.rect(-1, 0, 1, FIELD_HEIGHT, COLORS.edge);
  for (let x = 1; x < WIDTH; x++) r.rect(x * CELL - 1, 0, 1, FIELD_HEIGHT, COLORS.grid);
  for (let y = 1; y < VISIBLE_ROWS; y++) r.rect(0, y * CELL - 1, FIELD_WIDTH, 1, COLORS.grid);
}

function drawStack(r: Renderer, { field, over, won, mode }: Blocks): void {
  const grey = over && !won && mode !== 'score-attack';
  const rows = Math.min(field.height, VISIBLE_ROWS + 2);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const cell = field.get(x, y);
      if (cell === 0) continue;
      drawBlock(r, grey ? GARBAGE : paintOf(cell), grey ? 0 : itemOf(cell), x * CELL, topOfRow(y), CELL);
    }
  }
}

function drawBlackout(r: Renderer, game: Blocks): void {
  const middle = FIELD_WIDTH / 2;
  const top = FIELD_HEIGHT / 2;
  r.alpha(0.5);
  r.image('blackout', middle - CELL, top, 2 * CELL, 2 * CELL);
  r.text(Math.ceil(game.blackoutTicks / TICK_RATE), middle, top + 2.5 * CELL, { align: 'center' });
  r.alpha();
}

function drawGhost(r: Renderer, { piece, field }: Blocks): void {
  const { base, trail } = PAINTS[piece.kind + 1];
  const landing = piece.y - piece.roomBelow(field.rows);
  for (const block of piece.shape.blocks) {
    const x = (piece.x + block.x) * CELL + 1;
    const y = topOfRow(landing + block.y) + 1;
    r.rect(x, y, CELL - 3, CELL - 3, trail);
    r.rect(x, y, CELL - 3, CELL - 3, base, 1);
  }
}

function drawPiece(r: Renderer, { piece, dealt, lockTimer }: Blocks): void {
  // It dims as its lock delay runs out.
  r.alpha(1 - (0.45 * lockTimer.resting) / lockTimer.delay);
  for (const [index, { x, y }] of piece.shape.blocks.entries()) {
    drawBlock(r, piece.kind + 1, dealt.items[index], (piece.x + x) * CELL, topOfRow(piece.y + y), CELL);
  }
  r.alpha();
}

/** Garbage that can rise is wide and red. What still travels is thin and gold. */
function drawMeter(r: Renderer, { garbage, ticks }: Blocks): void {
  const due = garbage.dueBy(ticks);
  for (let y = 0; y < Math.min(garbage.pending, VISIBLE_ROWS); y++) {
    if (y < due) r.rect(-METER_WIDTH - 1, topOfRow(y), METER_WIDTH, CELL - 1, COLORS.danger);
    else r.rect(-METER_WIDTH, topOfRow(y), METER_WIDTH - 2, CELL - 1, COLORS.gold);
  }
}

interface CallOut {
  readonly text: Text;
  readonly color: string;
  readonly size: number;
}

function callOutsOf(
  { lines, spin, backToBack, broken, combo, perfect }: Clear,
  { isLeague, lastClearKind: kind }: Blocks,
): CallOut[] {
  const callOuts: CallOut[] = [];
  const spun = spin !== 'none';
  const chain = isLeague ? withNumber(WORDS.backToBack, backToBack) : WORDS.backToBack;
  const spinName =
    kind !== KIND_T
      ? withNumber(WORDS.anySpin, KIND_NAMES[kind])
      : spin === 'full'
        ? WORDS.spin
        : WORDS.miniSpin;
  if (backToBack > 0) callOuts.push({ text: chain, color: COLORS.gold, size: 8 });
  if (isLeague && broken >= CHARGED)
    callOuts.push({ text: withNumber(WORDS.charge, broken), color: COLORS.danger, size: 16 });
  if (spun) callOuts.push({ text: spinName, color: PAINTS[kind + 1].light, size: 16 });
  if (lines === QUAD) callOuts.push({ text: WORDS.quad, color: COLORS.accent, size: 24 });
  else if (lines > (spun ? 0 : 1))
    callOuts.push({ text: LINE_NAMES[lines - 1], color: COLORS.text, size: 12 });
  if (combo > 0) callOuts.push({ text: withNumber(WORDS.combo, combo), color: COLORS.gold, size: 12 });
  if (perfect) callOuts.push({ text: WORDS.perfect, color: COLORS.gold, size: 16 });
  return callOuts;
}

function shout(r: Renderer, { text, color, size }: CallOut, y: number): void {
  const style = { size, align: 'center', maxWidth: FIELD_WIDTH - 8 } as const;
  const shadow = Math.ceil(size / 12);
  r.text(text, FIELD_WIDTH / 2 + shadow, y + shadow, { ...style, color: COLORS.well });
  r.text(text, FIELD_WIDTH / 2, y, { ...style, color });
}

function drawNotices(r: Renderer, game: Blocks, view: View): void {
  if (game.floor && game.ticks >= game.floor.startTick) {
    shout(r, { text: WORDS.rising, color: COLORS.danger, size: 8 }, 2.5 * CELL);
  }
  const age = game.ticks - game.lastClearTick;
  if (!game.lastClear || age >= CALL_OUT_TICKS) return;
  let y = CALL_OUT_TOP + (view.reducedMotion ? 0 : 2 * Math.max(0, CALL_OUT_POP_TICKS - age));
  r.alpha(Math.min(1, (CALL_OUT_TICKS - age) / CALL_OUT_FADE_TICKS));
  for (const callOut of callOutsOf(game.lastClear, game)) {
    shout(r, callOut, y);
    y += callOut.size + 5;
  }
  r.alpha();
}
