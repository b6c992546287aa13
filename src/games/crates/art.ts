import type { Sprite } from 'coinop';
import { type Grid, middleOfCell } from 'coinop/kit';

/** The side of a cell, in the sprites' pixels. */
export const CELL = 12;

export const COLORS = {
  night: '#11131f',
  bar: '#0a0b14',
  floor: '#2b3047',
  darkFloor: '#272b41',
  shadow: '#1b1e30',
  dust: '#8d93b0',
  goal: '#ffcf4a',
  done: '#6ff0a8',
  warning: '#ff6b6b',
};

export function middleOf(grid: Grid, cell: number): { x: number; y: number } {
  return middleOfCell(grid, cell, CELL);
}

export const WALL: Sprite = {
  rows: [
    'hhhhhmhhhhhm',
    'bbbbdmbbbbdm',
    'bbbddmbbbddm',
    'mmmmmmmmmmmm',
    'hhmhhhhhmhhh',
    'bdmbbbbdmbbb',
    'ddmbbbddmbbb',
    'mmmmmmmmmmmm',
    'hhhhhmhhhhhm',
    'bbbbdmbbbbdm',
    'bbbddmbbbddm',
    'mmmmmmmmmmmm',
  ],
  colors: { h: '#7f8fc4', b: '#6272a8', d: '#515f92', m: '#39426b' },
};

export const GOAL: Sprite = {
  rows: [
    '............',
    '.yyy....yyy.',
    '.y........y.',
    '.y........y.',
    '.....yy.....',
    '....yyyy....',
    '....yyyy....',
    '.....yy.....',
    '.y........y.',
    '.y........y.',
    '.yyy....yyy.',
    '............',
  ],
  colors: { y: COLORS.goal },
};

export const CRATE: Sprite = {
  rows: [
    '.kkkkkkkkkk.',
    'knhhhhhhhhnk',
    'khddddddddwk',
    'khdpppphwdwk',
    'khdppphwddwk',
    'khdpphwdpdwk',
    'khdphwdppdwk',
    'khdhwdpppdwk',
    'khdwdppppdwk',
    'khddddddddwk',
    'knwwwwwwwwnk',
    '.kkkkkkkkkk.',
  ],
  colors: { k: '#3d2412', n: '#fff0cf', h: '#f2bd73', w: '#d9954a', p: '#b06f32', d: '#7d4a20' },
};

/** It has a tick as well as a colour of its own. */
export const PLACED_CRATE: Sprite = {
  rows: [
    '.kkkkkkkkkk.',
    'knhhhhhhhhnk',
    'khddddddddwk',
    'khdpppppndwk',
    'khdppppnndwk',
    'khdnppnnpdwk',
    'khdnnnnppdwk',
    'khdpnnpppdwk',
    'khdppppppdwk',
    'khddddddddwk',
    'knwwwwwwwwnk',
    '.kkkkkkkkkk.',
  ],
  colors: { k: '#0f3524', n: '#f2fff6', h: '#9df5c0', w: '#52cf8c', p: '#2c9c63', d: '#1b6b45' },
};

const PAINT = {
  k: '#171826',
  s: '#f3f5ff',
  g: '#b4bbd8',
  v: '#1c2b4d',
  e: '#5ff2ff',
  r: '#ff5d73',
  t: '#5a607e',
};
const TREADS = [
  ['.ktktkktktk.', '..kkk..kkk..'],
  ['.kktkttktkk.', '..kkk..kkk..'],
];

/** The porter, a small robot, in two frames whose treads differ. */
function porter(body: readonly string[]): Sprite[] {
  return TREADS.map((treads) => ({ rows: [...body, ...treads], colors: PAINT }));
}

export const PORTER_FRONT = porter([
  '.....rr.....',
  '..kkkggkkk..',
  '.kssssssssk.',
  '.ksvvvvvvsk.',
  '.ksvevvevsk.',
  '.ksvevvevsk.',
  '.kgssssssgk.',
  'kgkrrrrrrkgk',
  'kskrrssrrksk',
  '.kkrrrrrrkk.',
]);

export const PORTER_BACK = porter([
  '.....rr.....',
  '..kkkggkkk..',
  '.kssssssssk.',
  '.kssssssssk.',
  '.kssggggssk.',
  'kksssssssskk',
  'skgssssssgks',
  'kgkrrrrrrkgk',
  '.kkrttttrkk.',
  '..krrrrrrk..',
]);

/** It faces right. */
export const PORTER_SIDE = porter([
  '....rr......',
  '..kkggkkkk..',
  '.kssssssssk.',
  '.kssssvvvvk.',
  '.ksgssvvevk.',
  '.kssssvvevk.',
  '.kgssssssgkk',
  '..krrggggggs',
  '..krrrrrrkks',
  '..krrrrrrk.k',
]);
