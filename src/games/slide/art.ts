import type { Sprite } from 'coinop';
import type { GridLayout, Shades } from 'coinop/kit';
import { columnOf, rowOf } from 'coinop/kit';
import { PICTURE_SIDE, PICTURES, type Shape } from './pictures.ts';
import { SOLVED, TRAY } from './tray.ts';

export const SIZE = [160, 222];
export const LAYOUT: GridLayout = { ...TRAY, x: 8, y: 71, side: 36 };

export const COLORS = {
  desk: '#4d2b1f',
  grain: '#40221a',
  felt: '#1f1410',
  ink: '#33305c',
  gold: '#ffd04d',
  red: '#d93b48',
  blue: '#3a66b8',
};
export const PAPER: Shades = ['#b8a583', '#f7ecd2', '#ffffff'];
export const FRAME: Shades = ['#6b3d1f', '#b87a42', '#e0ab6b'];

const PIECE_SIDE = PICTURE_SIDE / TRAY.width;
export const PIECE_SCALE = LAYOUT.side / PIECE_SIDE;
const INKS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** Paints the part of a picture that belongs in a cell. */
function cutPiece(shapes: readonly Shape[], cell: number): Sprite {
  const left = columnOf(TRAY, cell) * PIECE_SIDE;
  const top = rowOf(TRAY, cell) * PIECE_SIDE;
  const inkAt = (x: number, y: number): string => INKS[shapes.findLastIndex((shape) => shape.covers(x, y))];
  const rows = Array.from({ length: PIECE_SIDE }, (_, y) =>
    Array.from({ length: PIECE_SIDE }, (_, x) => inkAt(left + x, top + y)).join(''),
  );
  return { rows, colors: Object.fromEntries(shapes.map(({ color }, index) => [INKS[index], color])) };
}

/** For each picture, the piece for each cell. */
export const PIECES = PICTURES.map(({ shapes }) => SOLVED.map((_, cell) => cutPiece(shapes, cell)));

/** It points right, and is turned as it is drawn. */
export const NUDGE: Sprite = {
  rows: ['g...', 'gg..', 'ggg.', 'gggg', 'ggg.', 'gg..', 'g...'],
  colors: { g: COLORS.gold },
};
