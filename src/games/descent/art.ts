import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { Prize } from './well.ts';

export const COLORS = {
  hud: '#140f14',
  accent: '#f0c890',
  duck: '#ffe45c',
  umbrella: '#ff5d6c',
  plank: '#c08a50',
  dust: '#d8d0c0',
  torch: '#ffb347',
  gem: '#6ff0e0',
  ruby: '#ff6a8c',
  heart: '#ff4d6d',
};
const INK = '#1a1220';

const BRICKS = [
  'aaaaaaaaaaabaaaa',
  'aaaaaaaaaaabaaaa',
  'aaaaaaaaaaabaaaa',
  'bbbbbbbbbbbbbbbb',
  'aaabcccccccccccb',
  'aaabcccccccccccb',
  'aaabcccccccccccb',
  'bbbbbbbbbbbbbbbb',
];
const WALL_BLOCK = [
  'lllllllllb',
  'laaaaaaaab',
  'laaaaaaaab',
  'laaaabaaab',
  'laaaaaaaab',
  'laaaaaaaab',
  'aaaaaaaabb',
  'bbbbbbbbbb',
  'llllblllll',
  'aaaablaaam',
  'aaaablaamm',
  'abaablaaam',
  'aaaablaaam',
  'aaaablaaaa',
  'aaabbaaaaa',
  'bbbbbbbbbb',
];
const STONE = ['mmmmmmmm', 'mnmmmnmm', 'nlnnllnb', 'laaaaaab', 'laaaaaab', 'aaaaaabb', '.bbbbbb.'];

function zone(
  [back, backLight, mortar]: readonly string[],
  [a, l, b]: readonly string[],
  [m, n]: readonly string[],
): {
  dark: string;
  bricks: Sprite;
  wall: Sprite;
  stone: Sprite;
} {
  const colors = { a, l, b, m, n };
  return {
    dark: mortar,
    // A whole course in one sprite, since a screenful of small ones is slow to draw.
    bricks: { rows: BRICKS.map((row) => row.repeat(6)), colors: { a: back, c: backLight, b: mortar } },
    wall: { rows: WALL_BLOCK, colors: { ...colors, m: n } },
    stone: { rows: STONE, colors },
  };
}

/** Mossy stone, sandstone, ice and amethyst. Each lists its far bricks, its near blocks and what grows on them. */
export const ZONES = [
  zone(['#252c30', '#293234', '#1b2024'], ['#7c8488', '#a4acac', '#444a54'], ['#8ce060', '#489c48']),
  zone(['#35241e', '#3b2920', '#271916'], ['#b07c4c', '#d8a468', '#68442e'], ['#ffe0a0', '#d8a050']),
  zone(['#1a2842', '#1e2f4a', '#131c32'], ['#5c8cc0', '#90c0e4', '#34507c'], ['#ffffff', '#b8e0f8']),
  zone(['#2a1a3a', '#301e42', '#1d122a'], ['#7c5ca8', '#a888d0', '#463068'], ['#ffb0f0', '#c868c8']),
];

const DUCK_COLORS = {
  y: COLORS.duck,
  d: '#e0a830',
  o: '#ff8a2c',
  k: INK,
  w: '#ffffff',
  c: '#3c9cf0',
  n: '#2460b0',
  r: '#ff4d5c',
};
const DUCK_HEAD = [
  '....cccc....',
  '...cwcccc...',
  '..nnnnnnnn..',
  '...yyywky...',
  '...yyykkyooo',
  '...yyyyyyoo.',
  '....dyyy....',
];

function duck(lower: readonly string[]): Sprite {
  return { rows: [...DUCK_HEAD, ...lower], colors: DUCK_COLORS };
}

const STANDING = ['y..yyyyyy...', 'yyyyddyyyy..', '.yydyydyyy..', '.dyyddyyyd..', '..ddyyydd...'];
export const DUCKS = {
  standing: duck([...STANDING, '....r.r.....', '....rrrrr...']),
  striding: duck([...STANDING, '..rr...r.r..', '...rr..rr...']),
  falling: duck([
    'dd.yyyyyy.dd',
    'yydyyyyyydyy',
    '.yyyyyyyyyy.',
    '..yyyyyyyd..',
    '..ddyyydd...',
    '...r...r....',
    '..rr...rr...',
  ]),
};
export const UMBRELLA = mirrored(
  [
    '..........k',
    '......aawww',
    '....aaawwww',
    '..aaaawwwww',
    '.aaaaawwwww',
    'aaaaawwwwww',
    'b..bb..ss.k',
    '..........k',
    '..........k',
    '..........k',
  ],
  { a: COLORS.umbrella, b: '#b02c48', w: '#fff4e8', s: '#c8b8b8', k: '#c8a070' },
);

