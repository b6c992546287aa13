import type { Sprite } from 'coinop';
import type { Point } from 'coinop/kit';
import { mirroredDown } from 'coinop/kit';
import { type Kind, TILE, WIDTH } from './lanes.ts';

/** The top of the burrows' row. */
export const FIELD_TOP = 32;
export const SIZE = [WIDTH, 226];

export function placeOf({ x, row }: { x: number; row: number }): Point {
  return { x, y: FIELD_TOP + (row + 0.5) * TILE };
}

export const COLORS = {
  dark: '#1e1a12',
  wood: '#3c4a22',
  bank: '#8a5a32',
  grass: '#7fae3f',
  blade: '#5f9032',
  water: ['#2f7fb5', '#2a75ab'],
  foam: '#c8f0ff',
  road: '#4a4750',
  kerb: '#b8b0a0',
  fur: '#fff8ee',
  carrot: '#ff8a24',
  sun: '#ffd95a',
  alarm: '#ff5a45',
};

const INKS = {
  w: COLORS.fur,
  s: '#cfc4c0',
  p: '#ff9ab4',
  k: '#1c1820',
  o: COLORS.carrot,
  y: COLORS.sun,
  g: '#56c04e',
  e: '#2c8a44',
  b: '#9a6636',
  d: '#5e3a1e',
  l: '#d0a060',
  c: '#a8e4f8',
  r: '#e0432e',
  t: '#77707c',
};

function sprite(rows: string[], colors: Sprite['colors'] = {}): Sprite {
  return { rows, colors: { ...INKS, ...colors } };
}

function roadUser(half: string[], colors?: Sprite['colors']): Sprite {
  return mirroredDown(half, { ...INKS, ...colors });
}

export const RABBIT = sprite([
  '..kk...kk..',
  '.kwpk.kpwk.',
  '.kwpk.kpwk.',
  '.kwpkkkpwk.',
  '.kwwwwwwwk.',
  'kwwkwwwkwwk',
  'kwpwwpwwpwk',
  '.kwwwwwwwk.',
  '.kswwwwwsk.',
  'kwswwwwwswk',
  'kwwsssssswk',
  '.kkkkkkkkk.',
]);

/** From behind. */
export const RABBIT_AWAY = sprite([
  '..kk...kk..',
  '.kwwk.kwwk.',
  '.kwsk.kswk.',
  '.kwskkkswk.',
  '.kwwwwwwwk.',
  '.kwwwwwwwk.',
  '.kkswwwskk.',
  'kwwwwwwwwwk',
  'kwwwssswwwk',
  'kwwswwwswwk',
  'kwwkswskwwk',
  '.kk.kkk.kk.',
]);

export const RABBIT_SIDE = sprite([
  '....kk.kk...',
  '...kwpkwwk..',
  '...kwpkwsk..',
  '....kwpwwk..',
  '.....kwwwwk.',
  '..kkkkwwkwwk',
  '.kwwwwwwwwpk',
  'kkwwwwwwwwk.',
  'wwswwwwwwk..',
  'kkwswwswwk..',
  '.kwwwwskwwk.',
  '..kkkkk.kk..',
]);

export const RABBIT_AT_HOME = sprite(RABBIT.rows.slice(0, 9));

export const BADGER = sprite([
  '.ww.......ww.',
  '.wkkkwwwkkkw.',
  'tskkkwwwkkkst',
  'twkrkwwwkrkwt',
  'twwkkwwwkkwwt',
  'ttwwkwwwkwwtt',
  '.ttwwkkkwwtt.',
  'kkttwwkwwttkk',
]);

export const CARROT = sprite([
  '......g.g',
  '.....geg.',
  '...kkkegg',
  '..koyok..',
  '..koook..',
  '.koyok...',
  '.kook....',
  'kokk.....',
  'kk.......',
]);

const CAR = [
  '..kkk......kkk...',
  '.hhhhhhhhhhhhhhh.',
  'raahaaaaahcaaaaay',
  'aacchaaaacccaaaaa',
  'aacchaaaacccaaaah',
  'aacchaaaaccwaaaah',
];

const FOX = ['...oo......k......', '.ooooo..oookoo....', 'wwooooooooooookw..', 'wwoodooddddoooowwk'];

