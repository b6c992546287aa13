// The colours and measures of the game, and its one block.

import type { Sprite } from 'coinop';
import { GARBAGE, VISIBLE_ROWS, WIDTH } from '../field.ts';

export const CELL = 16;
export const FIELD_WIDTH = WIDTH * CELL;
export const FIELD_HEIGHT = VISIBLE_ROWS * CELL;

export const COLORS = {
  backdrop: '#0d0f1f',
  well: '#06070f',
  grid: '#151932',
  panel: '#151934',
  edge: '#2b3262',
  frame: '#5a66b8',
  text: '#f4f6ff',
  label: '#939cd0',
  gold: '#ffd84d',
  danger: '#ff4059',
  good: '#5df08a',
  accent: '#4de3ff',
  glint: '#ffffff99',
};

/** By kind: I, O, T, S, Z, J, L, then the odd shapes. */
const PIECE_COLORS = [
  ...['#1fcbe8', '#f7c922', '#b052ee', '#48d057', '#f4435a', '#3d72f5', '#fb8b24'],
  ...['#e6e0cf', '#1fc9a2', '#f769c4', '#a8d629', '#c08a5c'],
];
const GARBAGE_COLOR = '#676e8c';

// biome-ignore format: a picture
const BEVEL = [
  'WHHHHHHHHHHHHHLK',
  'HWHHHHHHHHHHHLDK',
  'HHBBBBBBBBBBBDDK',
  'HHBWWLLLLLLLBDDK',
  'HHBWLLLLLLLLBDDK',
  'HHBLLLLLLLLBBDDK',
  'HHBLLLLLLBBBBDDK',
  'HHBLLLBBBBBBBDDK',
  'HHBBBBBBBBBBBDDK',
  'HHBBBBBBBBBBBDDK',
  'HHBBBBBBBBBBBDDK',
  'HHBBBBBBBBBBBDDK',
  'HHBBBBBBBBBBBDDK',
  'HLDDDDDDDDDDDDDK',
  'LDDDDDDDDDDDDDDK',
  'KKKKKKKKKKKKKKKK',
];

export interface Paint {
  readonly base: string;
  readonly light: string;
  /** Faint, for the ghost and for the streak of a hard drop. */
  readonly trail: string;
  readonly block: Sprite;
}

/** A colour moved some of the way to white (255) or black (0). */
function blend(color: string, towards: number, amount: number): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  const blended = channels.map((value) => Math.round(value + (towards - value) * amount));
  return `#${blended.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function paintFrom(base: string): Paint {
  const light = blend(base, 255, 0.42);
  const colors = {
    W: blend(base, 255, 0.75),
    H: light,
    L: blend(base, 255, 0.14),
    B: base,
    D: blend(base, 0, 0.3),
    K: blend(base, 0, 0.68),
  };
  return { base, light, trail: `${base}30`, block: { rows: BEVEL, colors } };
}

/** By a cell's paint. */
export const PAINTS: readonly Paint[] = Array.from({ length: GARBAGE + 1 }, (_, paint) =>
  paintFrom(PIECE_COLORS[paint - 1] ?? GARBAGE_COLOR),
);

/** In the field's pixels, which run down from the top of the visible rows. */
export function topOfRow(y: number): number {
  return (VISIBLE_ROWS - 1 - y) * CELL;
}
