import type { Sprite } from '../../index.ts';
import { mirrored } from '../kit/sprites.ts';
import type { SpookKind } from './spooks.ts';
import type { PrizeKind } from './words.ts';

export const COLORS = {
  night: '#160d2b',
  sky: '#2a1650',
  turf: '#22313f',
  lightTurf: '#273a47',
  weed: '#39585a',
  fence: '#4b3a75',
  shadow: '#00000055',
  pumpkin: '#ff8a1f',
  ember: '#e8432b',
  glow: '#ffe98a',
  hay: '#c9a24a',
  witch: '#b36bff',
  slime: '#7be04f',
  bat: '#f0609e',
  skull: '#f1ead6',
  ghost: '#a5e6ff',
};

const PAINT = {
  k: '#120a20',
  o: COLORS.pumpkin,
  d: '#c2540f',
  y: COLORS.glow,
  g: '#5aa83c',
  w: '#ffffff',
  r: COLORS.ember,
};
const ROBES = { ...PAINT, v: COLORS.witch, u: '#7a3fd1', f: '#ffd9b8' };
const HAT = ['......v', '.....vv', '.....vv', '....vvv', '....yyy', '.vvvvvv', 'uuuuuuu'];
const ROBE = ['...uvvv', '..fuvvv', '...uvvv', '..uuuuu'];

function striding(body: Sprite): Sprite[] {
  return ['...oo........', '........oo...', '...oo...oo...'].map((feet) => ({
    ...body,
    rows: [...body.rows, feet],
  }));
}

const SIDE_FACE = ['..oooofffff..', '.ooooffffkf..', '.oo.ooffffff.'];

/** Each is two strides, then standing. The side faces right. */
export const WITCH = {
  front: striding(mirrored([...HAT, '..oofff', '..ofkff', '..offfr', ...ROBE], ROBES)),
  back: striding(mirrored([...HAT, '..ooooo', '..odooo', '..oodod', ...ROBE], ROBES)),
  side: striding({
    colors: ROBES,
    rows: [...mirrored(HAT, ROBES).rows, ...SIDE_FACE, ...mirrored(ROBE, ROBES).rows],
  }),
};
export const LIFE = mirrored(['...v', '..vv', '..vv', '..yy', 'vvvv'], ROBES);

const LANTERN = [
  '......g',
  '......g',
  '..ddodo',
  '.doodoo',
  'dooeooo',
  'doeeeoo',
  'doooooe',
  'doeoooo',
  'dooeeoe',
  '.dooeee',
  '..ddodo',
];
export const PUMPKIN = {
  calm: mirrored(LANTERN, { ...PAINT, e: PAINT.k }),
  hot: mirrored(LANTERN, { ...PAINT, o: '#ff5a2b', e: COLORS.glow }),
};

function poses(color: string, shade: string, ...halves: string[][]): Sprite[] {
  return halves.map((half) => mirrored(half, { ...PAINT, c: color, s: shade }));
}

const CRANIUM = [
  '...cccc',
  '..ccccc',
  '.cccccc',
  '.ckkkcc',
  '.ckrkcc',
  '.ckkkcc',
  '.scccck',
  '..ssccc',
  '...ckck',
];
const SHEET = [
  '....ccc',
  '..ccccc',
  '.cwcccc',
  '.cckkcc',
  '.cckkcc',
  'ccccccc',
  'cccccck',
  '.ccccck',
  '.sccccc',
  '.sccccc',
  '.sscccs',
];

