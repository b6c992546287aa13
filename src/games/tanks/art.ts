import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { RaiderKind } from './raiders.ts';
import type { PrizeKind } from './words.ts';

export const COLORS = {
  sand: '#f2dca2',
  ripple: '#e6cb8b',
  wetSand: '#d9bd82',
  wall: '#d18f45',
  sea: '#1f9bc4',
  deep: '#0e3f5c',
  foam: '#ffffff',
  ink: '#4a2a1a',
  shadow: '#7a4a1a40',
  warning: '#e8283c',
  player: '#17a589',
  rover: '#ef5b4c',
  racer: '#f06fc0',
  sapper: '#f5a816',
  bruiser: '#7357c9',
};

/** Tanks face right. Each is its upper half; `t` and `u` are the links of a track, which swap as it rolls. */
const HULLS: Record<RaiderKind | 'player', readonly string[]> = {
  player: [
    '.kkkkkkkkkkk...',
    'kttuuttuuttuk..',
    'kttuuttuuttuk..',
    '.kbbbbbbbbbk...',
    '.kbbkkkkkbbk...',
    '.kbkwwllbkkkkkk',
    '.kbkwllllkwwwwk',
  ],
  rover: [
    '...............',
    '..kkkkkkkkk....',
    '.kttuuttuutk...',
    'g.kbbbbbbbbk...',
    'ggkbbkkkkbbk...',
    '.gkbkllllkkkkk.',
    'ggkbklwllkgggk.',
  ],
  racer: [
    '...............',
    '.kkkk....kkk...',
    '.ktuk....tuk...',
    '..kkkkkkkkk....',
    'g.kbbbbbbbbkk..',
    'ggkbllkkklbbbkk',
    '.gkwwkwwwkwwggk',
  ],
  sapper: [
    '...........kkk.',
    '.kkkkkkkk..kwgk',
    'kttuuttuuk.kwgk',
    '.kbbbbbbbkkkwgk',
    '.kbkbkbkbbbkwgk',
    '.kbllllllkkkwgk',
    '.kblwwlllkgggkk',
  ],
  bruiser: [
    'kkkkkkkkkkkkk..',
    'kttuuttuuttuk..',
    'kbbbbbbbbbbbk..',
    'kbwbkkkkkbkkkkk',
    'kbbkllllbkggggk',
    'kbklwwlllbkkkkk',
    'kbklwllllbkbk..',
  ],
};
const HIGHLIGHTS = {
  player: '#7ff0cf',
  rover: '#ffa08c',
  racer: '#ffc2ea',
  sapper: '#ffe07a',
  bruiser: '#b3a0f5',
};

function rolling(kind: keyof typeof HULLS): Sprite[] {
  const rows = [...HULLS[kind], ...HULLS[kind].slice(0, -1).reverse()];
  const paint = { k: '#33222e', b: COLORS[kind], l: HIGHLIGHTS[kind], w: '#ffffff', g: '#9aa3b5' };
  return [
    { rows, colors: { ...paint, t: '#55505e', u: '#8d8796' } },
    { rows, colors: { ...paint, t: '#8d8796', u: '#55505e' } },
  ];
}

export const TANKS = {
  player: rolling('player'),
  rover: rolling('rover'),
  racer: rolling('racer'),
  sapper: rolling('sapper'),
  bruiser: rolling('bruiser'),
};

const SANDSTONE = { l: '#f3c277', m: COLORS.wall, d: '#a5652c', k: '#6b3d1d', s: '#c9a968' };

export const WALL_BLOCK: Sprite = {
  rows: [
    'llll..llll..llll',
    'mmmmllmmmmllmmmd',
    'mmmmmmmmmmmmmmmd',
    'dddddddddddddddd',
    'lllllldlllllllld',
    'mmmmmmdmmmmmmmmd',
    'mmdmmmdmmmmmlmmd',
    'dddddddddddddddd',
    'llldlllllllldlll',
    'mmmdmmmlmmmmdmmm',
    'mmmdmmmmmdmmdmmm',
    'dddddddddddddddd',
    'mmmmmmmdmmmmmmmd',
    'mmmmmmmdmmmmmmmd',
    'kkkkkkkkkkkkkkkk',
    'ssssssssssssssss',
  ],
  colors: SANDSTONE,
};

