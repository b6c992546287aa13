import type { Sprite } from 'coinop';
import { speckled, walkFrames } from 'coinop/kit';
import { TILE } from './cave.ts';

export const COLORS = {
  night: '#0d2b5c',
  deep: '#134079',
  bar: '#081a3a',
  frost: '#ffffff',
  shade: '#86b9e8',
  aurora: '#5cf5c8',
  gem: '#ff3d7f',
  gold: '#ffd84a',
};

export const SNOWS = [1, 2, 3].map((seed) => speckled(TILE, seed, ['#cfe8fb', '#ffffff', '#b0d5f5']));

/** A block with a bevel and two glints. */
function block(colors: Sprite['colors']): Sprite {
  const pixel = (x: number, y: number): string => {
    if (x === TILE - 1 || y === TILE - 1) return 'd';
    const isGlint = (x + y === 9 || x + y === 12) && x > 2 && y > 2;
    return x === 0 || y === 0 || isGlint ? 'h' : 'b';
  };
  const side = Array.from({ length: TILE }, (_, index) => index);
  return { rows: side.map((y) => side.map((x) => pixel(x, y)).join('')), colors };
}

export const ICE_BLOCK = block({ b: '#4cc9e8', h: '#c9f7ff', d: '#2391c4' });
export const BEDROCK_BLOCK = block({ b: '#2a4a94', h: '#4368b8', d: '#182e66' });

export const ROCK: Sprite = {
  rows: [
    '.....kkkkkk.....',
    '...kkwwwwwwkk...',
    '..kwwwwwwwwwwk..',
    '.kwwwwhwwwwhwwk.',
    '.khwhhhhwhhhbbk.',
    'khhhhhbbbbbbbbdk',
    'khhhbbbbbbbdbbdk',
    'khhbbbbbbbbbdbdk',
    'khbbdbbbbbbbbddk',
    'kbbbbdbbbbbbbddk',
    'kbbbbbbbbbbbdddk',
    '.kbbbbbbbbddddk.',
    '.kdbbbbdddddddk.',
    '..kddddddddddk..',
    '...kkddddddkk...',
    '.....kkkkkk.....',
  ],
  colors: { k: '#232747', w: '#f2f9ff', h: '#9a9dbd', b: '#73769c', d: '#50537a' },
};

export const GEMS: Sprite[] = ['h', 'w'].map((glint) => ({
  rows: [
    '...kkkkkkkk...',
    '..kgghhrrhrk..',
    '.kgghhrrrrhrk.',
    'khhhhhhhhhhrrk',
    'krrhrrrrrrdddk',
    '.krrhrrrrdddk.',
    '..krhrrrrddk..',
    '...krhrrddk...',
    '....krrrdk....',
    '.....krdk.....',
    '......kk......',
  ].map((row) => row.replaceAll('g', glint)),
  colors: { k: '#6b0f3d', w: '#ffffff', h: '#ffa3c4', r: COLORS.gem, d: '#c91c5e' },
}));

export const PENGUINS = walkFrames(
  [
    '......ww......',
    '....gggggg....',
    '...gggggggg...',
    '...yyyyyyyy...',
    '..bkkwwkwwk...',
    '..bkwwkwwkw...',
    '..bkwwwwoooo..',
    '..bkkwwwwoo...',
    '.ggggggggggb..',
    'gbkkwwwwwwkkb.',
    'bkkkwwwwwwkkb.',
    '.bbkwwwwwwkb..',
    '..bkwwwwwwkb..',
    '...bkwwwwkb...',
  ],
  [['...ooo..ooo...'], ['.ooo......ooo.']],
  { k: '#141a33', b: '#6f8fd6', w: '#ffffff', o: '#ffa22e', g: '#ff6a3d', y: COLORS.gold },
);

export const URCHIN_SPRITE: Sprite = {
  rows: [
    '......s......',
    '.s....s....s.',
    '..s.vvvvv.s..',
    '...vvvvvvv...',
    '..vkkvvvkkv..',
    '..vwwkvkwwv..',
    'ssvwkvvvkwvss',
    '..vvvvvvvvv..',
    '..vvkwkwkvv..',
    '...vvvvvvv...',
    '..s.vvvvv.s..',
    '.s....s....s.',
    '......s......',
  ],
  colors: { v: '#b45cff', s: '#ecc7ff', k: '#2a0b4d', w: '#ffffff' },
};

export const WISPS = walkFrames(
  [
    '.....a......',
    '....aaa..a..',
    '..aaaaaaaa..',
    '.aahhhhhhaa.',
    'aahhhhhhhhaa',
    'ahhkkhhkkhha',
    'ahhkkhhkkhha',
    'ahhhhhhhhhha',
    'aahhhrrhhhaa',
    '.aahhrrhhaa.',
  ],
  [
    ['.aaaaaaaaaa.', '.aa..aa..aa.', '.a...a...a..'],
    ['.aaaaaaaaaa.', 'aa..aa..aa..', '..a..a...a..'],
  ],
  { a: '#2fd6a3', h: '#c4ffe9', k: '#06413c', r: COLORS.gem },
);

const IGLOO = [
  '.......kf.......',
  '.......kfff.....',
  '.......k........',
  '.....kkkkkk.....',
  '...kkwwwswwkk...',
  '..kwwwwwswwwwk..',
  '.kssssssssssssk.',
  '.kwwswwwwwwswwk.',
  'kwwwswkkkkwswwwk',
  'ksssskddddkssssk',
  'kwswkdbddbdkwswk',
  'kwswkdbddbdkwswk',
  'kssskbbbbbbksssk',
  'kwwskdbddbdkswwk',
  'kwwskdbddbdkswwk',
  'kkkkkkkkkkkkkkkk',
];
const WALLS = { k: '#182e66', w: '#ffffff', s: COLORS.shade };
export const IGLOOS: Record<'shut' | 'open', Sprite> = {
  shut: { rows: IGLOO, colors: { ...WALLS, f: COLORS.gem, d: COLORS.bar, b: '#73769c' } },
  open: { rows: IGLOO, colors: { ...WALLS, f: COLORS.aurora, d: COLORS.gold, b: COLORS.gold } },
};

export const BOBBLE_HAT: Sprite = {
  rows: ['..ww..', '.gggg.', 'gggggg', 'gggggg', 'yyyyyy', 'yyyyyy'],
  colors: PENGUINS[0].colors,
};

export const ARROW: Sprite = {
  rows: ['kkk.....', 'kyykk...', '.kyyykk.', '.kyyyyyk', '.kyyykk.', 'kyykk...', 'kkk.....'],
  colors: { k: COLORS.bar, y: COLORS.gold },
};
