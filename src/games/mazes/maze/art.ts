import type { Sprite } from 'coinop';
import { type WallTiles, wallTiles } from '../shared/walls.ts';
import type { Kind } from './hunters.ts';
import { TILE } from './reef.ts';

export const SIZE = [190, 232];

export const COLORS = {
  deep: '#04142b',
  water: ['#0b3a5e', '#0a3456', '#092e4e', '#082846', '#07223e', '#061c35'],
  light: '#9fe8ff',
  plankton: '#b8ffd9',
  pearl: '#fff0fa',
  gold: '#ffd447',
  puffer: '#ffb347',
  shark: '#a9c4dc',
  squid: '#ff8fd0',
  crab: '#ff5a45',
  jelly: '#b79bff',
};

/** Each reef's coral: its rim, body, shade and polyps. */
export const CORALS: readonly WallTiles[] = [
  ['#5fe0c0', '#1f9488', '#11605f', '#f7a8a0'],
  ['#f59a9a', '#b04f6c', '#6e2c4e', '#ffe0b0'],
  ['#8fa8f0', '#4a56b0', '#2b2f73', '#8ff0e0'],
  ['#ecd08a', '#a3803f', '#654a2a', '#7fe0b0'],
  ['#9adf78', '#478c4a', '#25553a', '#ffd0f0'],
].map(([r, b, s, p]) =>
  wallTiles({
    tile: TILE,
    rounding: 5,
    colors: { r, b, s, p },
    paint({ x, y, depth, front }) {
      const inside = depth - ((x + 2 * y) % 5 === 0 ? 1.9 : 1);
      if (inside < 0) return '.';
      if (inside < (front ? 2 : 1)) return front ? 's' : 'r';
      const speck = (x * 7 + y * y * 3 + x * y) % 23;
      return speck === 4 ? 'p' : speck < 4 ? 's' : 'b';
    },
  }),
);

const FACE = { w: '#ffffff', k: '#14102a' };

/** Frames from one picture, in which `1` is drawn only in the first and `2` only in the second. */
function frames(rows: string[], colors: Sprite['colors'], moving: string): Sprite[] {
  return ['1', '2'].map((shown) => ({ rows, colors: { ...FACE, ...colors, [shown]: moving } }));
}

const SCALES = { o: COLORS.puffer, d: '#c9702a', c: '#fff2d0', f: '#4fd8ff', m: '#ff5f7e' };

export const PUFFER = frames(
  [
    '......ff....',
    '....ooooo...',
    '1..odoodoo..',
    'f1oooooowwo.',
    'ffodoodowko.',
    'ffoooooooomm',
    'f2ccffccccm.',
    '2..cfccccc..',
    '....ccccc...',
  ],
  SCALES,
  SCALES.f,
);

export const PUFFED = frames(
  [
    '....w..w..w.....',
    '.....ooooo......',
    '..w.odoodooo.w..',
    '...ooooooookk...',
    '1.odoodooowwko..',
    'f1oooooooowkwo.w',
    'ffoodoodoowwwo..',
    'ffoooooooooooomm',
    'f2cccffcccccccmm',
    '2.cccfcccccccc..',
    '...cccccccccc..w',
    '..w.cccccccc....',
    '.....cccccc..w..',
    '....w..w..w.....',
  ],
  SCALES,
  SCALES.f,
);

export const HUNTERS: Record<Kind, Sprite[]> = {
  shark: frames(
    [
      '.....d.......',
      '.....dd......',
      '1....ddd.....',
      'd1.sssssss...',
      'ddsssssswkss.',
      '.dssdsdssssss',
      'ddsssssrwrwr.',
      'd2.wwddwrrr..',
      '2...ddwwwww..',
      '....d........',
    ],
    { s: COLORS.shark, d: '#6687a8', r: '#8a1830' },
    '#6687a8',
  ),
  squid: frames(
    [
      '.....s.....',
      '....sls....',
      '..ssslsss..',
      '.ddsssssdd.',
      '...sssss...',
      '..wwsswws..',
      '..wksswks..',
      '...sssss...',
      '..sd.s.ds..',
      '.1d2.s.2d1.',
      '1.12.s.21.1',
    ],
    { s: COLORS.squid, d: '#cc4f9c', l: '#ffe0f4' },
    COLORS.squid,
  ),
  crab: frames(
    [
      '.c1......1c.',
      'cc2......2cc',
      'ccc.w..w.ccc',
      '.c..k..k..c.',
      '.dccccccccd.',
      '..cllccccc..',
      '.dccckkcccd.',
      'd.dddddddd.d',
      '.1.2....2.1.',
      '1.2......2.1',
    ],
    { c: COLORS.crab, d: '#c02c2c', l: '#ffb09a' },
    COLORS.crab,
  ),
  jelly: frames(
    [
      '...jjjjj...',
      '..jlljjjj..',
      '.jljjjjjjj.',
      'jjjkjjjkjjj',
      'jjjjjjjjjjj',
      '.ddddddddd.',
      '..l..l..l..',
      '.1.21.21.2.',
      '..l..l..l..',
      '.2.12.12.1.',
      '..l.....l..',
    ],
    { j: COLORS.jelly, d: '#7a5cd6', l: '#eadfff' },
    '#eadfff',
  ),
};

/** What a scared hunter shrinks to. */
export const SHRIMP = frames(
  [
    '1.....2..',
    '.1...2...',
    '..ssss...',
    '.skssss..',
    '.sssdsss.',
    '..2.1dss.',
    '.....dss.',
    '..sssss..',
    '..s.s....',
  ],
  { s: '#7fe9ff', d: '#2f9fd0' },
  '#ffffff',
);

export const SEAWEED = frames(
  ['.1.2...1.2', '..g.....g.', '.2.1.g.2.1', '..g.1.2.g.', '..g..g..g.', '.1.2.g.1.2', '..g..g..g.'],
  { g: '#1f7a5a' },
  '#2fa070',
);

export const OYSTER: Sprite = {
  rows: [
    '..sssss..',
    '.sdsdsds.',
    'sd.ppp.ds',
    's.pwppp.s',
    '..ppppl..',
    '..pppll..',
    'sssllssss',
    '.sdsdsds.',
  ],
  colors: { s: '#d98fc0', d: '#8c4f8c', p: COLORS.pearl, w: '#ffffff', l: '#cfc0e8' },
};

export const CHEST: Sprite = {
  rows: ['.gbbbbbbg.', 'bgbbbbbbgb', 'gggggggggg', 'dgddwwddgd', 'bgbbwkbbgb', 'bgbbbbbbgb', 'dgddddddgd'],
  colors: { ...FACE, g: COLORS.gold, b: '#a8622c', d: '#6b3a1a' },
};

export const LIFE: Sprite = {
  rows: ['...ooo.', 'f.oowko', 'ffooooo', 'f.ccccc', '...ccc.'],
  colors: { ...FACE, ...SCALES },
};
