import type { GridLayout } from 'coinop/kit';
import { mirrored, rowOf } from 'coinop/kit';
import { BOARD_TOP, type Theme } from '../shared/frame.ts';
import type { Move } from '../shared/rules.ts';
import { RACK } from './rules.ts';
import { WORDS } from './words.ts';

/** The rack, and one row above it where the next fruit hangs. */
export const LAYOUT: GridLayout = {
  width: RACK.width,
  height: RACK.height + 1,
  x: 7.5,
  y: BOARD_TOP - 1,
  side: 23,
};

export const BOUNCE_TICKS = 5;

/** How long a fruit takes to fall to a cell. */
export function fallTicks(cell: number): number {
  return Math.round(4 * Math.sqrt(rowOf(RACK, cell) + 1));
}

export function ticksToShow([cell]: Move): number {
  return fallTicks(cell) + BOUNCE_TICKS;
}

export const COLORS = {
  sky: ['#6cc3ee', '#bfe8f2', '#fdf0c2'],
  leaves: ['#2c7a3f', '#3f9b4a', '#63b957'],
  blossom: '#ffe3ee',
  hedge: '#1c4630',
  hedgeLeaf: '#24563a',
  grass: '#5aa846',
  wood: '#d9a566',
  lightWood: '#f2cc8f',
  darkWood: '#8a5a32',
  /** By team. */
  juice: ['#ff5a4d', '#e9e566'],
};

const APPLE = mirrored(
  [
    '........s',
    '.....ll.s',
    '...dddd.s',
    '..drrrrdd',
    '.drhhrrrr',
    'drhhrrrrr',
    'drhrrrrrr',
    'drrrwkrrr',
    'drrrkkrrr',
    'drrrrrrrr',
    'drrhrrkrr',
    'drrrrrrkk',
    '.drrrrrrr',
    '.ddrrrrrr',
    '..ddrrrrr',
    '...dddddd',
    '.....ddd.',
  ],
  { r: '#ec4238', d: '#a8202c', h: '#ff9a85', k: '#3d0f18', w: '#ffffff', s: '#b07a45', l: '#7ed957' },
);

const PEAR = mirrored(
  [
    '........s',
    '........s',
    '......ddd',
    '.....dyyy',
    '.....dhyy',
    '....dyhyy',
    '....dyyyy',
    '...dyyyyy',
    '..dywkyyy',
    '.dyykkyyy',
    'dyhyyyyyy',
    'dyhpyykyy',
    'dyyyyyykk',
    'dyyyyyyyy',
    '.dyyyyyyy',
    '..ddyyyyy',
    '....ddddd',
  ],
  { y: '#ece95f', d: '#a3b02e', h: '#fffcc2', k: '#3c4010', w: '#ffffff', s: '#b07a45', p: '#ffb06b' },
);

const INK = { k: '#20140e', w: '#ffffff', p: '#ff9fb4' };

const SNAIL = mirrored(
  [
    '.ww....',
    '.wk....',
    '..g.sss',
    '..gssdd',
    '.sgsdss',
    '.sggggg',
    '.gggggg',
    '.gpgkgg',
    '..gggkk',
    '.gggggg',
    'ggggggg',
  ],
  { ...INK, g: '#c9d98a', s: '#d98f4e', d: '#8a5a32' },
);
const RABBIT = mirrored(
  [
    '..gg...',
    '..gpg..',
    '..gpg..',
    '..gpg..',
    '..ggggg',
    '.gggggg',
    '.ggkggg',
    '.ggkggg',
    '.gwwwwp',
    '..wwwkw',
    '...wwww',
  ],
  { ...INK, g: '#cbbfb4' },
);
const PIGLET = mirrored(
  [
    'dd.....',
    'dpd....',
    '.dppppp',
    '.pppppp',
    'pppkppp',
    'pppkppp',
    'ppppddd',
    'ppppdkd',
    '.pppddd',
    '..ppppp',
    '....ppp',
  ],
  { ...INK, d: '#e06c8c' },
);
const BADGER = mirrored(
  [
    '.ww....',
    '.wgg.ww',
    '.ggddww',
    'gggddww',
    'gwwddww',
    'gwdwkww',
    'gwdddww',
    '.wwddww',
    '..wwdww',
    '...wwkk',
    '....wwk',
  ],
  { ...INK, g: '#9a9aa6', d: '#4a4a57' },
);
const BEAR = mirrored(
  [
    '.bb....',
    'btbb...',
    'bbbbbbb',
    '.bbbbbb',
    'bbkkbbb',
    'bbbwkbb',
    'bbbbbtt',
    'bbbbttk',
    'bbbbttt',
    '.bbbtkk',
    '..bbbtt',
  ],
  { ...INK, b: '#a3683a', t: '#ecc596' },
);

export const THEME: Theme = {
  opponents: [
    { name: WORDS.snail, face: SNAIL },
    { name: WORDS.rabbit, face: RABBIT },
    { name: WORDS.piglet, face: PIGLET },
    { name: WORDS.badger, face: BADGER },
    { name: WORDS.bear, face: BEAR },
  ],
  pieces: [APPLE, PEAR],
  panel: '#3a2417',
  accent: '#ffe08a',
};
