import type { Sprite } from 'coinop';
import { mirroredDown } from 'coinop/kit';
import { wallTiles } from '../shared/walls.ts';
import { TILE } from './canyon.ts';
import type { Kind } from './cars.ts';

export const SIZE = [192, 244];

export const COLORS = {
  panel: '#22140f',
  trim: '#f0b070',
  sand: '#e3bb7c',
  rut: '#d3a765',
  shadow: '#5a2e1c',
  smoke: '#f7f3ee',
  fire: '#ff6a2a',
  gold: '#ffe14a',
  can: '#4ad66d',
  bandit: '#ff4d5e',
  buggy: '#35c8f0',
  radar: '#0c1f1c',
  radarWall: '#1d4239',
};

/** The mesas of each level in turn: their rim, top, cracks and two strata. */
export const MESAS = [
  ['#e08a52', '#c2643a', '#a8502f', '#8a3b26', '#6b2a1e'],
  ['#b98a9c', '#94647e', '#7d506c', '#5f3a58', '#462a45'],
  ['#a9ad68', '#838c4c', '#6c763f', '#6e4c30', '#523522'],
].map(([r, t, c, a, b]) =>
  wallTiles({
    tile: TILE,
    rounding: 6,
    colors: { r, t, c, a, b },
    paint({ x, y, depth, front }) {
      const inside = depth - (((x >> 1) + (y >> 1)) % 4 === 0 ? 0.9 : 0);
      if (inside < 0) return '.';
      if (front && inside < 5) return Math.floor(inside) % 2 === 0 ? 'b' : 'a';
      if (inside < 1) return 'a';
      if (inside < (front ? 6 : 2.2)) return 'r';
      return ((x >> 1) * 5 + y * y) % 17 < 2 ? 'c' : 't';
    },
  }),
);

const PAINT = {
  k: '#241a1c',
  t: '#5c5258',
  w: '#ffffff',
  s: '#c9d2da',
  y: COLORS.gold,
  o: COLORS.fire,
  b: COLORS.buggy,
  n: '#1668b8',
  r: '#d81f3c',
  m: '#7d1230',
  v: '#6a35b8',
  g: '#2f9a4c',
  l: '#6fd07a',
  d: '#3a3440',
};

/** Two frames, in which the treads roll, of a car that faces right and is the same on both sides. */
function car(half: string[]): Sprite[] {
  const { k: dark, t: light } = PAINT;
  return [
    mirroredDown(half, { ...PAINT, 1: dark, 2: light }),
    mirroredDown(half, { ...PAINT, 1: light, 2: dark }),
  ];
}

export const BUGGY = car([
  '.1212.........',
  '.1212....121..',
  'n.kk.....121..',
  'nnnnnnnnnnnn..',
  'nwbbkkkksbbbny',
  'nwbkwwwksbbbbn',
  'nwwkwoyksbwwwn',
]);

export const BANDIT_CARS: Record<Kind, Sprite[]> = {
  hotrod: car([
    '.1212.........',
    '.1212.....121.',
    's.mmmmmm..121.',
    'ssmrrrrmmmmmm.',
    '.mrkkkrsoryrry',
    '.mrkdkrsrssorm',
    '.mrkdkrsyskyrm',
  ]),
  raider: car(['........k.....', '....vv..s.....', '.ss.vvvvs.....', '121vvkkkvvv121', '212vkwrwkvy212']),
  truck: car([
    '.1212...1212..s',
    'kkkkkkkkkkkkks.',
    'kttttkddddsddys',
    'ktootkdwwdsdds.',
    'ktootkwkwwsddss',
    'kttttkwwwdsdds.',
    'ktmmtkwwkwsddss',
  ]),
};

/** Two frames, in which the fly of the flag rises and falls. */
function flag(cloth: string, badge: string[]): Sprite[] {
  const rows = ['wkkkk111..', ...badge, 'kkkkk222..', 'k.........', 'k.........', 'k.........', 'kk........'];
  return ['1', '2'].map((shown) => ({ rows, colors: { ...PAINT, c: cloth, [shown]: PAINT.k } }));
}

export const FLAG_FRAMES = flag(PAINT.n, ['kwwccwwc1.', 'kwwccwwck1', 'kccwwccwk2', 'kccwwccw2.']);
export const GOLD_FLAG_FRAMES = flag(PAINT.y, [
  'kcccrccc1.',
  'kcrrrrrck1',
  'kccrrrcckk',
  'kccrcrcck2',
  'kccccccc2.',
]);

export const FUEL_CAN: Sprite = {
  rows: [
    '.kkkk.ss.',
    '.k..k.kk.',
    'kkkkkkkkk',
    'kllllllgk',
    'klwgggwgk',
    'klgwgwggk',
    'klggwgggk',
    'klgwgwggk',
    'klwgggwgk',
    'kkkkkkkkk',
  ],
  colors: PAINT,
};

export const BOULDER: Sprite = {
  rows: [
    '....kkkkk.....',
    '...kwsssskk...',
    '..kwssssssgk..',
    '.kwsssgsssggk.',
    '.ksssssgssggk.',
    'kssssssgsgggtk',
    'ksgssssgggggtk',
    'ksggsggtgggttk',
    'kggggggttgtttk',
    '.ktggttttttk..',
    '..kkkkkkkkk...',
  ],
  colors: { ...PAINT, g: '#8f939e' },
};

export const CACTUS: Sprite = {
  rows: ['...lg...', '...lg.l.', 'l..lg.g.', 'g..lggg.', 'ggglg...', '...lg...', '...lg...', '..mmmm..'],
  colors: { ...PAINT, m: '#00000030' },
};

export const CLOUD: Sprite = {
  rows: [
    '....wwww......',
    '..wwwwwww.ww..',
    '.wwwwwwwwwwww.',
    'wwwwswwwwwwwww',
    'wwwswwwwwswwww',
    'swwwwwwwwwswws',
    '.swwwwwwwwwws.',
    '.wwwwsswwwwww.',
    '..swwwwwwwws..',
    '...sss.ssss...',
  ],
  colors: PAINT,
};

export const LIFE = car(['kt...kt', 'bbbbbb.', 'bnwnbby'])[0];
