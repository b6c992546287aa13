import { mirrored, tintable } from 'coinop/kit';
import { COLORS, SHIP } from '../shared/art.ts';

export const SHIPS = tintable(SHIP, 'a', 'b');

export const WRECKS = tintable(
  {
    rows: [
      '........k......',
      '.......kbb.....',
      '..k...bbkb..r..',
      '..b..bbkkbb.b..',
      '.bbbkbabbabbbk.',
      'kbaabbbkbbaabbk',
    ],
    colors: { a: COLORS.ship, k: '#565b78', r: COLORS.bomb },
  },
  'a',
  'b',
);

/** Calls a friend to a wreck. */
export const BEACON = mirrored(
  [
    '.wwwww',
    'wggggg',
    'wggggw',
    'wggggw',
    'wggwww',
    'wggggw',
    'wggggw',
    'wggggg',
    '.wwwww',
    '....ww',
    '.....w',
  ],
  { w: '#ffffff', g: COLORS.shieldShade },
);

const QUEEN = [
  '................b........',
  '.................b.....cc',
  '..................b..cwcc',
  'aa.................bcwccc',
  'awa................cccccc',
  'aaaa...........bbbbbbbbbb',
  '.aaaaa.....bbbbllllllllll',
  '.aawaaaabbblllmmmmmmmmmmm',
  '..aaaabblllmmmmmmmmmmkkkk',
  '...abbllmmmmymmmymmmkkeee',
  '..bblmmmymmmmmmmmmmmkeeww',
  '.bbmmmmmmmmmmmmmmmmmkeewk',
  '.bbbbbbbbbbbbbbbbbbbkkeee',
  '...aaa..bbmmmbbbmmmbbkkkk',
  '..aaa....bbbb..bbbb..bbbb',
  '..aa......y.....y.....byy',
  '..a....................yy',
];
const HULL = {
  a: COLORS.moth,
  b: '#4a3596',
  c: COLORS.ship,
  k: COLORS.sky,
  l: '#d9c8ff',
  m: COLORS.jelly,
  w: '#ffffff',
  y: COLORS.rapid,
};

export const MOTHERSHIP = {
  calm: mirrored(QUEEN, { ...HULL, e: COLORS.shield }),
  angry: mirrored(QUEEN, { ...HULL, a: COLORS.bomb, m: '#d96aa8', e: COLORS.bomb }),
};
