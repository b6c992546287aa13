import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';

export const COLORS = {
  night: '#1c1238',
  sun: '#ffd98a',
  cloud: '#b5609a',
  farTowers: '#69306e',
  nearTowers: '#35204f',
  window: '#c98a66',
  roof: '#3f8a8f',
  wall: '#2a1838',
  steel: '#8d86b8',
  chalk: '#fff3e6',
  rim: '#ff5a3c',
  star: '#ffe45e',
  flame: '#ff9a3c',
  accent: '#ff9ecb',
};

/** From the top of the sky down to the horizon. */
export const DUSK = [
  '#241748',
  '#301a58',
  '#411f66',
  '#582673',
  '#77307b',
  '#9c3f7d',
  '#c4557a',
  '#e87572',
  '#f99c6c',
];

export const BALL: Sprite = {
  rows: [
    '...okoo...',
    '.lllkoooo.',
    '.kllkoook.',
    'olkokookoo',
    'ookokookoo',
    'kkkkkkkkkk',
    'ookokookod',
    '.kookoodk.',
    '.oookoddd.',
    '...okdd...',
  ],
  colors: { o: '#ff8f2e', l: '#ffc27a', d: '#d9661f', k: '#6b2a14' },
};

export const STAR = mirrored(
  ['.....y', '....yy', '....yw', 'yyyyyw', '.yyyww', '..yyyy', '..yyyy', '.yyyy.', '.yy...'],
  { y: COLORS.star, w: '#ffffff' },
);

const FUR = { g: '#a9a6bd', d: '#5d5878', k: '#1d1730', w: '#ffffff', j: '#2fe0c0', s: '#ff5a7a' };
const HEAD = [
  '.......dd.....dd....',
  '.......dgd...dgd....',
  '.......ggggggggg....',
  '......ggwwwggwwwg...',
  '.....gkkkkkkkkkkk...',
  '....ggkkkwkkkkwkk...',
  '.....ggkkkkwwkkwwwk.',
  '......gwwwwwwwwwww..',
  '.......gwwwwkkww....',
];
const TORSO = [
  '.dd.....jjgggjj.....',
  'dggd...jjjjjjjjj....',
  'gddg...jjjwwwjjj....',
  'dggd...jjjjjwjjj....',
  'gddgd..jjjjwjjjj....',
  '.ggdgd.jjjjwjjjj....',
  '..dgdgdwwwwwwwww....',
  '....dgdjjjjjjjjj....',
];
const LEGS = {
  stand: ['.......jjjj.jjjj....', '........gg...gg.....', '........sss..sss....', '........wwww.wwww...'],
  stride: ['......jjjj...jjjj...', '......gg.......gg...', '.....sss.......sss..', '.....wwww......wwww.'],
};

/** The raccoon, whose arms are drawn to the ball. */
export const RACCOON = {
  stand: { rows: [...HEAD, ...TORSO, ...LEGS.stand], colors: FUR },
  stride: { rows: [...HEAD, ...TORSO, ...LEGS.stride], colors: FUR },
};
export const ARM_COLOR = FUR.g;

export const WATER_TANK = mirrored(
  [
    '......t',
    '....ttt',
    '..ttttt',
    'ttttttt',
    '.tltltl',
    '.tltltl',
    '.tttttt',
    '.tltltl',
    '.tltltl',
    '.tttttt',
    '..t...t',
    '..tt..t',
    '..t.t.t',
    '..t..tt',
    '..t...t',
  ],
  { t: '#271840', l: '#4a2c60' },
);
