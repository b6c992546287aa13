import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { PrizeKind } from './words.ts';

export const COLORS = {
  dark: '#15131f',
  wall: '#272636',
  mortar: '#1f1e2c',
  stone: '#55516b',
  stoneLight: '#7f7a99',
  sky: '#1b2a55',
  moon: '#b9c4e0',
  wood: '#8a5a3a',
  woodShade: '#4a3026',
  glass: '#a8f0ff',
  steel: '#e6ebf5',
  rope: '#e8c07a',
  robe: '#8f6bff',
  gold: '#ffd95e',
  accent: '#9ee87a',
  twin: '#ffd95e',
  anchor: '#ff9d6b',
  freeze: '#a8f0ff',
  ward: '#9ee87a',
};

/** By size, from the smallest. */
export const BUBBLE_COLORS = [
  { rim: '#ffd0c0', fill: '#ff5340' },
  { rim: '#b0f4ff', fill: '#2fb8f0' },
  { rim: '#ffb8e0', fill: '#f0489c' },
  { rim: '#ccffa8', fill: '#4fc74a' },
];

const WITCH_COLORS = {
  p: COLORS.robe,
  d: '#5a3fc0',
  y: COLORS.gold,
  h: '#ff7a3d',
  s: '#ffd9b8',
  k: '#1a1226',
  b: '#c98a5a',
};
const HAT = [
  '..pp.........',
  '...ppp.......',
  '....pppp.....',
  '....ppppp....',
  '...dpppppp...',
  '...yyyyyyy...',
  'ppppppppppppp',
  '.ddddddddddd.',
];
const SIDE_ON = [
  '..hhhhsssh...',
  '.hhhssksks...',
  '.hhhssksks...',
  'hhh.ssssss...',
  'hh..dpppp....',
  '...dpppppps..',
  '...dppyppps..',
  '..ddppppppp..',
  '..dddpppppp..',
];
const REACHING = [
  's.hhksssksh.s',
  'p.hsssssssh.p',
  'pphsssksssh.p',
  '.pphsssssphpp',
  '..pppppppppp.',
  '...dpppppp...',
  '...dppyppp...',
  '..ddppppppp..',
  '..dddpppppp..',
];
const FEET = { together: ['....b..b.....', '....bb.bb....'], apart: ['..bb.....b...', '..b......bbb.'] };

function pose(torso: readonly string[], feet: readonly string[]): Sprite {
  return { rows: [...HAT, ...torso, ...feet], colors: WITCH_COLORS };
}

export const POSES = {
  stand: pose(SIDE_ON, FEET.together),
  stride: pose(SIDE_ON, FEET.apart),
  fire: pose(REACHING, FEET.together),
};
export const LIFE: Sprite = { rows: HAT.slice(1).map((row) => row.slice(1, -1)), colors: WITCH_COLORS };
export const HOOK_HEAD = mirrored(['...s', '..ss', '.sss', 'ss.s', 's..s'], { s: COLORS.steel });

const SHELF_ROWS = [
  'llllllllllllllld',
  'lmmmmmmmmllmmmmd',
  'lmmmmmmmllmmmmmd',
  'lmmmmmmllmmmmmmd',
  'lmmmmmmmmmmmmmmd',
  'dddddddddddddddd',
];
export const GLASS_SHELF: Sprite = {
  rows: SHELF_ROWS,
  colors: { l: COLORS.glass, m: '#6fc8e855', d: '#4f9fc0' },
};
export const STONE_SHELF: Sprite = {
  rows: SHELF_ROWS.map((row) => row.replace(/mll/, 'mmm')),
  colors: { l: '#b5aecf', m: COLORS.stoneLight, d: '#3a374d' },
};

export const CAULDRON = mirrored(
  [
    '..gggggg',
    'llllllll',
    '.kkkkkkk',
    'kklkkkkk',
    'klkkkkkk',
    'klkkkkkk',
    'kkkkkkkk',
    '.kkkkkkk',
    '..kk..oy',
    '.kk..oyy',
  ],
  { g: '#3f8a45', l: '#3a394f', k: '#14131d', o: '#8a4526', y: '#b8862f' },
);

export const BOOKCASE: Sprite = {
  rows: [
    'wwwwwwwwwwwwww',
    'wkkkkkkkkkkkkw',
    'wrkgkkbkkkkykw',
    'wrbgrkbgkkyyyw',
    'wrbgrkbgrkyyyw',
    'wwwwwwwwwwwwww',
    'wkkkkkkkkkkkkw',
    'wkgkkkbkrkkbkw',
    'wgggkybkrgybrw',
    'wgggkybrrgybrw',
    'wwwwwwwwwwwwww',
    'wkkkkkkkkkkkkw',
    'wbkykkkkkkrkkw',
    'wbryggkkbkrgkw',
    'wbryggkbbbrgkw',
    'wwwwwwwwwwwwww',
  ],
  colors: { w: '#3d2c2a', k: '#191722', r: '#55303f', g: '#2f4a40', b: '#303c5e', y: '#54482f' },
};

const GLYPHS: Record<PrizeKind, readonly string[]> = {
  twin: ['.g..', 'ggg.', 'ggg.', '.g..', '.g..', '.g..', '.g..'],
  anchor: ['...g', '..gg', '...g', 'g..g', 'g..g', 'gg.g', '.ggg'],
  freeze: ['gggg', '.g..', '..gg', '...g', '..g.', '.ggg', 'gggg'],
  ward: ['gggg', 'ggg.', 'gg..', 'ggg.', '.ggg', '..gg', '...g'],
};

export const PRIZE_SIGNS = Object.fromEntries(
  Object.entries(GLYPHS).map(([kind, half]) => [kind, mirrored(half, { g: COLORS[kind as PrizeKind] })]),
);
