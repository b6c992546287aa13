import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { CreatureKind } from './creatures.ts';

export const COLORS = {
  ink: '#232a52',
  snow: '#ffffff',
  petal: '#ff8fc0',
  hare: '#c98a55',
  snowball: '#dcecff',
  fox: '#f26522',
  imp: '#4fd0f0',
  sun: '#ffd93b',
  farHills: '#8794d1',
  nearHills: '#5f6cb0',
  pines: '#36477f',
};

/** From the top of the sky to the horizon. */
export const DAWN = ['#3d4a94', '#5259a8', '#7168b5', '#9877bd', '#c488bd', '#eca0b4', '#ffc2ad'];

const TOP_WIDTH = 28;
const TOP_HEIGHT = 14;
const SIDE_HEIGHT = 13;

/** A block with `decoration` on its top, which hangs a little over the sides. */
function block(top: string, lip: string, left: string, right: string, decoration: readonly string[]): Sprite {
  const pixel = (x: number, y: number): string => {
    const inset = Math.floor(Math.abs(x + 0.5 - TOP_WIDTH / 2) / 2);
    const depth = y - (TOP_HEIGHT - inset);
    if (y < inset || depth >= SIDE_HEIGHT) return '.';
    if (depth < 0) return decoration[y - 3]?.[x - 5]?.replace('.', 't') ?? 't';
    if (depth < 2 + ((x * 5) % 3)) return 'e';
    if ((x * 7 + y * 11) % 23 === 0) return x < TOP_WIDTH / 2 ? 'r' : 'l';
    return x < TOP_WIDTH / 2 ? 'l' : 'r';
  };
  const rows = Array.from({ length: TOP_HEIGHT + SIDE_HEIGHT }, (_, y) =>
    Array.from({ length: TOP_WIDTH }, (_, x) => pixel(x, y)).join(''),
  );
  const trimmings = {
    w: COLORS.snow,
    p: COLORS.petal,
    y: COLORS.sun,
    g: '#2f8a46',
    b: '#bcd3f5',
    d: '#7a5236',
  };
  return { rows, colors: { t: top, e: lip, l: left, r: right, ...trimmings } };
}

/** By the hops that a block still needs. A block that has had none is always `SNOW`. */
export const THAWED = [
  block('#62c255', '#3f9a45', '#96623c', '#6b422b', [
    '.........p',
    '........pyp',
    '..w......p',
    '.wyw.........p',
    '..w...p.....pyp',
    '.....pyp..g..p',
    '......p...g',
  ]),
  block('#d3cf7a', '#a39f55', '#8d6a52', '#644838', [
    '',
    '.......g.g',
    '........g',
    '..g.g.......g.g',
    '...g.........g',
    '.......g.g',
    '........g',
  ]),
  block('#ab8a6e', '#dcecff', '#80708a', '#584c68', [
    '',
    '......wwww',
    '....wwwwww...d',
    '..d...ww',
    '..........www',
    '.....d...wwwww',
    '..........ww',
  ]),
];
export const SNOW = block('#f4f9ff', '#cfe0fa', '#7f93cc', '#5868a6', [
  '',
  '........bbb',
  '',
  '..bbb',
  '...........bbbb',
  '',
  '......bb',
]);

const FUR = {
  k: '#3b2330',
  h: COLORS.hare,
  l: '#f0c896',
  w: '#ffffff',
  p: COLORS.petal,
  o: COLORS.fox,
  y: COLORS.sun,
};
const HARE_HEAD = [
  '.....kk.kk....',
  '....khpkhpk...',
  '....khpkhpk...',
  '....khpkhpk...',
  '.....khhhhhk..',
  '....khhhhkhhk.',
  '....khhhhkhhpk',
  '...kkhhhllllk.',
];

/** They face right. */
export const HARE = {
  sitting: {
    colors: FUR,
    rows: [
      ...HARE_HEAD,
      '..khhhhhlllk..',
      'kkhhhhhhllk...',
      'wwhhhhhhllk...',
      'kwhhhhkhhlk...',
      '.kkllllkllk...',
      '...kkkkkkk....',
    ],
  },
  leaping: {
    colors: FUR,
    rows: [
      ...HARE_HEAD,
      'kkkhhhhhlllkk.',
      'wwhhhhhhlhhllk',
      'kwhhhhhllkkkk.',
      '.khhhkkkk.....',
      'kllkk.........',
      'kkk...........',
    ],
  },
} satisfies Record<string, Sprite>;
export const LIFE = mirrored(['.h..', '.p..', '.p..', '.hhh', 'hkhh', 'hllp', '.lll'], FUR);

export const CREATURES: Record<CreatureKind, Sprite> = {
  snowball: mirrored(
    [
      '....kkk',
      '..kkwww',
      '.kwwwww',
      '.kkkwww',
      'kwwkkww',
      'kwwkkww',
      'kbwwwww',
      'kbwwwkk',
      '.kbbkww',
      '.kbbbbb',
      '..kkbbb',
      '....kkk',
    ],
    { k: COLORS.ink, w: '#ffffff', b: '#a5bdf0' },
  ),
  fox: {
    colors: FUR,
    rows: [
      '.........k...k...',
      '.kk.....kok.kok..',
      'kwwk....kookook..',
      'kwwok...koooooook',
      'koook...kookyookk',
      'koook...kwooooowk',
      '.koook.kkwwwwwwk.',
      '.kooookoookwwkk..',
      '..koooooooowwk...',
      '...kkoooooowwk...',
      '....koookkoook...',
      '....kkk...kkk....',
      '....kk.....kk....',
    ],
  },
  imp: mirrored(
    [
      '.....w',
      '.w..kw',
      '.kwkww',
      '.kwwww',
      '.kiiii',
      'kiikii',
      'kiikii',
      '.kiiiw',
      '..kiii',
      '.kikkk',
      '.kk...',
    ],
    { k: '#1c4f8a', w: '#e6fbff', i: COLORS.imp },
  ),
  sun: mirrored(
    [
      '......o',
      '..o...o',
      '...oooo',
      '..ooyyy',
      '..oyyyy',
      '..oykyy',
      'oooyyyy',
      '..oykyy',
      '..ooykk',
      '...oooo',
      '..o...o',
      '......o',
    ],
    { k: '#8a4a12', o: '#ff9b21', y: COLORS.sun },
  ),
};

export const PUFF = mirrored(
  [
    '........www',
    '...www.wwww',
    '..wwwwwwwww',
    '.wwwwwwwkww',
    'wwwwwwwpwww',
    'wwwwwwwwwwk',
    'bwwwwwwwwww',
    '.bbwwwbbwww',
    '...bbb..bbb',
  ],
  { w: '#ffffff', b: '#cfe0fa', k: COLORS.ink, p: COLORS.petal },
);
