import type { Sprite } from 'coinop';
import { mirroredDown } from 'coinop/kit';
import { type WallTiles, wallTiles } from '../shared/walls.ts';
import { TILE } from './town.ts';

export const SIZE = [187, 234];

export const COLORS = {
  night: '#150a24',
  dusk: ['#1c0e33', '#2b1340', '#411a4a', '#5e2350'],
  street: '#24172e',
  cobble: '#30203b',
  glow: '#ffb85c',
  gold: '#ffd447',
  red: '#e8352e',
  paper: '#fff2d8',
  fireworks: ['#ffd447', '#ff6fa8', '#6fe3ff', '#9dff7a'],
};

/** Each town's roofs: their eaves, tiles and shadow. Below them is a wall with lit windows. */
export const ROOFS: readonly WallTiles[] = [
  ['#8497d8', '#4a569c', '#323a70'],
  ['#58b3a4', '#2c7a78', '#1d5259'],
  ['#9db0b8', '#5a6b7c', '#3c4758'],
  ['#8fbf6a', '#4d7f45', '#31573a'],
  ['#c9a45a', '#8a6a35', '#5e4528'],
  ['#b584c9', '#74478f', '#4e2f68'],
].map(([e, t, s]) =>
  wallTiles({
    tile: TILE,
    rounding: 2,
    colors: { e, t, s, h: '#4a2630', w: '#d99a4e' },
    paint({ x, y, depth, front }) {
      if (depth < 1) return '.';
      if (front && depth < 4) return depth > 2 && depth < 3 && x % 4 > 1 ? 'w' : 'h';
      if (depth < (front ? 5 : 2)) return 'e';
      return x % 3 === 1 || (y + x) % 11 === 0 ? 's' : 't';
    },
  }),
);

const SILK = {
  r: COLORS.red,
  d: '#9c1c28',
  y: COLORS.gold,
  o: '#f08a24',
  g: '#3fd6a0',
  w: '#ffffff',
  k: '#1a0a14',
  c: COLORS.paper,
};

function inSilk(half: string[]): Sprite {
  return mirroredDown(half, SILK);
}

export const HEADS: readonly Sprite[] = [
  [
    'yy..........c..',
    '.yyg.g.....c...',
    '.gyyrrrd...c...',
    'ggrrwwwrd.c....',
    '.grrwkkrrrrrd..',
    'ggrryyyrrrykyw.',
    '.gyorrroyyrrrw.',
  ],
  [
    'yy........c....',
    '.yyg.g.....c...',
    'g.yyrrrd...c...',
    '.grrwwwrd.cddw.',
    'ggrrwkkrrrrykrw',
    '.grryyyrrrrrk..',
    'ggyorrroyyrkooo',
  ],
].map(inSilk);

export const COILS: readonly Sprite[] = [
  ['..y..y...', '.drrrrdd.', 'drrorrrrd', 'rrorrrorr', 'ryyyyyyyr'],
  ['...g..g..', '.oyyyyoo.', 'oyycyyyyo', 'yycyyycyy', 'yrrrrrrry'],
].map(inSilk);

export const TAIL = inSilk(['gg.........', '.ggy.......', '..gyy..ddd.', 'g.yoyrrrrrr', '.gyoorryyyy']);

export const LANTERN_SPRITE: Sprite = {
  rows: ['..ddd..', '.occco.', 'ocwcwco', 'ocwwwco', '.occco.', '..ddd..', '...r...', '...r...'],
  colors: { ...SILK, c: '#ffd98a' },
};

export const CRACKERS: readonly Sprite[] = [
  ['.....y...', '....ywy..', '....cy...'],
  ['....y.y..', '.....w...', '....c.y..'],
].map((fuse) => ({
  rows: [...fuse, '...bbb...', 'pp.bwb.pp', 'pp.bbb.pp', 'wwwwwwwww', 'pp.bbb.pp', 'pp.bbb.pp'],
  colors: { ...SILK, b: '#4fc8ff', p: '#ff6fa8' },
}));

export const PAGODA: Sprite = {
  rows: [
    '......n......',
    '...n.nnn.n...',
    '....nnnnn....',
    '.....nwn.....',
    '.n..nnnnn..n.',
    '..nnnnnnnnn..',
    '....nwnwn....',
    'n..nnnnnnn..n',
    '.nnnnnnnnnnn.',
    '...nwnnnwn...',
    '...nnnwnnn...',
  ],
  colors: { n: COLORS.night, w: COLORS.glow },
};

export const LIFE = inSilk(['y.rr...', '.rwkrr.', 'grrrryw']);
