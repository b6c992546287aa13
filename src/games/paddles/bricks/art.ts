import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { PrizeKind } from './words.ts';

export const COLORS = {
  deep: '#06203a',
  water: '#12688a',
  ray: '#9be8ff',
  far: '#082b47',
  kelp: '#0d5458',
  sand: '#e2c28b',
  dune: '#8a7250',
  pearl: '#fff6f0',
  bat: '#ffe3c2',
  batShade: '#d99a7c',
  wide: '#7df0a2',
  triple: '#ffe066',
  slow: '#8fd8ff',
  darts: '#e3a6ff',
  comet: '#ff9a4d',
  life: '#ff7591',
};

/** Light, middle and dark, by map letter. */
export const BRICK_COLORS: Record<string, readonly string[]> = {
  r: ['#ffb0b8', '#ff5d73', '#b83257'],
  o: ['#ffd0a0', '#ff9548', '#bf5a2a'],
  y: ['#fff5b8', '#ffd84d', '#c2952a'],
  g: ['#bdffd2', '#4fdc8c', '#23956a'],
  b: ['#c0f0ff', '#4fc0ff', '#2a78c2'],
  v: ['#e8ccff', '#b57bff', '#7548c2'],
  s: ['#ffffff', '#ddd5e0', '#8f86a3'],
  x: ['#6d8196', '#46586e', '#27354a'],
  u: ['#ff8ad8', '#ff4fa8', '#3a1450'],
  '?': ['#ffffff', '#35d6c8', '#136b78'],
};

// biome-ignore format: a row to a line shows the picture
const SHAPES: Record<string, readonly string[]> = {
  coral: [
    '.lllllllllllll..',
    'lmmmmmmmmmmmmmd.',
    'lmldmmmmmmldmmd.',
    'lmmmmmldmmmmmmd.',
    'lmmmmmmmmmmmldd.',
    'lmmldmmmldmmmmd.',
    'mmmmmmmmmmmmmmd.',
    '.ddddddddddddd..',
  ],
  s: [
    '..lllllllllll...',
    '.lmdlmdlmdlmdl..',
    'llmdlmdlmdlmdlm.',
    'lmmdlmdlmdlmdmm.',
    'lmmmdmdlmdmdmmd.',
    'mdmmmdmdmdmdmdd.',
    'mmddmmdddmmddmd.',
    '.ddddddddddddd..',
  ],
  cracked: [
    '..llll..lllll...',
    '.lmdlmd..dlmdl..',
    'llmdlm..mdlm..m.',
    'l..dl..lmdl..mm.',
    'lmm...dl...dmmd.',
    'mdmmm..dmd..mdd.',
    'mmddmm..dmm.dmd.',
    '.dddddd.dddddd..',
  ],
  x: [
    'lllllllllllllllm',
    'lmmmmmmdlmmmmmmd',
    'lmmmmmmdlmmmmmmd',
    'lmmmmmddlmmmdmmd',
    'ddddddllldddddmd',
    'lllmdlmmmmdllllm',
    'lmmmdlmmmmdlmmmd',
    'lmmmdlmmmmdlmmmd',
    'dddddddddddddddd',
  ],
  u: [
    'l..l...l...l..l.',
    '.m..mdddddm..m..',
    '..mdddddddddm...',
    'lmdddwdddwdddml.',
    '..dddwdddwddd...',
    '.mdddddddddddm..',
    'l..mdddmdddm..l.',
    '..l..m.l.m..l...',
  ],
  '?': [
    '..mmmmmmmmmmm...',
    '.mmdmmdmdmmdmm..',
    'mmddddlllddddmm.',
    'mddddlllllddddm.',
    'mddddlllllddddm.',
    'mmddddlllddddmm.',
    '.mmmmmmmmmmmmm..',
    '..ddddddddddd...',
  ],
};

function brickSprite(shape: string, [l, m, d]: readonly string[]): Sprite {
  return { rows: SHAPES[shape] ?? SHAPES.coral, colors: { l, m, d, w: '#ffffff' } };
}

export const BRICKS = Object.fromEntries(
  Object.entries(BRICK_COLORS).map(([kind, colors]) => [kind, brickSprite(kind, colors)]),
);
export const CRACKED = brickSprite('cracked', BRICK_COLORS.s);

export const PEARL: Sprite = {
  rows: ['.pppp.', 'pwwppp', 'pwpppp', 'ppppps', 'ppppss', '.psss.'],
  colors: { p: COLORS.pearl, w: '#ffffff', s: '#d9b8d6' },
};

const CRAB_COLORS = { r: '#ff6a4d', l: '#ffa07a', d: '#b8382e', w: '#ffffff', k: '#1a1030' };
const CRAB_BODY = [
  'rl.lr.......',
  'rrlrr..www..',
  '.rrr...wkw..',
  '..dr...www..',
  '..dr....r...',
  '...dr.llllll',
  '....rrrrrrrr',
  '....rrrrrkrr',
  '....drrrrrkk',
  '.....ddrrrrr',
];
/** The crab that carries the bat, in its two steps. */
export const CRAB = [
  ['...dd.d.dddd', '..d..d..d...', '..d..d..d...'],
  ['....ddd.dddd', '...d..d..d..', '....d..d.d..'],
].map((legs) => mirrored([...CRAB_BODY, ...legs], CRAB_COLORS));

export const FISH: Sprite = {
  rows: ['f..ffff..', 'ffffff.ff', 'fffffffff', 'f..ffff..'],
  colors: { f: '#1a6f92' },
};

export const STARFISH = mirrored(['...o', '...o', 'oooy', '.ooo', '.oo.', 'oo..'], {
  o: '#d9604a',
  y: '#ffd0a0',
});

const GLYPHS: Record<PrizeKind, readonly string[]> = {
  wide: ['....', '..g.', '.g..', 'gggg', '.g..', '..g.', '....'],
  triple: ['..gg', '..gg', '..gg', '....', 'ggg.', 'ggg.', 'ggg.'],
  slow: ['.gg.', 'g..g', '....', '....', '.gg.', 'g..g', '....'],
  darts: ['...g', '..gg', '.ggg', '...g', '...g', '..gg', '..g.'],
  comet: ['...g', '..gg', '.ggg', 'ggg.', 'gg..', 'gg..', '.ggg'],
  life: ['....', '.gg.', 'gggg', 'gggg', '.ggg', '..gg', '...g'],
};

export const PRIZE_SIGNS = Object.fromEntries(
  Object.entries(GLYPHS).map(([kind, half]) => [kind, mirrored(half, { g: COLORS[kind as PrizeKind] })]),
);