export const SPOOKS: Record<SpookKind, Sprite[]> = {
  slime: poses(
    COLORS.slime,
    '#3f9a35',
    [
      '.....cc',
      '...cccc',
      '..cwccc',
      '.cccccc',
      '.ccwwcc',
      '.ccwkcc',
      '.cccccc',
      '.sccckk',
      '.sscccc',
      '..sssss',
    ],
    [
      '.......',
      '.......',
      '....ccc',
      '..cwccc',
      '.cccccc',
      'cccwwcc',
      'cccwkcc',
      'scccccc',
      'ssccckk',
      '.ssssss',
    ],
  ),
  bat: poses(
    COLORS.bat,
    '#a83270',
    [
      'c.......',
      'cc...c..',
      'csc..ccc',
      'cssccccc',
      'csssccyc',
      '.ssscccc',
      '.s.sccwk',
      '.....ccc',
      '......c.',
    ],
    [
      '........',
      '.....c..',
      '.....ccc',
      '...ccccc',
      '.ccsccyc',
      'cssscccc',
      'csssccwk',
      'cs.s.ccc',
      'c.....c.',
    ],
  ),
  skull: poses(
    COLORS.skull,
    '#a89f8c',
    [...CRANIUM, '...sccc', '.......', '.......'],
    [...CRANIUM, '...kkkk', '...ckck', '...sccc'],
  ),
  ghost: poses(COLORS.ghost, '#62a8d6', [...SHEET, '.ss.ss.', '.s...s.'], [...SHEET, '..ss.ss', '...s..s']),
};

export const GRAVE = mirrored(
  [
    '....kkkk',
    '..kkllll',
    '.kllmmmm',
    '.klmmmmd',
    '.klmmmdd',
    '.klmmmmd',
    '.klmmmmm',
    '.klmmmmm',
    '.klmdddd',
    '.klmmmmm',
    '.klmmddd',
    '.kgmmmmm',
    'kkggmgmm',
    'klllllll',
    'kddddddd',
    'kkkkkkkk',
  ],
  { k: '#120a20', l: '#9a9cc4', m: '#6c6e9a', d: '#45466e', g: '#4c8060' },
);

export const BALE: Sprite = {
  rows: [
    '..l.....l...l...',
    '.kllllllllllllk.',
    'klllrllmlllrlllk',
    'klmlrllllmlrllmk',
    'klllrlmllllrlllk',
    'kmmmbmmmmmmbmmmk',
    'kmdmbmmlmmdbmlmk',
    'lmmmbdmmmmmbmmmk',
    'kmlmbmmmdmmbmdml',
    'kmmmbmlmmmmbmmmk',
    'kdmmbmmmmlmbmmdk',
    'kmmdbmdmmmdbmmmk',
    'kdddbddddddbdddk',
    'kdddbddddddbdddk',
    '.kkkkkkkkkkkkkk.',
  ],
  colors: { k: '#3d2812', l: '#e6c771', m: '#b8903d', d: '#87622a', r: '#a8502e', b: '#73341f' },
};

const ARCH = [
  '....ssss',
  '..ssllll',
  '.sllkkkk',
  '.slkiiij',
  'slkiiiij',
  'slkijiij',
  'slkijiij',
  'slkijiij',
  'slkijiyj',
  'slkijiij',
  'slkijiij',
  'slkijiij',
  'slllllll',
  'ssssssss',
];
const MASONRY = { ...PAINT, s: '#45466e', l: '#9a9cc4' };
export const DOOR = {
  shut: mirrored(ARCH, { ...MASONRY, i: '#7a4a2b', j: '#4d2b18' }),
  open: mirrored(ARCH, { ...MASONRY, i: COLORS.glow, j: COLORS.glow, k: COLORS.pumpkin }),
};

export const PRIZE_ART: Record<PrizeKind, Sprite> = {
  pumpkin: mirrored(['....g', '....g', '.dodo', 'doodo', 'doodo', 'doodo', '.dodo'], PAINT),
  flame: mirrored(['...r', '..ro', '..oy', '...k', '..ww', '..ww', '..ww', 'dddd'], PAINT),
  boots: {
    rows: ['yyyy....', 'rrrr....', 'rrrr....', 'rrrr...r', 'rrwrr.rr', 'rrrrrrr.', 'dd.ddd..'],
    colors: PAINT,
  },
  charm: {
    rows: ['..yyy...', '.yyy..w.', 'yyy..www', 'yyy...w.', 'yyy.....', 'yyyy...y', '.yyyyyy.', '..yyyy..'],
    colors: PAINT,
  },
};

export const WEED: Sprite = { rows: ['w.w.w', '.www.'], colors: { w: COLORS.weed } };
export const RAILING = mirrored(['..f', '.ff', '..f', 'fff', '..f', '..f', 'fff', '..f'], {
  f: COLORS.fence,
});
