import type { Sprite } from 'coinop';
import { speckled, walkFrames } from 'coinop/kit';
import { TILE } from './cake.ts';
import type { Species } from './pests.ts';

export const COLORS = {
  wall: '#8fdcd2',
  stripe: '#a9e8de',
  tunnel: '#3b1638',
  crust: '#7a2f58',
  cream: '#fff8ec',
  icing: '#ff8fb8',
  plate: '#e3ecff',
  gumball: '#3d8bff',
  berry: '#f5304f',
  flame: '#ff7a2e',
  spark: '#ffe45c',
};

/** Vanilla, strawberry, pistachio and blueberry: the sponge, then its specks. */
export const LAYERS = [
  ['#f9d77e', '#ffeab0', '#e6b75a'],
  ['#f7a1b5', '#ffc6d3', '#e57c9a'],
  ['#a9d883', '#cdeeab', '#86bb66'],
  ['#a48ee0', '#c4b4f2', '#846cc7'],
];
export const SPONGES = LAYERS.map((colors) => [1, 2, 3].map((seed) => speckled(TILE, seed, colors)));

const INK = { k: '#22102a', w: '#ffffff' };

export const CHEF = walkFrames(
  [
    '....wwwww.....',
    '...wwwwwww....',
    '.gg.wwwww.....',
    'gppg.sssss....',
    'gppggggggg....',
    '.gggggggkgg...',
    '...gggggkgggp.',
    '...gggggggg...',
    '....rrrrr.....',
    'p..wwwwwggyy..',
    'p..wwwwwwyyyys',
    '.ppwwwwww.yy..',
  ],
  [
    ['...gg..gg.....', '..ppp..ppp....'],
    ['....gggg......', '....pppp......'],
  ],
  { ...INK, g: '#b9b4cc', p: '#ff9ebd', s: '#d9e0f2', r: '#f5304f', y: '#ffe45c' },
);

export const PESTS: Record<Species, Sprite[]> = {
  ant: walkFrames(
    [
      '........o...o.',
      '.........o.o..',
      '........ooooo.',
      '.oooo..oowwoww',
      'ohhooo.oowkowk',
      'ohoooooooooooo',
      'oooooodooookk.',
      'doooodddooooo.',
      '.dddd.ddd.....',
    ],
    [
      ['..d..d..d.....', '.d...d...d....', 'dd..dd...dd...'],
      ['..d..d..d.....', '..d.d...d.....', '..dddd..dd....'],
    ],
    { ...INK, o: '#ff9a3c', h: '#ffd9a0', d: '#d1631d' },
  ),
  chilli: walkFrames(
    [
      '......gg......',
      '.......g......',
      '.....ggggg....',
      '....grgrgrg...',
      '....rkkrrkk...',
      '....rwwkrwk...',
      '....hwwkrwk...',
      '....hrrrrrr...',
      'r..rrrrkkkk...',
      'rrrrrrrrrr....',
      '.ddrrrrrd.....',
    ],
    [
      ['...ddddd......', '..gg...gg.....'],
      ['...ddddd......', '....gggg......'],
    ],
    { ...INK, r: '#f5303c', h: '#ff9088', d: '#b81c38', g: '#54d65e' },
  ),
  moth: walkFrames(
    ['....y....y....', '.....y..y.....', '.....ffff.....', '....wkffwk....', '....wkffwk....'],
    [
      [
        'cccc.ffff.cccc',
        'cbbccffffccbbc',
        'cbbccyyyyccbbc',
        '.ccccffffcccc.',
        '..cc.yyyy.cc..',
        '......ff......',
      ],
      [
        '.....ffff.....',
        '..cccffffccc..',
        '.cbbcyyyycbbc.',
        '.cbbcffffcbbc.',
        '.ccc.yyyy.ccc.',
        '.cc...ff...cc.',
      ],
    ],
    { ...INK, c: '#4fe3f0', b: '#2263c9', f: '#e8e0ff', y: '#ffe45c' },
  ),
};

export const GUMBALL: Sprite = {
  rows: [
    '....kkkkkk....',
    '..kkbbbbbbkk..',
    '.kbbwwbbbbbbk.',
    '.kbwwbbbbbbbk.',
    'kbbwbbbbbbbbdk',
    'kbbbbbbbbbbhhk',
    'khbbbbbbbhhhdk',
    'khhhhhhhhhbbdk',
    'kbbhhhhbbbbddk',
    'kbbbbbbbbbdddk',
    '.kbbbbbbbdddk.',
    '.kdbbbbdddddk.',
    '..kkddddddkk..',
    '....kkkkkk....',
  ],
  colors: { k: '#1b2f7a', w: '#ffffff', b: COLORS.gumball, h: '#bfe0ff', d: '#2a62d4' },
};

export const BERRY: Sprite = {
  rows: [
    '..g.gg.g..',
    '.rggggggr.',
    'rrrgrrgrrr',
    'ryrrrrrryr',
    'rrrryrrrrr',
    '.rrrrrryr.',
    '.ryrrrrrr.',
    '..rrryrr..',
    '...rrrr...',
    '....rr....',
  ],
  colors: { g: '#54d65e', r: COLORS.berry, y: '#ffe9a8' },
};

export const CANDLE: Sprite = {
  rows: ['.k.', 'wwp', 'wpp', 'ppw', 'pww', 'wwp', 'wpp', 'ppw', 'pww', 'wwp', 'wpp', 'ppw'],
  colors: { ...INK, p: '#ff6f9f' },
};

export const HAT: Sprite = {
  rows: ['.wwww.', 'wwwwww', 'wwwwww', '.wwww.', '.wwww.', '.pppp.'],
  colors: { ...INK, p: COLORS.icing },
};
