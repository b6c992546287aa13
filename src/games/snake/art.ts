// Snake's colours and sprites. A sprite is rows of text, with a colour for each character.
import type { Sprite } from 'coinop';
import { type Grid, middleOfCell } from 'coinop/kit';

/** The side of a cell, in pixels. */
export const CELL = 10;

export const COLORS = {
  night: '#08160f',
  grass: '#12301f',
  lightGrass: '#163824',
  tuft: '#215033',
  edge: '#3d7a4c',
  snake: '#8ee04e',
  stripe: '#d9f77a',
  shade: '#3f9a35',
  fruit: '#ff6b6b',
  bonus: '#ffd447',
};

export function middleOf(grid: Grid, cell: number): { x: number; y: number } {
  return middleOfCell(grid, cell, CELL);
}

const SKIN = { g: COLORS.snake, d: COLORS.shade, w: '#ffffff', k: '#10200f', r: '#ff4d6d' };

/** Each head faces right, and is turned as it is drawn. */
export const HEAD: Sprite = {
  rows: [
    '..dddd....',
    '.dgwwwdd..',
    'dggwkkggd.',
    'ggggggggdd',
    'gggggggggd',
    'gggggggggd',
    'ggggggggdd',
    'dggwkkggd.',
    '.dgwwwdd..',
    '..dddd....',
  ],
  colors: SKIN,
};

export const HUNGRY_HEAD: Sprite = {
  rows: [
    '..dddddd..',
    '.dgwwwggdd',
    'dggwkkgggd',
    'gggggggkw.',
    'ggggggkrr.',
    'ggggggkrr.',
    'gggggggkw.',
    'dggwkkgggd',
    '.dgwwwggdd',
    '..dddddd..',
  ],
  colors: SKIN,
};

export const DAZED_HEAD: Sprite = {
  rows: [
    '..dddd....',
    '.dgkgkdd..',
    'dgggkgggd.',
    'gggkgkggdd',
    'ggggggggrr',
    'ggggggggrr',
    'gggkgkggdd',
    'dgggkgggd.',
    '.dgkgkdd..',
    '..dddd....',
  ],
  colors: SKIN,
};

const JUICE = {
  r: '#f0434f',
  m: '#b32438',
  o: '#ffa23a',
  b: '#d9701c',
  v: '#b478f0',
  u: '#7442b8',
  w: '#fff3e0',
  l: '#6fd45a',
  s: '#9a6a3a',
};

/** An apple, cherries, an orange and grapes. */
export const FRUIT: readonly Sprite[] = [
  ['....sll.', '....sl..', '.rrrsrr.', 'rrwrrrrm', 'rwrrrrrm', 'rrrrrrrm', '.rrrrrm.', '..mm.m..'],
  ['....lll.', '...s.s..', '..s..s..', '.rr..s..', 'rwrm.rr.', 'rrrmrwrm', '.mm.rrrm', '.....mm.'],
  ['....ll..', '..ooloo.', '.oowooob', '.owoooob', '.oooooob', '.oooooob', '..oooob.', '...bbb..'],
  ['...sll..', '.vvsvv..', 'vwuvwuv.', 'vuuvuuu.', '.vwuvu..', '.vuuuu..', '..vwu...', '...u....'],
].map((rows) => ({ rows, colors: JUICE }));

export const STAR: Sprite = {
  rows: [
    '....y....',
    '...yyy...',
    '...ywy...',
    'yyyywyyyy',
    '.yywyyyo.',
    '..yyyyo..',
    '..yyoyo..',
    '.yyo.oyo.',
    '.oo...oo.',
  ],
  colors: { y: COLORS.bonus, o: '#e09420', w: '#ffffff' },
};

export const STONE: Sprite = {
  rows: [
    '.hhhhhhhh.',
    'hhssssmmsd',
    'hssssssmsd',
    'hssdsssssd',
    'hsssdssssd',
    'hssssssssd',
    'hmsssshssd',
    'hmmssssssd',
    'dddddddddd',
    '.kkkkkkkk.',
  ],
  colors: { h: '#b7c2c9', s: '#8693a0', d: '#566270', m: '#5f9a58', k: '#0b1f14' },
};

export const TUFT: Sprite = { rows: ['t...t', '.t.t.', '.ttt.'], colors: { t: COLORS.tuft } };