/** The looks that each kind takes in turn. The fox's two are the frames of its trot. */
export const TRAFFIC: Partial<Record<Kind, Sprite[]>> = {
  car: [
    roadUser(CAR, { a: '#e8503a', h: '#a82c28' }),
    roadUser(CAR, { a: '#4cc3c8', h: '#26808f' }),
    roadUser(CAR, { a: '#f2c84a', h: '#b8862a' }),
  ],
  tractor: [
    roadUser([
      'ktktkt........',
      'tktktk...ktk..',
      'ktktkt...tkt..',
      '.eeeeeeeeeeee.',
      '.ekllkeggkgggy',
      '.elyyleggggggt',
    ]),
  ],
  lorry: [
    roadUser(
      [
        '..kkk.kkk............kkk....',
        'dddddddddddddddddddd.hhhhhh.',
        'dbrrbbggbbrrbbggbrrdhaaacahy',
        'drprrgyggrprrgygrprdhaaaccah',
        'drrrbgggbrrrbgggbrrdkaaaccah',
        'dbrrbbggbbrrbbggbrrdkaaaccah',
      ],
      { a: '#e8e0d0', h: '#9a92a0' },
    ),
  ],
  scooter: [
    roadUser(['.........k....', '.....vvvvs....', '.pppvvyyvsppp.', 'kpkkvyyycsppyk'], { v: '#6a4ac8' }),
  ],
  fox: [
    roadUser(['......k.....k.....', ...FOX], { o: '#e8601c' }),
    roadUser(['........k.k.......', ...FOX], { o: '#e8601c' }),
  ],
};

const BARK = [
  'dddddddddddddd',
  'llbllllbblllll',
  'bbbbbbbbbbbbbb',
  'bddddbbbbbbbbb',
  'bbbbbbbbdddbbb',
  'bbbbbbbbbbbbbb',
  'bbbddddbbbbbdd',
  'dbbbbbbbddbbbb',
  'dddddddddddddd',
  'dddddddddddddd',
];
const CUT_END = [
  'dddd..',
  'dlllb.',
  'llbbll',
  'lbllbl',
  'lbldbl',
  'lbllbl',
  'lbllbl',
  'llbbll',
  'dlllb.',
  'dddd..',
];

/** By their length in tiles. */
export const LOGS: readonly Sprite[] = [0, 1, 2, 3, 4, 5].map((tiles) =>
  sprite(
    BARK.map((row, y) => {
      const trunk = row.repeat(tiles).slice(1, -CUT_END[y].length);
      return (y < 2 || y > 7 ? '.' : 'd') + trunk + CUT_END[y];
    }),
  ),
);

export const LILY = sprite([
  '....eeeee....',
  '..eeggggge...',
  '.egggggge....',
  'eggegggge..ee',
  'egggegge.eege',
  'eggggeeeeggge',
  'egeeeeggggege',
  'eggggegegggge',
  '.eggegggegge.',
  '..eegggggee..',
  '....eeeee....',
]);

export const BLOSSOM = sprite(['.p.p.', 'ppwpp', '.wyw.', 'ppwpp', '.p.p.']);

export const BURROW = sprite([
  '......gggggggg......',
  '...gggeggeegegggg...',
  '..geebbllllllbbeeg..',
  '.gebbllddddddllbbeg.',
  '.ebblddkkkkkkddlbbe.',
  'gbbldkkkkkkkkkkdlbbg',
  'ebbldkkkkkkkkkkdlbbe',
  'bbldkkkkkkkkkkkkdlbb',
  'bdldkkkkkkkkkkkkdldb',
  'bbldkkkkkkkkkkkkdlbb',
  'bbldkkkkkkkkkkkkdlbb',
  'dbldkkkkkkkkkkkkdlbd',
  'bbllllllllllllllllbb',
  '.dbllllllllllllllbd.',
]);

const CROWN = [
  '.....hhhhhh.....',
  '...hhhaahhhaa...',
  '..hhaaaaahaaaa..',
  '.hhaahaaaaaauaa.',
  '.haaaaaauaaaaau.',
  'haahaaaaaaahaauu',
  'aaaaaauaaaaaaauu',
  'aauaaaaaahaauauu',
  '.aaaahaaaaaauuu.',
  '.uaaaaauaauuuuu.',
  '..uuuauuuuuuuu..',
  '....uuuuuuuu....',
];

/** Autumn trees, and last the hedge. */
export const TREES: readonly Sprite[] = [
  { h: '#f7b04a', a: '#e07a28', u: '#9c4a1e' },
  { h: '#f0d860', a: '#cfa632', u: '#8a6a22' },
  { h: '#e8704a', a: '#b8402e', u: '#7a2a24' },
  { h: '#6aa840', a: '#3f7a32', u: '#28522a' },
].map((colors) => sprite(CROWN, colors));

export const LIFE = sprite(['.w.w.', '.w.w.', '.p.p.', 'wwwww', 'wkwkw', 'wwpww', '.www.']);
