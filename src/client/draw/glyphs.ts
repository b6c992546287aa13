// The few marks that the pixel font lacks or draws badly, on its own grid of 8 by 8.
import type { Sprite } from '../../engine/drawing.ts';

function glyph(rows: string): Sprite {
  return { rows: rows.split(' '), colors: { '#': '#fff' } };
}

/** Symbols that games often use. Without these, one arrow would fetch the Japanese font. */
export const SYMBOLS: Readonly<Record<string, Sprite | undefined>> = {
  '←': glyph('...#... ..##... .###### ####### .###### ..##... ...#...'),
  '→': glyph('...#... ...##.. ######. ####### ######. ...##.. ...#...'),
  '↑': glyph('...#... ..###.. .#####. ####### ..###.. ..###.. ..###..'),
  '↓': glyph('..###.. ..###.. ..###.. ####### .#####. ..###.. ...#...'),
  '◀': glyph('....##. ...###. ..####. .#####. ..####. ...###. ....##.'),
  '▶': glyph('.##.... .###... .####.. .#####. .####.. .###... .##....'),
  '▲': glyph('....... ...#... ..###.. .#####. ####### ####### .......'),
  '▼': glyph('....... ####### ####### .#####. ..###.. ...#... .......'),
  '♥': glyph('.##.##. ####### ####### ####### .#####. ..###.. ...#...'),
  '★': glyph('...#... ...#... ####### .#####. ..###.. .##.##. .#...#.'),
};

const ACUTE = glyph('....##. ...##..');
const TILDE = glyph('.###.## ##.###.');
const DIAERESIS = glyph('....... .##.##.');

/** The font squeezes an accented capital until it reads as a small letter, so its accent is drawn apart. */
export const CAPITALS: Readonly<Record<string, { letter: string; accent: Sprite } | undefined>> = {
  Á: { letter: 'A', accent: ACUTE },
  É: { letter: 'E', accent: ACUTE },
  Í: { letter: 'I', accent: ACUTE },
  Ó: { letter: 'O', accent: ACUTE },
  Ú: { letter: 'U', accent: ACUTE },
  Ü: { letter: 'U', accent: DIAERESIS },
  Ñ: { letter: 'N', accent: TILDE },
};

/** Stands in for an image that is unknown or failed to load. */
export const MISSING_IMAGE: Sprite = {
  rows: [
    '.oooooooo.',
    'ooo####ooo',
    'oo##oo##oo',
    'oooooo##oo',
    'ooooo##ooo',
    'oooo##oooo',
    'oooooooooo',
    'oooo##oooo',
    'oooo##oooo',
    '.oooooooo.',
  ],
  colors: { o: '#6b5fb5', '#': '#fff' },
};
