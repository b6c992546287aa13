import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { Caste } from './hive.ts';

export const COLORS = {
  hedge: '#1c4030',
  fields: ['#2c5c3a', '#35683c', '#456b38', '#28543e', '#55683a', '#4f5a36'],
  furrow: '#00000018',
  river: '#2b6484',
  bank: '#5d7550',
  shadow: '#0a201c',
  hud: '#12261f',
  accent: '#c9e59a',
  plane: '#ff5548',
  wingman: '#7fe3ff',
  bullet: '#fffbe0',
  wing: '#e3f6ff',
  drone: '#ffd23e',
  wasp: '#ff8a3c',
  queen: '#e58cff',
};
const INK = '#5a3420';

/** Heads down, with wings spread and then swept back. */
const POSES: Record<Caste, readonly string[][]> = {
  drone: [
    [
      '......k',
      '.....ka',
      '....kaa',
      'ww..kkk',
      'wvw.kaa',
      '.wvwkkk',
      '..wwkaa',
      '.....kk',
      '....kaa',
      '....eka',
      '.....kk',
      '....k..',
    ],
    [
      '......k',
      '..w..ka',
      '.wvwkaa',
      '.wvwkkk',
      '..wvkaa',
      '...wkkk',
      '....kaa',
      '.....kk',
      '....kaa',
      '....eka',
      '.....kk',
      '....k..',
    ],
  ],
  wasp: [
    [
      '.......e',
      '......ka',
      'w....kaa',
      'ww...kbb',
      'wvw..kaa',
      '.wvw..kb',
      '..wvwkaa',
      '.wwwwkaa',
      '......kk',
      '....kaaa',
      '....keka',
      '....a.kk',
      '.....a..',
    ],
    [
      '.......e',
      '..w...ka',
      '..ww.kaa',
      '..wvwkbb',
      '..wvwkaa',
      '...wv.kb',
      '...wwkaa',
      '....wkaa',
      '......kk',
      '....kaaa',
      '....keka',
      '....a.kk',
      '.....a..',
    ],
  ],
  queen: [
    [
      '........k',
      '......kka',
      'ww...kaaa',
      'wvw..kbbb',
      'wvvw.kaaa',
      '.wvvwkbbb',
      '..wvvwkaa',
      '.wwwwkbbb',
      'wvvw.kaaa',
      '.ww..kkkk',
      '.....keaa',
      '.....kkaa',
      '.....gggg',
      '.....g.g.',
    ],
    [
      '........k',
      '..w...kka',
      '.wvw.kaaa',
      '.wvvwkbbb',
      '.wvvwkaaa',
      '..wvwkbbb',
      '...wvwkaa',
      '...wwkbbb',
      '..wvwkaaa',
      '..ww.kkkk',
      '.....keaa',
      '.....kkaa',
      '.....gggg',
      '.....g.g.',
    ],
  ],
};

function poses(caste: Caste, a: string, b: string, g: string = ''): Sprite[] {
  const colors = { a, b, k: INK, e: '#ffffff', w: COLORS.wing, v: '#9cc8de', ...(g ? { g } : {}) };
  return POSES[caste].map((half) => mirrored(half, colors));
}

export const HORNETS: Record<Caste, Sprite[]> = {
  drone: poses('drone', COLORS.drone, INK),
  wasp: poses('wasp', COLORS.wasp, '#8f1f24'),
  /** The first hit knocks her crown off. */
  queen: poses('queen', '#ff7a9e', '#7a1c48'),
};
export const CROWNED_QUEEN = poses('queen', COLORS.queen, '#5a2a9c', '#ffe45c');

const BIPLANE = [
  '.......k',
  '......ka',
  '......aa',
  '.wwaawww',
  'wwwaawww',
  'bbbbbbac',
  '.kaaaaac',
  '......aa',
  '......ba',
  '.......a',
  '.......a',
  '....waaw',
  '....bb.b',
];
export const PLANE = mirrored(BIPLANE, { a: COLORS.plane, b: '#a02630', w: '#fff3dc', c: '#27496d', k: INK });
export const WINGMAN = mirrored(BIPLANE, { a: '#39b4ee', b: '#1c5f9c', w: '#fff3dc', c: '#27496d', k: INK });
export const LIFE = mirrored(['...a', 'waww', 'wawa', '...a', '...a', '..ww'], {
  a: COLORS.plane,
  w: '#fff3dc',
});

export const STING = mirrored(['.kk', 'kpp', 'kpw', 'kpw', 'kpw', '.kp', '.kp', '..k'], {
  k: '#3a0820',
  p: '#ff4f9a',
  w: '#ffffff',
});
export const PARACHUTE = mirrored(
  [
    '...aaww',
    '.aaawww',
    'aaaawww',
    'aaawwww',
    'w..w...',
    '.w..w..',
    '..w.w..',
    '...w.w.',
    '....ccc',
    '....cwc',
    '....ccc',
  ],
  { a: COLORS.wingman, w: '#ffffff', c: '#1c8fd6' },
);

export const TREE: Sprite = {
  rows: ['..aaab..', '.alaabb.', 'allaabbb', 'aaaabbbs', 'aabbbbbs', '.bbbbbss', '..bbsss.'],
  colors: { a: '#2f6e44', l: '#43844c', b: '#1f5236', s: '#17382a' },
};
export const BARN: Sprite = {
  rows: [
    'aaaaabbbbb.',
    'alalabbbbbs',
    'aaaaabbbbbs',
    'alalabbwbbs',
    'aaaaabbbbbs',
    'alalabbbbbs',
    'aaaaabbbbbs',
    '.ssssssssss',
  ],
  colors: { a: '#7d5546', l: '#8a6350', b: '#5c3d38', w: '#8c8a78', s: '#1c3828' },
};
export const CLOUD: Sprite = {
  rows: [
    '..........wwwww...........',
    '........wwwwwwwww.........',
    '....www.wwwwwwwwww.www....',
    '...wwwwwwwwwwwwwwwwwwww...',
    '..wwwwwwwwwwwwwwwwwwwww...',
    '.wwwwwwwwwwwwwwwwwwwwwwww.',
    'wwwwwwwswwwwwwwwwswwwwwwww',
    'swwwwwwwswwwwwwsswwwwwwwws',
    '.sswwwsssssssssssswwwwsss.',
    '...ssss...sssss...sssss...',
  ],
  colors: { w: '#ffffff', s: '#a9c6d6' },
};
