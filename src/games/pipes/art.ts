import type { Sprite } from 'coinop';
import type { Point } from 'coinop/kit';
import { dx, dy, type GridLayout, middleOnScreen } from 'coinop/kit';
import { PLOT } from './plot.ts';

export const SIZE = [160, 244];
export const LAYOUT: GridLayout = { ...PLOT, x: 3, y: 65, side: 22 };

export const COLORS = {
  night: '#33182b',
  sky: ['#6b2d5c', '#a8435a', '#e0714f', '#f7a859'],
  mesa: '#52233f',
  sand: '#e6bd7e',
  darkSand: '#ddb070',
  ripple: '#c9985a',
  dust: '#fff0cf',
  grass: '#8cc45a',
  darkGrass: '#5f9e45',
  water: '#22b4f2',
  foam: '#c9f3ff',
  petal: '#ff5c9e',
  bore: '#3d2019',
  copper: ['#6e2f1a', '#c9642f', '#ffb070'],
  iron: ['#4a4148', '#8d8287', '#bfb4b4'],
  wood: ['#2b1220', '#5c3230', '#8f5a44'],
} as const;

/** The middle of one side of a cell. */
export function rimOf(cell: number, side: number): Point {
  const { x, y } = middleOnScreen(LAYOUT, cell);
  return { x: x + (dx(side) * LAYOUT.side) / 2, y: y + (dy(side) * LAYOUT.side) / 2 };
}

const GARDEN = {
  g: '#3f9448',
  l: '#7bcf62',
  d: '#215c38',
  p: COLORS.petal,
  r: '#b82468',
  y: '#ffe45c',
  k: '#14301f',
  s: COLORS.ripple,
};

export const CACTUS: Sprite = {
  rows: [
    '.......pyp......',
    '......dgpgd.....',
    '.....dlggggd....',
    '.....dlggggd.dd.',
    '.dd..dkggkgddlgd',
    'dlgd.dkggkgddlgd',
    'dlgd.dlggggddlgd',
    'dlgd.dlkkggdlggd',
    'dlggddlgggggggd.',
    '.dgggglggggddd..',
    '..ddddlgdggd....',
    '.....dlggggd....',
    '.....dlgggdd....',
    '.....dldgggd....',
    '...ssdlggggdss..',
    '..ssssssssssss..',
  ],
  colors: GARDEN,
};

export const BUD: Sprite = {
  rows: ['...r...', '..rpr..', '.rpppr.', '.rpppr.', '..ggg..', 'll.d.ll', '.lgdgl.', '...d...'],
  colors: GARDEN,
};

export const FLOWER: Sprite = {
  rows: [
    '..rr.rr..',
    '.rpprppr.',
    'rpppppppr',
    'rppyyyppr',
    '.rpyyypr.',
    'rppyyyppr',
    'rpppppppr',
    '.rpprppr.',
    '..rr.rr..',
  ],
  colors: GARDEN,
};

export const DROP: Sprite = {
  rows: ['...b...', '..bbb..', '..bbb..', '.bwbbb.', '.bwbbb.', '.bbbbb.', '..bbb..'],
  colors: { b: COLORS.water, w: COLORS.foam },
};

/** It points right, and is turned as it is drawn. */
export const ARROW: Sprite = {
  rows: ['kk...', 'kwk..', 'kwwk.', 'kwwwk', 'kwwk.', 'kwk..', 'kk...'],
  colors: { w: '#ffffff', k: '#0d5c94' },
};
