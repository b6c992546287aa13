// A card's pixel picture, made from its seed: a sky, hills, and a subject put together from parts.
import { Rng } from '../../../../../engine/rng.ts';
import { PARTS, type Subject } from './parts.ts';

const PICTURE_WIDTH = 32;
const PICTURE_HEIGHT = 24;
const HORIZON = 19;
const STARS = 7;
const SKY_BAND = 5;

/** Rows of CSS colours. */
export type Pixels = string[][];

function mix(color: string, percent: number, other: string): string {
  return `color-mix(in oklab, ${color} ${percent}%, ${other})`;
}

function paintScenery(pixels: Pixels, random: Rng, color: string, airborne: boolean): void {
  const dusk = `hsl(${random.int(360)} 60% 62%)`;
  const bands = [22, 36, 52, 68, 82].map((percent) => mix(mix(color, 55, dusk), percent, '#0d0a26'));
  for (const [y, row] of pixels.entries()) {
    // Odd columns change band a row early, which dithers the edge.
    for (const x of row.keys()) row[x] = bands[Math.floor((y + (x % 2)) / SKY_BAND)];
  }
  for (let star = 0; star < STARS; star++) pixels[random.int(11)][random.int(PICTURE_WIDTH)] = '#cfc8f0';

  const [moonX, moonY] = [random.pick([4, 27]), random.between(5, 9)];
  for (let y = -2; y <= 2; y++) {
    for (let x = -2; x <= 2; x++) if (Math.abs(x * y) < 4) pixels[moonY + y][moonX + x] = '#ffefc2';
  }

  const ranges = [
    { top: HORIZON - 3, tone: airborne ? mix(color, 25, '#e8e4ff') : mix(color, 38, '#1b1640') },
    { top: HORIZON + 1, tone: airborne ? '#f1eeff' : mix(color, 22, '#0d0a26') },
  ];
  for (const { top, tone } of ranges) {
    let rise = 0;
    for (let x = 0; x < PICTURE_WIDTH; x++) {
      if (x % 2 === 0) rise = Math.max(-1, Math.min(2, rise + random.between(-1, 1)));
      for (let y = top - rise + (airborne ? 2 : 0); y < PICTURE_HEIGHT; y++) pixels[y][x] = tone;
    }
  }
}

/** Rows of the letters of parts.ts, with every chance settled and the right half filled in. */
function assemble(subject: Subject, random: Rng): string[] {
  return PARTS[subject]
    .flatMap((choices) => random.pick(choices).split(' '))
    .map((row) => row.replace(/[?*]/g, (sign) => random.pick(sign === '?' ? 'b.' : 'ba')))
    .map((half) => half + [...half].reverse().join(''));
}

function paintSubject(pixels: Pixels, rows: readonly string[], random: Rng, color: string): void {
  const tones: Readonly<Record<string, string>> = {
    b: mix(color, random.between(70, 100), 'white'),
    a: `hsl(${random.int(360)} 78% 64%)`,
    m: random.pick(['#d9dcec', '#e8c79a', '#aab4d0']),
    e: '#fff6a8',
    k: '#120d26',
  };
  const left = (PICTURE_WIDTH - rows[0].length) / 2;
  const top = Math.floor((PICTURE_HEIGHT - rows.length) / 2) + 1;
  const at = (x: number, y: number): string | undefined => tones[rows[y]?.[x]];
  for (let y = -1; y <= rows.length; y++) {
    for (let x = -1; x <= rows[0].length; x++) {
      const tone = at(x, y);
      const touches = at(x - 1, y) ?? at(x + 1, y) ?? at(x, y - 1) ?? at(x, y + 1);
      if (tone) pixels[top + y][left + x] = at(x + 1, y) ? tone : mix(tone, 72, tones.k);
      else if (touches) pixels[top + y][left + x] = tones.k;
    }
  }
}

/** The same seed always gives the same picture. `color` is any CSS colour. */
export function makePicture(seed: number, subject: Subject, color: string): Pixels {
  const random = new Rng(seed);
  const known = Object.hasOwn(PARTS, subject) ? subject : 'creature';
  const pixels = Array.from({ length: PICTURE_HEIGHT }, () => new Array<string>(PICTURE_WIDTH).fill(''));
  paintScenery(pixels, random, color, known === 'flyer');
  paintSubject(pixels, assemble(known, random), random, color);
  return pixels;
}