export const CRACKED_BLOCK: Sprite = {
  rows: [
    '................',
    '................',
    '.ll.............',
    'dddd........ll..',
    'llllk......kllld',
    'mmmmmk..l.kmmmmd',
    'mmdmmk.lmkmmlmmd',
    'dddddkkddkdddddd',
    'llldllklklll.kll',
    'mmmdmmmkmmmmdkmm',
    'mmkdmmmkmdmmkmmm',
    'dkddddkdkddddddd',
    'kmmmmkmdmkmmmmmd',
    'mmmmmmmdmmmmmmmd',
    'kkkkkkkkkkkkkkkk',
    'ssssssssssssssss',
  ],
  colors: SANDSTONE,
};

export const BOULDER: Sprite = {
  rows: [
    '................',
    '.....kkkkkk.....',
    '...kkllllllkk...',
    '..kllwwlllmmmk..',
    '.kllwllllmmmmmk.',
    '.kllllllmmmmmdk.',
    'kmlllmmmmmkmmddk',
    'kmmmmmmmmkmmmddk',
    'kmmmmmmmmmkmdddk',
    'kmmgmmmmmmmddddk',
    'kdggmmmmmddddgdk',
    'kdgggddddddgggdk',
    '.kdgddddddddgdk.',
    '.skkkkkkkkkkkks.',
    '..ssssssssssss..',
  ],
  colors: {
    k: '#343a4a',
    l: '#a7b0c0',
    w: '#dde3ee',
    m: '#7d879b',
    d: '#596175',
    g: '#4f9a62',
    s: '#c9a968',
  },
};

export const KEEP = mirrored(
  [
    '.......r',
    '......rr',
    '.......k',
    '....l.ll',
    '....llll',
    '....kmmm',
    'l.l.kmmk',
    'lllkkmmk',
    'mmmkmmmm',
    'mkmkllll',
    'mkmkmmmm',
    'mmmkmmkk',
    'mwmkmkkk',
    'mmmkmkkk',
    'dddkdkkk',
    'kkkkkkkk',
  ],
  { ...SANDSTONE, l: '#fff3c9', m: '#ffd25e', r: COLORS.player, w: '#ff8fa3' },
);

export const SEASHELL = mirrored(['.pw', 'pwp', 'pwp', '.pp'], { p: '#e5a793', w: '#fff3e6' });
export const FLAG: Sprite = {
  rows: ['wggg.', 'wgggg', 'wggg.', 'w....', 'w....', 'w....'],
  colors: { w: '#ffffff', g: '#ffd25e' },
};
export const BALLOON = mirrored(['..kk', '.kww', 'kwbb', 'kbbb', '.kbb', '..kb', '...k', '...k', '...k'], {
  k: '#1c4f8a',
  b: '#4db5ff',
  w: '#d6f0ff',
});
export const LIFE: Sprite = {
  rows: ['..ll...', '.lllwww', 'bbbbbb.', 'gggggg.', '.gggg..'],
  colors: { l: HIGHLIGHTS.player, w: '#ffffff', b: COLORS.player, g: '#9aa3b5' },
};

const TOY = { k: '#33222e', r: '#ef5b4c', w: '#ffffff', o: '#ff9330', b: '#4db5ff', s: '#c98a4b' };

export const PRIZE_ART: Record<PrizeKind, Sprite> = {
  gun: mirrored(
    ['.....k', '....ko', '....ko', 'kkkkow', 'kooooo', '.kowoo', '..kooo', '.koook', '.kokk.', '.kk...'],
    TOY,
  ),
  bubble: mirrored(
    ['...kkk', '..kwrr', '.kwwrr', 'kwwkkk', 'krrk..', 'krrk..', 'kwwkkk', '.kwwrr', '..kwrr', '...kkk'],
    TOY,
  ),
  ice: mirrored(
    ['..kk', '.kbb', 'kbwb', 'kbwb', 'kbbb', 'krrr', 'krrr', '.kkk', '..ks', '..ks', '...k'],
    TOY,
  ),
  bucket: mirrored(
    ['...kkk', '..k...', '.k....', 'kkkkkk', 'kwwwww', '.kbbbb', '.kbbbo', '.kbboo', '..kbbb', '..kkkk'],
    TOY,
  ),
};
