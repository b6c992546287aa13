// A player's own screen: the two layouts, and the panels beside the field.

import type { Renderer, Text, View } from 'coinop';
import { withNumber } from 'coinop/kit';
import { GARBAGE } from '../field.ts';
import type Blocks from '../index.ts';
import { SHAPES } from '../shapes.ts';
import type { Dealt } from '../supply.ts';
import { TICK_RATE } from '../timing.ts';
import { WORDS } from '../words.ts';
import { drawFooter, type HintRoom } from './footer.ts';
import { COLORS } from './look.ts';
import { handicapText, readingsOf } from './readings.ts';
import { drawBlock, drawWell } from './well.ts';

export const SIZE = [352, 392];
export const PORTRAIT_SIZE = [220, 372];

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Layout {
  readonly field: Point;
  readonly hold: Point;
  readonly next: Point;
  readonly figures: Point;
  readonly hint: HintRoom;
  readonly panelWidth: number;
  /** The height of a panel's heading, and of the room for one piece. */
  readonly heading: number;
  readonly slot: number;
  readonly previewCell: number;
  readonly labelSize: number;
  readonly figureHeight: number;
  /** The room round a figure, and between it and its label. */
  readonly padding: number;
  readonly labelGap: number;
  readonly valueSize: number;
}

const WIDE: Layout = {
  field: { x: 98, y: 32 },
  hold: { x: 6, y: 32 },
  next: { x: 268, y: 32 },
  figures: { x: 6, y: 106 },
  hint: { middle: 80, width: 336 },
  panelWidth: 76,
  heading: 16,
  slot: 50,
  previewCell: 16,
  labelSize: 8,
  figureHeight: 31,
  padding: 3,
  labelGap: 4,
  valueSize: 12,
};

/** Japanese has finer strokes, which at 8 are lost on a phone on its side. */
const WIDE_JAPANESE: Layout = {
  ...WIDE,
  hint: { ...WIDE.hint, size: 11 },
  labelSize: 12,
  padding: 1,
  labelGap: 3,
};

/** One narrow column holds everything, and leaves the rest of a phone to the field. */
const UPRIGHT: Layout = {
  field: { x: 9, y: 16 },
  hold: { x: 174, y: 16 },
  next: { x: 174, y: 56 },
  figures: { x: 174, y: 205 },
  hint: { middle: 101, width: 212 },
  panelWidth: 45,
  heading: 12,
  slot: 22,
  previewCell: 8,
  labelSize: 6,
  figureHeight: 19.5,
  padding: 1,
  labelGap: 2,
  valueSize: 8,
};

export function drawScreen(r: Renderer, game: Blocks, view: View): void {
  const layout = view.portrait ? UPRIGHT : view.language === 'ja' ? WIDE_JAPANESE : WIDE;
  r.clear(COLORS.backdrop);
  drawHold(r, game, layout);
  drawNext(r, game, layout);
  drawFigures(r, game, layout);
  if (game.settings.handicap !== 0) drawHandicap(r, game, layout);
  r.camera(-layout.field.x, -layout.field.y);
  drawFooter(r, game, view, layout.hint);
  drawWell(r, game, view);
  r.camera();
}

function drawHandicap(r: Renderer, game: Blocks, { hold, panelWidth, labelSize }: Layout): void {
  const style = { size: labelSize, align: 'center', maxWidth: panelWidth, color: COLORS.gold } as const;
  r.text(
    withNumber(WORDS.handicap, handicapText(game)),
    hold.x + panelWidth / 2,
    hold.y - labelSize - 4,
    style,
  );
}

function drawPanel(r: Renderer, layout: Layout, { x, y }: Point, title: Text, slots: number): void {
  const { panelWidth, heading, slot, labelSize } = layout;
  r.rect(x, y, panelWidth, heading + slots * slot + 1, COLORS.edge);
  r.rect(x + 1, y + heading, panelWidth - 2, slots * slot, COLORS.well);
  const style = { size: labelSize, align: 'center', maxWidth: panelWidth - 4, color: COLORS.text } as const;
  r.text(title, x + panelWidth / 2, y + Math.ceil((heading - labelSize) / 2), style);
}

function drawPreview(
  r: Renderer,
  layout: Layout,
  panel: Point,
  slot: number,
  dealt: Dealt,
  paint: number,
): void {
  const { blocks, rows, left, width, bottom } = SHAPES[dealt.kind][0];
  const cell = layout.previewCell;
  const x = panel.x + Math.floor((layout.panelWidth - width * cell) / 2);
  const floor = panel.y + layout.heading + (slot + 0.5) * layout.slot + (rows.length * cell) / 2;
  for (const [index, block] of blocks.entries()) {
    drawBlock(
      r,
      paint,
      dealt.items[index],
      x + (block.x - left) * cell,
      floor - (block.y - bottom + 1) * cell,
      cell,
    );
  }
}

function drawHold(r: Renderer, { held, canHold }: Blocks, layout: Layout): void {
  drawPanel(r, layout, layout.hold, WORDS.hold, 1);
  if (held) drawPreview(r, layout, layout.hold, 0, held, canHold ? held.kind + 1 : GARBAGE);
}

function drawNext(r: Renderer, { supply, settings }: Blocks, layout: Layout): void {
  if (settings.previews === 0) return;
  const title =
    supply.oddTicks > 0 ? withNumber(WORDS.odd, Math.ceil(supply.oddTicks / TICK_RATE)) : WORDS.next;
  drawPanel(r, layout, layout.next, title, settings.previews);
  for (const [slot, dealt] of supply.coming.slice(0, settings.previews).entries()) {
    drawPreview(r, layout, layout.next, slot, dealt, dealt.kind + 1);
  }
}

function drawFigures(r: Renderer, game: Blocks, layout: Layout): void {
  const { figures, panelWidth, figureHeight, labelSize, padding, labelGap, valueSize } = layout;
  const style = { align: 'right', maxWidth: panelWidth - 2 * padding } as const;
  const right = figures.x + panelWidth - padding;
  for (const [index, [label, value, color = COLORS.text]] of readingsOf(game).entries()) {
    const y = figures.y + index * figureHeight;
    if (layout !== UPRIGHT) r.rect(figures.x, y, panelWidth, figureHeight - 2, COLORS.panel);
    r.text(label, right, y + padding, { ...style, size: labelSize, color: COLORS.label });
    r.text(value, right, y + padding + labelSize + labelGap, { ...style, size: valueSize, color });
  }
}
