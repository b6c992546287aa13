import type { Sprite } from 'coinop';
import type { GridLayout } from 'coinop/kit';
import { mirrored } from 'coinop/kit';
import { BOARD_TOP, type Theme } from '../shared/frame.ts';
import type { Move } from '../shared/rules.ts';
import { POND } from './rules.ts';
import { WORDS } from './words.ts';

export const LAYOUT: GridLayout = { ...POND, x: 8, y: BOARD_TOP, side: 20 };

export const HOP_TICKS = 9;

export function ticksToShow(move: Move): number {
  return (move.length - 1) * HOP_TICKS;
}

export const COLORS = {
  bank: ['#173d38', '#2a5c3c', '#1d4433'],
  reed: '#6fae58',
  cattail: '#7a4a2b',
  stones: ['#7d8a86', '#5d6b6b', '#9aa59b'],
  water: '#14607e',
  shallows: '#17708c',
  ripple: '#7fd4e6',
  pad: '#2f8550',
  padEdge: '#1b5c40',
  lastPad: '#86c96a',
  choice: '#ffffff',
  gold: '#ffe14d',
};

const SITTING = [
  '..kkk...',
  '.kwwwk..',
  '.kwkwkkk',
  '.kbwbbbb',
  'kbbbsbbs',
  'kbkbbbbb',
  'kbbkkkkk',
  '.kbbbccc',
  'kkbsbccc',
  'kbkbbccc',
  'kbbkbkcc',
  'kkkbbbkk',
  '..kkkk..',
];
const LEAPING = [
  ...SITTING.slice(0, 8),
  'kbkbbccc',
  '.kkbbccc',
  '..kbbkkk',
  '..kbk...',
  '.kbbk...',
  'kbbk....',
  'kkk.....',
];

/** The two teams differ in lightness and in spots, as well as in hue. */
const SKINS = [
  { k: '#3b2a10', w: '#ffffff', b: '#ffd95e', s: '#ffd95e', c: '#fff6cf' },
  { k: '#24091f', w: '#ffffff', b: '#c22f5e', s: '#ffc2d9', c: '#e8739a' },
];

export const FROGS = SKINS.map((skin) => mirrored(SITTING, skin));
export const LEAPERS = SKINS.map((skin) => mirrored(LEAPING, skin));

export const CROWN: Sprite = mirrored(['.k...k', 'kwk.kw', 'kwwkww', 'kwwwwr', 'kyyyyy', '.kkkkk'], {
  k: '#1c1408',
  w: '#fffbe0',
  y: '#ffb81f',
  r: '#2fc4ff',
});

const INK = { k: '#141c22', w: '#ffffff', o: '#ff9a2e' };

const DUCKLING = mirrored(
  [
    '......y',
    '....yyy',
    '..yyyyy',
    '.yyyyyy',
    '.yykyyy',
    '.yykyyy',
    '.yyyooo',
    '.yyoooo',
    '..yyyoo',
    '.yyyyyy',
    'yyyyyyy',
  ],
  { ...INK, y: '#ffe873' },
);
const AXOLOTL = mirrored(
  [
    '.r.....',
    '..r....',
    'r..pppp',
    '.rppppp',
    '..ppppp',
    'rrpkppp',
    '..ppppp',
    '.rppkpp',
    'r.pppkk',
    '...pppp',
    '....ppp',
  ],
  { ...INK, p: '#ffc9d9', r: '#f2618f' },
);
const OTTER = mirrored(
  [
    '...bbbb',
    'bbbbbbb',
    'bdbbbbb',
    '.bbkbbb',
    '.bbkbbb',
    '.bbbcck',
    'wwccccc',
    '.ccckkc',
    'w.ccccc',
    '..bbccc',
    '.bbbccc',
  ],
  { ...INK, b: '#9c6b45', d: '#5e3d26', c: '#f0dcc0' },
);
const HERON = mirrored(
  [
    'd......',
    '.dd.ggg',
    '..ddggg',
    '..gdddw',
    '..gokww',
    '..ggwwo',
    '...gwoo',
    '....woo',
    '....wwo',
    '...gwwo',
    '.ggggwo',
  ],
  { ...INK, g: '#a9bccf', d: '#4d6485' },
);
const CATFISH = mirrored(
  [
    '....o.o',
    '....ooo',
    '..bbbbb',
    '.bbbbbb',
    'bbwkbbb',
    'bbbbbbb',
    '.wwwbbb',
    'wbbkkkk',
    'wbccccc',
    'w.ccccc',
    '.w..ccc',
  ],
  { ...INK, b: '#6686a3', c: '#c5d8e0' },
);

export const THEME: Theme = {
  opponents: [
    { name: WORDS.duckling, face: DUCKLING },
    { name: WORDS.axolotl, face: AXOLOTL },
    { name: WORDS.otter, face: OTTER },
    { name: WORDS.heron, face: HERON },
    { name: WORDS.catfish, face: CATFISH },
  ],
  pieces: FROGS,
  panel: '#0c2a30',
  accent: '#a8f0c0',
};
