import type { Sprite } from 'coinop';

export const COLORS = {
  sky: ['#2668b8', '#4c9cd8', '#8ccce8', '#ffe0b8'],
  cloud: '#ffffff',
  farCliff: '#88aecc',
  nearCliff: '#6890b8',
  sea: ['#2c94b8', '#1c70a0', '#124c80'],
  foam: '#e8fcff',
  grass: '#84d850',
  turf: '#3c9848',
  rock: '#8c6c60',
  rockShade: '#5c4450',
  ink: '#181828',
  beak: '#ff7a28',
  shell: '#fffaf0',
  gold: '#ffe04c',
  bar: '#10284c',
  accent: '#9cdcff',
};

export const FEATHERS = { gull: '#f4f4f8', skua: '#b87848', raven: '#6c48b0' };

/** Rings each shape in ink, so that it stands out against the bright sky. */
function outlined(rows: readonly string[], colors: Sprite['colors']): Sprite {
  const blank = '.'.repeat(rows[0].length + 2);
  const padded = [blank, ...rows.map((row) => `.${row}.`), blank];
  const isSolid = (x: number, y: number): boolean => (padded[y]?.[x] ?? '.') !== '.';
  const inked = (x: number, y: number): string =>
    isSolid(x - 1, y) || isSolid(x + 1, y) || isSolid(x, y - 1) || isSolid(x, y + 1) ? '#' : '.';
  return {
    rows: padded.map((row, y) => [...row].map((pixel, x) => (pixel === '.' ? inked(x, y) : pixel)).join('')),
    colors: { ...colors, '#': COLORS.ink },
  };
}

/** Facing right. A wing is drawn over the body. */
export interface Plumage {
  readonly body: Sprite;
  /** Up, level and down. */
  readonly wings: readonly Sprite[];
}

const WING_POSES = [
  [
    'tt......',
    'ttff....',
    '.ffff...',
    '.fffff..',
    '..fffff.',
    '...ffff.',
    '........',
    '........',
    '........',
    '........',
  ],
  [
    '........',
    '........',
    '........',
    '........',
    '..fffff.',
    'ttffffff',
    '.ttffff.',
    '........',
    '........',
    '........',
  ],
  [
    '........',
    '........',
    '........',
    '........',
    '...ffff.',
    '..fffff.',
    '..ffff..',
    '.ffff...',
    '.ttf....',
    '.tt.....',
  ],
];

function plumage(rows: readonly string[], colors: Sprite['colors']): Plumage {
  const all = { w: '#ffffff', e: COLORS.ink, o: COLORS.beak, y: COLORS.gold, r: '#f03848', ...colors };
  return { body: outlined(rows, all), wings: WING_POSES.map((wing) => outlined(wing, all)) };
}

export const PUFFIN = plumage(
  [
    '...rrrr.........',
    '..rr.yyyyy......',
    '....yyyyyyy.....',
    '....bbwwwwyo....',
    '....bbwwewyooo..',
    '....bbwwwwyoooo.',
    '...bbbbwwwyorr..',
    '..bbbbbbbbb.....',
    'bbbbbbbwwww.....',
    '.bbbbbwwwww.....',
    '..bbbwwwwww.....',
    '...bwwwwww......',
    '.....o..o.......',
    '.....oo.oo......',
  ],
  { b: '#2c3450', f: '#48588c', t: '#7888c0' },
);

export const RIVALS: Record<keyof typeof FEATHERS, Plumage> = {
  gull: plumage(
    [
      '................',
      '................',
      '.......rrrr.....',
      '.....rrrrrrr....',
      '....r..bbebb....',
      '.......bbbbyyyy.',
      't......bbbbyyr..',
      'ttbbbbbbbbb.....',
      '.bbbbbbbbbb.....',
      '..bbbbbbbbs.....',
      '...sbbbbbs......',
      '....sssss.......',
      '.....y..y.......',
      '.....yy.yy......',
    ],
    { b: FEATHERS.gull, s: '#c4ccdc', f: '#a4b0c8', t: '#485068' },
  ),
  skua: plumage(
    [
      '.....w.....w....',
      '.....w.ggg.w....',
      '.....wgggggw....',
      '......ggggg.....',
      '......bbweb.....',
      '......bbbbbggg..',
      'tt....bbbbbgggg.',
      '.tbbbbbbbss...g.',
      'ttbbbbbbsss.....',
      '..bbbbbssss.....',
      '...bbbssss......',
      '....sssss.......',
      '.....g..g.......',
      '.....gg.gg......',
    ],
    { b: FEATHERS.skua, s: '#f0c890', g: '#a8b4c4', f: '#84502c', t: '#fff0d8' },
  ),
  raven: plumage(
    [
      '....s.s.s.......',
      '.....sssss......',
      '....sbbbbbb.....',
      '.....bbbrrb.....',
      '....sbbbrybggg..',
      't....bbbbbbggggg',
      'tt...bbbbbbgg...',
      '.tbbbbbbbbs.....',
      'ttbbbbbbbss.....',
      't.bbbbbbbs......',
      '...bbbbbss......',
      '....bbbbb.......',
      '.....g..g.......',
      '.....gg.gg......',
    ],
    { b: '#44287c', s: '#b060e0', g: '#d8d0e8', f: FEATHERS.raven, t: '#e070e8' },
  ),
};

export const LIFE: Sprite = {
  rows: ['.yyyy..', 'bwwwo..', 'bwewooo', 'bwwwoo.', 'bbbb...', 'bbww...', '.bww...'],
  colors: { y: COLORS.gold, b: '#7888c0', w: '#ffffff', e: COLORS.ink, o: COLORS.beak },
};

/** Whole, and about to hatch. */
export const EGGS: readonly Sprite[] = [
  ['..ww..', '.wwww.', '.wtww.', 'wwwwtw', 'wwwwww', 'wtwwws', 'wwwtss', '.wsss.'],
  ['..ww..', '.wwww.', '.wtw#.', '#w#w##', 'w#w#ww', 'wtwwws', 'wwwtss', '.wsss.'],
].map((rows) => outlined(rows, { w: COLORS.shell, s: '#e0c8a0', t: '#30b0a0' }));

export const SQUALL = outlined(
  [
    '......llll........',
    '....llllllll.ll...',
    '..llllggggllllll..',
    '.llgg#gggggg#ggll.',
    'llgggy#gggg#yggggl',
    'lggggyyggggyyggggg',
    'gggggggggggggggggd',
    '.dgggg######ggggd.',
    '..dddddddddddddd..',
    '........yy........',
    '.......yy.........',
    '......yyyy........',
    '........y.........',
  ],
  { l: '#8890b0', g: '#585c80', d: '#3c3c5c', y: COLORS.gold },
);

export const LIGHTHOUSE: Sprite = {
  rows: ['..r..', '.rrr.', '.wyw.', 'rrrrr', '.www.', '.rrr.', '.www.', '.rrr.', 'wwwww', 'wwwww'],
  colors: { r: '#d08890', w: '#e8f0f8', y: '#fff0a8' },
};
