import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import { COLORS, GHOST, PAINT, poses, ROBES } from '../shared/art.ts';
import type { SpookKind } from './spooks.ts';

export const LIFE = mirrored(['...v', '..vv', '..vv', '..yy', 'vvvv'], ROBES);

const CRANIUM = [
  '...cccc',
  '..ccccc',
  '.cccccc',
  '.ckkkcc',
  '.ckrkcc',
  '.ckkkcc',
  '.scccck',
  '..ssccc',
  '...ckck',
];

export const SPOOKS: Record<SpookKind, Sprite[]> = {
  slime: poses(
    COLORS.slime,
    '#3f9a35',
    [
      '.....cc',
      '...cccc',
      '..cwccc',
      '.cccccc',
      '.ccwwcc',
      '.ccwkcc',
      '.cccccc',
      '.sccckk',
      '.sscccc',
      '..sssss',
    ],
    [
      '.......',
      '.......',
      '....ccc',
      '..cwccc',
      '.cccccc',
      'cccwwcc',
      'cccwkcc',
      'scccccc',
      'ssccckk',
      '.ssssss',
    ],
  ),
  bat: poses(
    COLORS.bat,
    '#a83270',
    [
      'c.......',
      'cc...c..',
      'csc..ccc',
      'cssccccc',
      'csssccyc',
      '.ssscccc',
      '.s.sccwk',
      '.....ccc',
      '......c.',
    ],
    [
      '........',
      '.....c..',
      '.....ccc',
      '...ccccc',
      '.ccsccyc',
      'cssscccc',
      'csssccwk',
      'cs.s.ccc',
      'c.....c.',
    ],
  ),
  skull: poses(
    COLORS.skull,
    '#a89f8c',
    [...CRANIUM, '...sccc', '.......', '.......'],
    [...CRANIUM, '...kkkk', '...ckck', '...sccc'],
  ),
  ghost: GHOST,
};

const ARCH = [
  '....ssss',
  '..ssllll',
  '.sllkkkk',
  '.slkiiij',
  'slkiiiij',
  'slkijiij',
  'slkijiij',
  'slkijiij',
  'slkijiyj',
  'slkijiij',
  'slkijiij',
  'slkijiij',
  'slllllll',
  'ssssssss',
];
const MASONRY = { ...PAINT, s: '#45466e', l: '#9a9cc4' };
export const DOOR = {
  shut: mirrored(ARCH, { ...MASONRY, i: '#7a4a2b', j: '#4d2b18' }),
  open: mirrored(ARCH, { ...MASONRY, i: COLORS.glow, j: COLORS.glow, k: COLORS.pumpkin }),
};
