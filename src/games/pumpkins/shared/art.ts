import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { PrizeKind } from './prizes.ts';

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

export const PAINT = {
  k: '#120a20',
  o: COLORS.pumpkin,
  d: '#c2540f',
  y: COLORS.glow,
  g: '#5aa83c',
  w: '#ffffff',
  r: COLORS.ember,
};
export const ROBES = { ...PAINT, v: COLORS.witch, u: '#7a3fd1', f: '#ffd9b8' };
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

export function poses(color: string, shade: string, ...halves: string[][]): Sprite[] {
  return halves.map((half) => mirrored(half, { ...PAINT, c: color, s: shade }));
}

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

export const GHOST = poses(
  COLORS.ghost,
  '#62a8d6',
  [...SHEET, '.ss.ss.', '.s...s.'],
  [...SHEET, '..ss.ss', '...s..s'],
);
