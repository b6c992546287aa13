import type { Sprite } from 'coinop';
import type { GridLayout, Shades } from 'coinop/kit';
import { WELL } from './well.ts';

export const SIZE = [160, 220];
export const MINI_SIZE = [92, 214];
export const LAYOUT: GridLayout = { ...WELL, x: 10, y: 2, side: 14 };

export const COLORS = {
  cave: '#1d1236',
  rock: '#2b1b4d',
  well: '#0d0820',
  lane: '#140c2c',
  label: '#b79cff',
  lamp: '#ffd966',
  danger: '#ff5470',
};
export const TIMBER: Shades = ['#452414', '#7d4a26', '#b57a42'];
export const SLATE: Shades = ['#080414', '#120a28', '#3d2a6b'];

/** By kind. */
export const SHADES: readonly Shades[] = [
  SLATE,
  ['#a3123a', '#ff3d5e', '#ff9fae'],
  ['#0f7a45', '#2fd675', '#a5f7bf'],
  ['#1c46b8', '#3f8cff', '#a8d4ff'],
  ['#b8770b', '#ffd12e', '#fff3a8'],
  ['#7a22b5', '#c95cff', '#edbdff'],
  ['#b8480e', '#ff8a2e', '#ffcd9e'],
  ['#43404f', '#6f6b7d', '#9a96a8'],
  ['#5fd0e6', '#e4fbff', '#ffffff'],
];

/** Each kind has an outline of its own, given as half the width of each row, so colour is never all that differs. */
const OUTLINES = [
  [],
  [2, 4, 5, 5, 6, 6, 6, 6, 5, 5, 4, 2],
  [3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3],
  [1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1],
  [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6],
  [0, 4, 5, 6, 6, 5, 4, 3, 3, 2, 1, 1],
  [6, 6, 5, 4, 3, 2, 2, 3, 4, 5, 6, 6],
  [],
  [1, 1, 1, 2, 3, 6, 6, 3, 2, 1, 1, 1],
];
const GEM_SIDE = 12;

/** Cuts facets into an outline: lit from the top left, with a glint on its table. */
function cut(outline: readonly number[], [d, b, l]: Shades): Sprite {
  const has = (x: number, y: number): boolean => Math.abs(x + 0.5 - GEM_SIDE / 2) < (outline[y] ?? 0);
  const facet = (x: number, y: number): string => {
    if (!has(x, y)) return '.';
    if (!has(x + 1, y) || !has(x, y + 1)) return 'd';
    if (!has(x - 1, y) || !has(x, y - 1)) return 'l';
    if (x + y === 9 && Math.abs(x - y) <= 1) return 'w';
    return has(x + 1, y + 2) ? 'b' : 'd';
  };
  const rows = outline.map((_, y) => Array.from({ length: GEM_SIDE }, (_, x) => facet(x, y)).join(''));
  return { rows, colors: { d, b, l, w: '#ffffff' } };
}

const BOULDER: Sprite = {
  rows: [
    '..lllllll...',
    '.llbbbbbbll.',
    'llbbbbdbbbbd',
    'lbbbbbdbbbbd',
    'lbbbbdbbbbbd',
    'lbbbbddbblbd',
    'lblbbbbdbbbd',
    'lbbbbbbbbbbd',
    'bbbdbbbbbbdd',
    'bbdbbbbbbddd',
    '.ddddddddddd',
    '..dddddddd..',
  ],
  colors: { d: SHADES[7][0], b: SHADES[7][1], l: SHADES[7][2] },
};

/** By kind. */
export const SPRITES = OUTLINES.map((outline, kind) =>
  outline.length > 0 ? cut(outline, SHADES[kind]) : BOULDER,
);

const FUR = { f: '#8a6bd1', d: '#56409a', p: '#ffa8c5', w: '#ffffff', k: '#160c2e', y: COLORS.lamp };

function bat(eyes: string, mouth: string, wingsUp: boolean): Sprite {
  const wings = ['d....', 'dd...', 'ddd..', 'ddddd', 'ddddd', 'd.ddd', '...d.', '.....', '.....'];
  const trunk = [
    'f......f',
    'fp....pf',
    'fffyyfff',
    'ffffffff',
    eyes,
    'fffppfff',
    mouth,
    '.ffffff.',
    '..p..p..',
  ];
  const rows = trunk.map((row, y) => {
    const wing = wings[wingsUp ? y : wings.length - 1 - y];
    return wing + row + [...wing].reverse().join('');
  });
  return { rows, colors: FUR };
}

/** The grotto's keeper, in two wing beats for each mood. */
export const BAT = {
  calm: [true, false].map((up) => bat('fwkffkwf', 'ffwffwff', up)),
  glad: [true, false].map((up) => bat('fkkffkkf', 'ffkppkff', up)),
  scared: [true, false].map((up) => bat('wkwffwkw', 'fffkkfff', up)),
};
