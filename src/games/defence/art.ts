import type { Sprite } from 'coinop';

export const COLORS = {
  sky: ['#060a24', '#101c4c', '#2c2c6c', '#7a3c78'],
  sea: ['#20225c', '#080c2a'],
  mountain: '#232358',
  snow: '#5a5896',
  hills: '#141638',
  quay: '#4a4262',
  quayShade: '#2a2540',
  moon: '#fff4d0',
  lamp: '#ffcf5c',
  ember: '#ff6a3c',
  rocket: '#9cf0ff',
  accent: '#ffb0a0',
};

/** Each bloom takes a colour and the next. None is an ember's. */
export const BLOOM_COLORS = ['#ff7ad0', '#ffe45c', '#5cf0c0', '#6cb8ff', '#c89cff'];

const TOWN = {
  y: COLORS.lamp,
  w: '#e8d8b8',
  b: '#6a4030',
  k: '#241c30',
  r: '#e8483c',
  g: '#8a84a0',
  o: COLORS.ember,
};

const HOUSE_SHAPES = [
  [
    '........y........',
    '.......tTt.......',
    '....t.ttTtt.t....',
    '....tttttTTTT....',
    '......wyywb......',
    '.t....wyywb....t.',
    '.ttttttttTTTTTTT.',
    '..tttttttTTTTTT..',
    '...bwwwwwwwwwb...',
    '.r.byywwwwwyyb.r.',
    '.r.byywbbbwyyb.r.',
    '...bwwwbybwwwb...',
    '...bwwwbybwwwb...',
    '..ggggggggggggg..',
  ],
  [
    '.....tttTTTT.....',
    '...tttttTTTTTT...',
    '.tttttttTTTTTTTT.',
    'ttttttttTTTTTTTTT',
    '..bwwwwwwwwwwwb..',
    '..brrwrrwrrwrrb..',
    '..byyybyyybwwwb..',
    '..byyybyyybwkwb..',
    '..bbbbbbbbbwkwb..',
    '..bwwwwwwwwwkwb..',
    '.ggggggggggggggg.',
  ],
];
const ROOFS = [
  ['#4cb8b0', '#2c8088'],
  ['#e0685c', '#a84048'],
  ['#7c8ce8', '#5058b0'],
];

/** From left to right. */
export const HOUSES: readonly Sprite[] = [0, 1, 2, 3, 4, 5].map((index) => {
  const [t, T] = ROOFS[index % ROOFS.length];
  return { rows: HOUSE_SHAPES[index % HOUSE_SHAPES.length], colors: { ...TOWN, t, T } };
});

export const MOON: Sprite = {
  rows: [
    '.....mmm....',
    '...mmmm.....',
    '..mmmm......',
    '.mmmm.......',
    '.mmmm.......',
    'mmmmm.......',
    'mmmmm.......',
    'mmmmmm......',
    '.mmmmmm....m',
    '.mmmmmmmmmm.',
    '..mmmmmmmm..',
    '....mmmm....',
  ],
  colors: { m: COLORS.moon },
};

export const RUIN: Sprite = {
  rows: [
    '...b.............',
    '...b........b....',
    '...bk..o...bk....',
    '..kbkkkkok.bkk...',
    '..ggkgggkggggkg..',
  ],
  colors: TOWN,
};

export const TOWER: Sprite = {
  rows: [
    '..gg..gg..gg..',
    '..ww..ww..ww..',
    '..rr..rr..rr..',
    '..ww..ww..ww..',
    'bbbbbbbbbbbbbb',
    'rwrwrwrwrwrwrw',
    'rwrwrwrwrwrwrw',
    '.b..b....b..b.',
    '.b...b..b...b.',
    '.b.y..bb..y.b.',
    '.b...b..b...b.',
    '.b..b....b..b.',
    'gggggggggggggg',
  ],
  colors: TOWN,
};

export const SPARE_ROCKET: Sprite = {
  rows: ['.r.', 'rrr', 'www', 'www', '.b.'],
  colors: { ...TOWN, w: '#ffffff', b: COLORS.lamp },
};

export const LANTERN: Sprite = {
  rows: [
    '...bbbbb...',
    '..yyyyyyy..',
    '.yyyyryyyy.',
    '.yyyyryyyy.',
    '.yyrrrrryy.',
    '.yyyyryyyy.',
    '.yyyyryyyy.',
    '..yyyyyyy..',
    '...bbbbb...',
    '.....w.....',
    '....www....',
    '....rrr....',
  ],
  colors: TOWN,
};

export const CLUSTER: Sprite = {
  rows: [
    '..ooooo..',
    '.okkoyko.',
    'okkkokkko',
    'okkoyokko',
    'oooyyyooo',
    'okkoyokko',
    'okkokokko',
    '.oykkkyo.',
    '..ooooo..',
  ],
  colors: { ...TOWN, k: '#7a2428' },
};

export const WISP: readonly Sprite[] = [
  ['..c....', '..cc.c.', '.cccc..', '.cwwcc.', 'cwwwwwc', 'cwkwkwc', 'cwwwwwc', '.cwwwc.', '..ccc..'],
  ['....c..', '.c.cc..', '..cccc.', '.ccwwc.', 'cwwwwwc', 'cwkwkwc', 'cwwwwwc', '.cwwwc.', '..ccc..'],
].map((rows) => ({ rows, colors: { c: '#8cff6c', w: '#eaffe0', k: '#103020' } }));

/** Facing right. Its body is drawn as a string of `DRAKE_COIL`. */
export const DRAKE_HEAD: Sprite = {
  rows: [
    'yy..y.......',
    '.yy.yy......',
    '..rrrrrr....',
    '.rrrrwkrrrr.',
    'rrrrrrrrrrkr',
    'rrrrrrrrrrrr',
    'rrrrkwkwkw..',
    '.rryyyyyyy..',
    '..yy..y.....',
  ],
  colors: { ...TOWN, w: '#ffffff' },
};

export const DRAKE_COIL: Sprite = { rows: ['..y..', '.rrr.', 'rrorr', 'rrrrr', '.yyy.'], colors: TOWN };
