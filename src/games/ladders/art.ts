import type { Sprite } from 'coinop';
import { walkFrames } from 'coinop/kit';

export const COLORS = {
  ink: '#1f0f2e',
  jade: '#35c795',
  glow: '#ffe08a',
  paper: '#fff3dc',
  rope: '#f3d3a0',
  sun: '#f08a54',
  mountain: '#6b2a5c',
  town: '#3d1a4a',
};
/** Dusk, from the top down. */
export const SKY = ['#2b1547', '#3d1a55', '#702863', '#b0435f', '#de7352', '#de7352'];

const FOX_COLORS = { o: '#ff8c2e', d: '#c2540f', w: '#ffffff', k: COLORS.ink, b: '#4fd8ff' };
const FOX_BODY = [
  '.....o...o..',
  '.....oo.oo..',
  '.....ooooo..',
  'w...bbbkbkb.',
  'ww.b.owwwwwk',
  'oo....wwww..',
  'ooo..oooo...',
  '.ooooowwoo..',
  '..doooww.w..',
];
const FOX_BACK: Sprite = {
  rows: [
    '...o....o...',
    '.w.oo..oo...',
    '.o.oooooo...',
    '.o.bbbbbb...',
    '.o.oobboo...',
    '..oooooooow.',
    '...oddooo...',
    '...oddooo...',
    '...owwooo...',
    '...oww.oo...',
    '...ww..oo...',
    '.......ww...',
  ],
  colors: FOX_COLORS,
};
const LEGS = [
  ['.....oooo...', '.....o..o...', '.....ww.ww..'],
  ['....ooooo...', '...oo...oow.', '...w........'],
];
export const FOX = { run: walkFrames(FOX_BODY, LEGS, FOX_COLORS), climb: FOX_BACK };

/** A toad in a straw hat. */
export const TOADS = walkFrames(
  [
    '.....yy.....',
    '...yyyyyy...',
    '.yyyyyyyyyy.',
    'tttttttttttt',
    '..owkoowko..',
    '..oooooooo..',
    '..ookkkkko..',
    '..bbbwwbbb..',
    '.obbbwwbbbo.',
  ],
  LEGS.map((legs) => legs.map((row) => `${row.slice(1)}.`.replaceAll('w', 'o'))),
  { y: '#ffe08a', t: '#c99a3c', o: '#9be34f', w: '#ffffff', k: COLORS.ink, b: '#3d6df2' },
);

/** A crane with a red crown. */
export const CRANES = walkFrames(
  [
    '......rr....',
    '.....wwww...',
    '.....wwkwyyy',
    '.....www....',
    '......kw....',
    '..wwwwww....',
    'kwwsswwww...',
    'kkwwssssw...',
    '.kkwwwww....',
  ],
  [
    ['....y.y.....', '....y.y.....', '....yyyy....'],
    ['....y.y.....', '...y...y....', '...yy..yy...'],
  ],
  { r: '#ff3d4f', w: '#ffffff', s: '#b9c4e6', k: '#14101f', y: '#ffd04a' },
);

export const ROOF: Sprite = {
  rows: [
    'wwwwwwwwwwww',
    'hhhhhhhhhhhh',
    'kkkkkkkkkkkk',
    'hjjdhjjdhjjd',
    'hjjdhjjdhjjd',
    'djdkdjdkdjdk',
    'kdkkkdkkkdkk',
    'jdhjjdhjjdhj',
    'jdhjjdhjjdhj',
    'jdhjjdhjjdhj',
    'dkdjdkdjdkdj',
    'kkkdkkkdkkkd',
  ],
  colors: { w: '#c6ffe3', h: '#6fe8b8', j: '#27ad84', d: '#17806c', k: '#0e4a4d' },
};

export const WALL: Sprite = {
  rows: [
    'hhhhhhhkhhhh',
    'ssssssskhsss',
    'ssssssskhsss',
    'ssdsssskhsss',
    'dddddddkdddd',
    'kkkkkkkkkkkk',
    'hhkhhhhhhhhh',
    'sskhssssssss',
    'sskhssssdsss',
    'sskhssssssss',
    'ddkddddddddd',
    'kkkkkkkkkkkk',
  ],
  colors: { h: '#9d93b5', s: '#756b94', d: '#5a5078', k: '#332a4d' },
};

export const BAMBOO: Sprite = {
  rows: [0, 1, 2].flatMap(() => ['.yd......yd.', '.yyyyyyyyyd.', '.ddkkkkkkdd.', '.yd......yd.']),
  colors: { y: '#f0cf7a', d: '#b38a3e', k: '#5c3a2e' },
};

export const LAMP: Sprite = {
  rows: [
    '..kkkk..',
    '.rrrrrr.',
    'rrhyyhrr',
    'rhywwyhr',
    'rhywwyhr',
    'rrhyyhrr',
    '.rrrrrr.',
    '..kkkk..',
    '...yy...',
    '...y....',
  ],
  colors: { k: '#ffd04a', r: '#ff3d4f', h: '#ff8a5c', y: '#ffd04a', w: '#fffbe0' },
};

/** A round moon gate under a little roof. */
const GATEWAY = [
  'j..jjjjjjjjjj..j',
  'jjjjjjjjjjjjjjjj',
  '.dddddddddddddd.',
  '..wwwwrrrrwwww..',
  '..wwrraaaarrww..',
  '..wraababaaarw..',
  '..wrababababrw..',
  '..raababababar..',
  '..rbbbbbbbbbbr..',
  '..raababababar..',
  '..raababababar..',
  '..wrababababrw..',
  '..wraababaaarw..',
  '..wwraaaaaarww..',
];
const FRAME = { j: COLORS.jade, d: '#17806c', w: COLORS.paper, r: '#ff3d4f' };
export const GATES: Record<'shut' | 'open', Sprite> = {
  shut: { rows: GATEWAY, colors: { ...FRAME, a: COLORS.ink, b: '#756b94' } },
  open: { rows: GATEWAY, colors: { ...FRAME, a: COLORS.glow, b: COLORS.glow } },
};

export const MASK: Sprite = {
  rows: ['o.....o', 'oo...oo', 'ooooooo', 'bkbbbkb', '.wwwww.', '..wkw..'],
  colors: FOX_COLORS,
};
