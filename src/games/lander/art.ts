import type { Sprite } from 'coinop';
import type { World } from './site.ts';

export const COLORS = {
  hull: '#f0483e',
  paper: '#fff6e0',
  flame: '#ffa53c',
  core: '#fff3b0',
  dust: '#d8d2c8',
  pad: '#ffe14a',
  safe: '#6dffa8',
  danger: '#ff6b6b',
  ink: '#14101e',
  accent: '#ff9d8a',
};

export interface Scenery {
  readonly sky: readonly string[];
  /** The planet in the sky, and its bands. */
  readonly planet: readonly string[];
  /** From far to near. */
  readonly ranges: readonly string[];
  /** From the surface down. */
  readonly strata: readonly string[];
}

export const SCENERY: Record<World['id'], Scenery> = {
  chalk: {
    sky: ['#070a1e', '#131a40', '#33407a'],
    planet: ['#4b8fe0', '#8fe0c0'],
    ranges: ['#2b3264', '#20254c'],
    strata: ['#eceaf4', '#aaa8c4', '#83819f', '#615f80'],
  },
  rust: {
    sky: ['#241030', '#7a3442', '#e8925a'],
    planet: ['#ffd9a0', '#f0b070'],
    ranges: ['#8a4444', '#5e2c38'],
    strata: ['#ffc08a', '#d8703c', '#ac5030', '#7c3828'],
  },
  frost: {
    sky: ['#03141f', '#0a3a4c', '#1f8088'],
    planet: ['#b9a0f0', '#8f74d0'],
    ranges: ['#175468', '#0f3a50'],
    strata: ['#ffffff', '#b4e8f8', '#7cbce4', '#528cc4'],
  },
  ember: {
    sky: ['#0e0508', '#3a0c14', '#b83a1c'],
    planet: ['#ff7a3c', '#d84a28'],
    ranges: ['#5c1818', '#300e14'],
    strata: ['#ff9a3c', '#5c4850', '#45343e', '#2e222c'],
  },
  tempest: {
    sky: ['#100828', '#38206a', '#7a4aa8'],
    planet: ['#e0f080', '#a8c858'],
    ranges: ['#402a74', '#2a1c54'],
    strata: ['#c8ff8a', '#52a878', '#387c6c', '#28565c'],
  },
};

const POST = {
  r: COLORS.hull,
  d: '#a82838',
  w: COLORS.paper,
  c: '#8fe4ff',
  b: '#3a8ac8',
  g: '#b8c0d0',
  k: '#565c74',
  y: COLORS.pad,
};

/** A pillar box on legs. */
export const CRAFT: Sprite = {
  rows: [
    '.....yy.....',
    '...rrrrrd...',
    '..rrrrrrrd..',
    '..rrcwccrd..',
    '..rrccbbrd..',
    '.grrrrrrrdg.',
    '.krwwwwwwdk.',
    '..rwkwwkwd..',
    '..rwwkkwwd..',
    '..dddddddd..',
    '..g.kkkk.g..',
    '.g..kkkk..g.',
    '.g........g.',
    'ggg......ggg',
  ],
  colors: POST,
};

export const LIFE: Sprite = {
  rows: ['..rrr..', '.rcccd.', '.rrrrd.', '.rwwwd.', '.ddddd.', '.g.k.g.', 'gg...gg'],
  colors: POST,
};

export const CARRIER: Sprite = {
  rows: [
    'rr..........gggggggggg..........',
    'rrr....gggwwwwwwwwwwwwwwggg.....',
    '.rrrggwwwwwwwwwwwwwwwwwwwwwccc..',
    'ykkgwwwbbwwbbwwbbwwbbwwwwwwcccc.',
    'ykkrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',
    '.dddgggggggggggggggggggggggggg..',
    'ddd....kkkgggggggggggggggkk.....',
    'dd..........kkkkkkkk............',
    '............k......k............',
  ],
  colors: POST,
};

export const LETTER: Sprite = {
  rows: ['gwwwwwwwg', 'wgwwwwwgw', 'wwgwwwgww', 'wwwgrgwww', 'wwwwrwwww', 'wwwwwwwww'],
  colors: POST,
};

export const BOULDER: Sprite = {
  rows: [
    '...llll....',
    '.lllmmmmm..',
    '.llmmmddmm.',
    'llmmmmddmmd',
    'lmmdmmmmmmd',
    'lmmmmmmmmdd',
    '.mmmmmdmmd.',
    '.mmmmmmddd.',
    '...ddddd...',
  ],
  colors: { l: '#e8dccc', m: '#a89888', d: '#665850' },
};

/** Whoever waits for the post at each pad: standing, and waving. */
export const SETTLER: readonly Sprite[] = [
  ['.www.', '.wbw.', '.www.', 'wyyyw', '.www.', '.w.w.'],
  ['.www.', 'wwbww', 'wwwww', '.yyy.', '.www.', '.w.w.'],
].map((rows) => ({ rows, colors: POST }));
