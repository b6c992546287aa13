import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { MothKind } from './moths.ts';

export const COLORS = {
  table: '#3a1f1d',
  wood: '#a8703f',
  grain: '#7d4d2a',
  denim: '#1d2b4d',
  weave: '#24365e',
  thread: '#fff6e6',
  seam: '#3a1f1d',
  gold: '#ffd23f',
  steel: '#d5deea',
  danger: '#ff4d4d',
  tape: '#f7e7b4',
};

function fabric(
  ground: string,
  ink: string,
  accent: string,
  rows: readonly string[],
): { ground: string; print: Sprite } {
  return { ground, print: { rows, colors: { i: ink, a: accent } } };
}

/** Each print repeats every two squares. */
export const FABRICS = [
  fabric('#d9596b', '#ffe3e0', '#ffd23f', ['', '..i', '.iai', '..i']),
  fabric('#3f9e94', '#7fd6c2', '#256f6c', ['iiiiii', 'iiiiii', 'iiiiii', 'aaaaaa']),
  fabric('#8f6bbf', '#e6d4ff', '#ffffff', ['', '.ii', 'iaii', 'iiii', '.ii']),
  fabric('#e58a4e', '#b5502f', '#ffe0b0', ['i....i', '.i..i', '..ii', '', '..aa']),
  fabric('#6fa04f', '#d7f0a8', '#3f6b33', ['...ii', '..iii', '.iii', '.ii', 'a']),
  fabric('#e9a8c0', '#c23b64', '#ffffff', ['', 'ii.ii', 'iaiii', '.iii', '..i']),
  fabric('#5b9bd5', '#ffffff', '#2f62a0', ['..i', '..i', 'iiaii', '..i', '..i']),
];
export const BROCADE = fabric('#d9a521', '#fff3b0', '#9c6a10', ['..i', '.iai', 'ia.ai', '.iai', '..i']);

function wings(wing: string, edge: string, ...halves: string[][]): Sprite[] {
  return halves.map((half) =>
    mirrored(half, { w: wing, e: edge, b: '#f5e9d0', k: '#2a1a22', r: COLORS.danger }),
  );
}

/** They fly upwards: wings spread, then half closed. */
export const MOTHS: Record<MothKind, Sprite[]> = {
  dusty: wings(
    '#d8c39a',
    '#96744f',
    [
      '.....b...',
      '.ee...b..',
      'ewwee..rb',
      'ewwwwe.bb',
      'ewkkwwebb',
      'ewkbwwwbb',
      '.ewwwwwbb',
      '..eewwebb',
      '..ewwwe.b',
      '..ewkwe.b',
      '...eee...',
    ],
    [
      '.....b...',
      '...e..b..',
      '..ewe..rb',
      '..ewwe.bb',
      '..ekwwebb',
      '..ekbwwbb',
      '...ewwwbb',
      '....ewebb',
      '....ewe.b',
      '....eke.b',
      '.....e...',
    ],
  ),
  darter: wings(
    '#b8f5b0',
    '#4fae78',
    [
      '.....b..',
      '......rb',
      '....eebb',
      '..eewwbb',
      'eewwkwbb',
      'ewwwwwbb',
      '.eeewwbb',
      '...ewe.b',
      '...ewe..',
      '...ee...',
      '..ee....',
    ],
    [
      '.....b..',
      '......rb',
      '.....ebb',
      '....ewbb',
      '...ekwbb',
      '..ewwwbb',
      '..eewwbb',
      '....ew.b',
      '....ew..',
      '....ee..',
      '....e...',
    ],
  ),
  hawk: wings(
    '#ff8f6b',
    '#b8324f',
    [
      'e....b...',
      'ee....b..',
      'ewee...rb',
      'ewwwee.bb',
      '.ewkwwekk',
      '.ewwkwwbb',
      '..ewwwwkk',
      '...eeewbb',
      '...ewwekk',
      '....ee.bb',
      '........b',
    ],
    [
      '..e..b...',
      '..ee..b..',
      '..ewe..rb',
      '..ewwe.bb',
      '...ekwekk',
      '...ewkwbb',
      '....ewwkk',
      '.....ewbb',
      '....ewekk',
      '.....e.bb',
      '........b',
    ],
  ),
};

const METAL = { s: COLORS.steel, w: '#ffffff', k: '#14101f', r: COLORS.danger, g: COLORS.gold };

/** They cut upwards: open, then shut. */
export const SCISSORS = [
  mirrored(
    ['kwk...', 'kswk..', '.kswk.', '..kswk', '...ksg', '..kkrk', '.krrrk', 'krkkrk', 'krrrk.', '.kkk..'],
    METAL,
  ),
  mirrored(
    ['....kw', '...ksw', '...ksw', '...ksw', '...ksg', '...krr', '..krrk', '.krkrk', '.krrrk', '..kkk.'],
    METAL,
  ),
];

/** It points right. */
export const NEEDLE: Sprite = {
  rows: ['.kkkk..........', 'kggggkkkkkkk...', 'kgkkgwwwwwwwwwk', 'kggggkkkkkkk...', '.kkkk..........'],
  colors: METAL,
};

export const SPOOL = mirrored(['wwww', '.rrr', '.ppp', '.rrr', '.ppp', 'wwww'], {
  w: '#e0b07a',
  r: '#d9596b',
  p: '#ffb3bd',
});
