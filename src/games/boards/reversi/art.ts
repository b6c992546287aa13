import type { Sprite } from 'coinop';
import type { GridLayout } from 'coinop/kit';
import { mirrored } from 'coinop/kit';
import { BOARD_TOP, type Theme } from '../shared/frame.ts';
import type { Move } from '../shared/rules.ts';
import { BOARD } from './rules.ts';
import { WORDS } from './words.ts';

export const LAYOUT: GridLayout = { ...BOARD, x: 8, y: BOARD_TOP, side: 20 };

/** A disc starts to turn this long after the one before it on its ray, and takes this long to. */
export const FLIP_DELAY = 2;
export const FLIP_TICKS = 7;
/** The most discs that can be trapped on one ray. */
const LONGEST_RAY = 6;

export function ticksToShow(move: Move): number {
  return move.length === 0 ? 0 : LONGEST_RAY * FLIP_DELAY + FLIP_TICKS;
}

export const COLORS = {
  sky: ['#0d0b2b', '#2b1a5e', '#7a3470', '#e0795a'],
  brass: '#c99a4b',
  darkBrass: '#6b4a26',
  squares: ['#1a1c47', '#1f2253'],
  grid: '#383d80',
  /** By team. */
  discs: ['#ffc93c', '#5a6fe0'],
  glints: ['#ffe9a3', '#b9c8ff'],
  mark: '#ff5d8f',
};

const SUN = mirrored(
  [
    '......o.o',
    '...o.oooo',
    '..oooyyyy',
    '.ooyywwww',
    '..oywwyyy',
    '.oywyyyyy',
    'ooyyykyyy',
    '.oyyykyyy',
    'ooyryyyyy',
    '.oyrykyyy',
    'ooyyyykkk',
    '.oyyyyyyy',
    '..oyyyyyy',
    '.ooyyyyyy',
    '..oooyyyy',
    '...o.oooo',
    '......o.o',
  ],
  { o: '#f28a1e', y: '#ffd34d', w: '#fff3b8', k: '#7a3b12', r: '#ff9366' },
);

const MOON: Sprite = {
  rows: [
    '......eeeee......',
    '....eewwwbbee....',
    '...ewwwwbbbbbe...',
    '..ewwwwbbbbbbbe..',
    '.ewwwwbbbbbsbbbe.',
    '.ewwwbbbbbsssbbe.',
    'ewwwwbbbbbbsbbbbe',
    'ewkkwbbbbbbbbbbbe',
    'ewwwwwbbbbbbbbbbe',
    'ewwwwwwbbbbbbbsbe',
    'ewwwwbbbbbbbbbbbe',
    '.ewwkwbbbbsbbbbe.',
    '.ewwwwwbbbbbbbbe.',
    '..ewwwwwwbbbbwe..',
    '...ewwwwwwwwwe...',
    '....eewwwwwee....',
    '......eeeee......',
  ],
  colors: { e: '#8fa2ff', w: '#dbe4ff', b: '#3a49b8', s: '#ffffff', k: '#4a56a8' },
};

export const SPARK = mirrored(['..s', '..s', 'ssw', '..s', '..s'], { s: '#9ff0d8', w: '#ffffff' });

const INK = { k: '#1a1230', w: '#ffffff', y: '#ffd34d' };

const MOTH = mirrored(
  [
    '...a...',
    '....a..',
    'pp...a.',
    'pppp.ff',
    'pyppfff',
    'ppppfkf',
    '.pppfff',
    '..pp.ff',
    '.pppp.f',
    '.pypp.f',
    '..pp...',
  ],
  { ...INK, a: '#d9c7a3', p: '#b79ad9', f: '#f2e6cf' },
);
const BAT = mirrored(
  [
    '..b....',
    '..bb...',
    '..bpb..',
    '..bbbbb',
    'd.bbbbb',
    'ddbykbb',
    'ddbbbbp',
    'dddbbbb',
    'dddbwkk',
    'd.d.wbb',
    '.....bb',
  ],
  { ...INK, b: '#8a78b8', d: '#5a4a8a', p: '#ff9fc2' },
);
const FOX = mirrored(
  [
    '.o.....',
    '.oo....',
    '.owo...',
    '.owoooo',
    '.oooooo',
    'oookooo',
    'wookooo',
    'wwwoooo',
    '.wwwwoo',
    '...wwwk',
    '.....ww',
  ],
  { ...INK, o: '#f0803c' },
);
const OWL = mirrored(
  [
    '.b.....',
    '.bb....',
    '.bbbbbb',
    'bbwwwbb',
    'bwyyywb',
    'bwykywb',
    'bwyyywo',
    'bbwwwbo',
    'bbbcbcb',
    '.bbbcbc',
    '..bbbbb',
  ],
  { ...INK, b: '#96694a', c: '#e3c79c', o: '#f28a1e' },
);
const STARGAZER = mirrored(
  [
    '......h',
    '.....hh',
    '....hhy',
    '...hhhh',
    'hhhyhhh',
    '..wssss',
    '..wskss',
    '..wssss',
    '..wwwww',
    '...wwwk',
    '.....ww',
  ],
  { ...INK, h: '#6a5ae8', s: '#f5c6a0' },
);

export const THEME: Theme = {
  opponents: [
    { name: WORDS.moth, face: MOTH },
    { name: WORDS.bat, face: BAT },
    { name: WORDS.fox, face: FOX },
    { name: WORDS.owl, face: OWL },
    { name: WORDS.stargazer, face: STARGAZER },
  ],
  pieces: [SUN, MOON],
  panel: '#120f30',
  accent: '#ffd98a',
};
