import type { Sprite } from 'coinop';
import type { GridLayout, Shades } from 'coinop/kit';
import { BAY } from './chart.ts';

export const SIZE = [160, 238];
export const LAYOUT: GridLayout = { ...BAY, x: 3, y: 48, side: 17 };

export const COLORS = {
  deep: '#06202f',
  sky: ['#5b87a3', '#86adbf', '#c2d6d4'],
  cliff: '#3b5f73',
  sea: '#0e4660',
  lightSea: '#104e6a',
  wave: '#1d6a86',
  foam: '#d9f6ff',
  label: '#7fd4d9',
  fire: '#ff8a3d',
  gold: '#ffe07a',
  /** For the numbers 1 to 8. */
  counts: ['#9fe6ff', '#8ff08a', '#ffc05c', '#ff9ad1', '#ff8070', '#d3b0ff', '#ffffff', '#ffffff'],
};
export const FOG_SHADES: readonly Shades[] = [
  ['#7896a8', '#b9cfd9', '#eaf5f7'],
  ['#7896a8', '#afc6d2', '#e0eef2'],
];

const PAINT = {
  k: '#131c29',
  g: '#4a586b',
  w: '#ffffff',
  r: '#ee3d4a',
  d: '#9c1f35',
  y: COLORS.gold,
  b: '#2b8fb3',
  m: '#d5e5ea',
};

export const WISP: Sprite = { rows: ['...mmm...', '.mmmmmmm.', 'mmmmmmmmm'], colors: PAINT };

export const MINE: Sprite = {
  rows: [
    '......r......',
    '.r....k....r.',
    '..k.kkkkk.k..',
    '...kgggkkk...',
    '..kgwgkkkkk..',
    '..kggkkkkkk..',
    'rkkkkyyykkkkr',
    '..kkkkkkkkk..',
    '..kkkkkkkkk..',
    '...kkkkkkk...',
    '..k.kkkkk.k..',
    '.r....k....r.',
    '......r......',
  ],
  colors: PAINT,
};

export const BUOY: Sprite = {
  rows: [
    '.....krr...',
    '.....krrrr.',
    '.....krrrrd',
    '.....krrd..',
    '.....k.....',
    '....kkk....',
    '...kwwwk...',
    '...krrdk...',
    '..kwwwwwk..',
    '.krrrrrddk.',
    'bbkkkkkkkbb',
    '.bbbbbbbbb.',
  ],
  colors: PAINT,
};

export const TUG: Sprite = {
  rows: [
    '..m.m...........',
    '.....kk.........',
    '.....yy.rrrrr...',
    '.....yy.wbwbw...',
    '....wwwwwwwww...',
    'rr..wbwbwwwww.rr',
    'rrrrrrrrrrrrrrrr',
    '.kkwkkwkkwkkkkk.',
    '..kkkkkkkkkkkk..',
  ],
  colors: PAINT,
};

export const LIGHTHOUSE: Sprite = {
  rows: [
    '....r....',
    '...rrr...',
    '...yyy...',
    '...yyy...',
    '..kkkkk..',
    '...wwm...',
    '...wwm...',
    '...rrd...',
    '..rrrdd..',
    '..wwwwm..',
    '..wwwwm..',
    '..rrrdd..',
    '..rrkdd..',
    '.ggggggg.',
    'ggkgggkgg',
  ],
  colors: PAINT,
};