const IRON = { w: '#ffffff', s: '#b8c0d0', d: '#687088', k: '#30344a', r: '#e04048', y: '#ffd23e' };
export const SPIKES: Sprite = {
  rows: [
    '.w...w..',
    '.w...w..',
    '.wd..wd.',
    'wsd.wsd.',
    'wsd.wsd.',
    'ssddssdd',
    'rrkkrrkk',
    'rkkrrkkr',
    'kkrrkkrr',
    'kkkkkkkk',
  ],
  colors: IRON,
};
export const CEILING_SPIKE = mirrored(
  ['kkkkk', 'ddddd', '.dssw', '.dssw', '..dsw', '..dsw', '...sw', '...dw', '....w', '....w'],
  IRON,
);
const BELT = ['sssdsssd', 'kyykkkkk', 'kkyykkkk', 'kkkyykkk', 'kkyykkkk', 'kyykkkkk', 'dddddddd'];
/** Running right, a pixel further in each. */
export const BELTS = [0, 1, 2, 3, 4, 5, 6, 7].map(
  (shift): Sprite => ({ rows: BELT.map((row) => (row + row).slice(8 - shift, 16 - shift)), colors: IRON }),
);
export const TOADSTOOL: Sprite = {
  rows: [
    '..aaaa..',
    '.awwaaa.',
    'aawwaawa',
    'aaaaaaaa',
    'bbbssbbb',
    '...ss...',
    '...ss...',
    'gggggggg',
    '.g.gg.g.',
  ],
  colors: { a: '#c070ff', b: '#7c3cb8', w: '#ffffff', s: '#f0e0d0', g: '#3c8458' },
};
export const PLANK: Sprite = {
  rows: ['llllll.l', 'aakaa.aa', 'aaaaaa.a', 'bbbbb.bb', '.b....b.'],
  colors: { l: '#e8b878', a: COLORS.plank, b: '#7c5030', k: INK },
};

export const PRIZES: Record<Prize['kind'], Sprite> = {
  gem: mirrored(['...w', '..aw', '.aaw', 'aaaw', 'bbba', '.bba', '..ba', '...b'], {
    a: COLORS.gem,
    b: '#28a0b0',
    w: '#ffffff',
  }),
  ruby: mirrored(['..awww', '.awaaw', 'awaaaa', 'bbbbaa', '.bbaaa', '..bbaa', '...bba', '....ba', '.....b'], {
    a: COLORS.ruby,
    b: '#b82050',
    w: '#ffffff',
  }),
  heart: mirrored(
    ['.aaa..', 'awwaa.', 'awaaaa', 'aaaaaa', '.aaaaa', '..aaaa', '...aaa', '....aa', '.....a'],
    { a: COLORS.heart, w: '#ffd6de' },
  ),
};

export const TORCHES = [
  ['...a.', '..aa.', '.aaba', '.abba', '..bb.'],
  ['.a...', '.aa..', 'abaa.', 'abba.', '.bb..'],
].map(
  (flame): Sprite => ({
    rows: [...flame, 'ddddd', '.dkd.', '..k..', '..k..', '.ddd.'],
    colors: { a: '#d0702c', b: '#f0c060', d: '#50505c', k: '#5c4030' },
  }),
);
export const GRATE = mirrored(
  [
    '.....aaaa',
    '...aaakbk',
    '..aakbkbk',
    '.aakkbkbk',
    '.abkkbkbk',
    'aabkkbkbk',
    'aabbbbbbb',
    'aabkkbkbk',
    'aabkkbkbk',
    'aabkkbkbk',
    'aaaaaaaaa',
  ],
  { a: '#ffffff14', b: '#00000040', k: '#000000a0' },
);
