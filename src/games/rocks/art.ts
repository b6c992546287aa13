import type { Sprite } from 'coinop';
import type { Ore } from './rock.ts';

export const COLORS = {
  space: '#04121a',
  bar: '#020a10',
  tealCloud: '#0f6f78',
  plumCloud: '#6a2a78',
  planet: ['#1d4a56', '#173d4a', '#0b222e'],
  shot: '#fff3b0',
  flame: '#ff9a3c',
  shield: '#6ee7ff',
  bolt: '#b6ff5c',
  crystal: '#ff8af0',
  accent: '#5fc4c0',
};

/** From the lit side to the dark. */
export const FACETS: Record<Ore, readonly string[]> = {
  stone: ['#e2bd92', '#bd946e', '#946f56', '#6b4e44', '#48353a'],
  geode: ['#c9a8f5', '#a07fd8', '#7a5cb4', '#57418a', '#3a2c62'],
  iron: ['#d5e6ee', '#9db6c6', '#6f8aa0', '#4b627a', '#31425a'],
};

const HULL = {
  y: '#ffcf3f',
  o: '#d98a1f',
  w: '#ffffff',
  c: '#6ee7ff',
  b: '#1f7fb0',
  g: '#8493a8',
  r: '#ff5d4a',
};

/** Nose up. */
export const SHIP: Sprite = {
  rows: [
    '......w......',
    '.....www.....',
    '.....yyy.....',
    '....yycyy....',
    '....ycwcy....',
    '...yycccyy...',
    '.r.yybbbyy.r.',
    '.g.oyyyyyo.g.',
    'ggyyoyyyoyygg',
    'gyyyoyryoyyyg',
    'gyoooyyyoooyg',
    'gg..ggggg..gg',
    '.....ggg.....',
  ],
  colors: HULL,
};

export const LIFE: Sprite = {
  rows: ['...w...', '..yyy..', '..ycy..', '.yycyy.', 'gyyyyyg', 'gyoyoyg', 'g.ggg.g'],
  colors: HULL,
};

export const CRYSTAL: Sprite = {
  rows: ['...w...', '..wpp..', '.wwppm.', 'wwpppmm', 'ppppmmm', '.pppmm.', '.ppmmm.', '..pmm..', '...m...'],
  colors: { w: '#ffffff', p: COLORS.crystal, m: '#c43fc4' },
};

/** Two poses, between which the lamps change places. */
function withLamps(rows: readonly string[], hull: string, shade: string): Sprite[] {
  const colors = { h: hull, s: shade, d: '#9be8e0', e: '#10202a', a: COLORS.bolt };
  return [
    { rows, colors: { ...colors, 1: COLORS.shot, 2: shade } },
    { rows, colors: { ...colors, 1: shade, 2: COLORS.shot } },
  ];
}

export const SAUCER_POSES = {
  barge: withLamps(
    [
      '........ddddd........',
      '.......ddaaadd.......',
      '......ddaeaeadd......',
      '......ddaaaaadd......',
      '...hhhhhhhhhhhhhhh...',
      '.hhhhhhhhhhhhhhhhhhh.',
      'hh11h22h11h22h11h22hh',
      '.sssssssssssssssssss.',
      '....sssssssssssss....',
      '.....s....s....s.....',
      '....ss...sss...ss....',
    ],
    '#58b868',
    '#2c7050',
  ),
  scout: withLamps(
    [
      '.....ddddd.....',
      '....ddaeadd....',
      'h...ddaaadd...h',
      'hhhhhhhhhhhhhhh',
      '.h11h22h11h22h.',
      '..sssssssssss..',
      '.....ss.ss.....',
    ],
    '#ff5d6c',
    '#a02c50',
  ),
};
