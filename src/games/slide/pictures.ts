// The postcards. Each is a list of shapes from back to front, on a square of 72 pixels.
import type { Text } from 'coinop';

export const PICTURE_SIDE = 72;

export interface Shape {
  readonly color: string;
  covers(x: number, y: number): boolean;
}

function box(color: string, left: number, top: number, width: number, height: number): Shape {
  return { color, covers: (x, y) => x >= left && x < left + width && y >= top && y < top + height };
}

function oval(color: string, middleX: number, middleY: number, across: number, down: number = across): Shape {
  const covers = (x: number, y: number): boolean => {
    const [u, v] = [(x - middleX) / across, (y - middleY) / down];
    return u * u + v * v <= 1;
  };
  return { color, covers };
}

/** A triangle with a level base, which hangs upside down if `height` is negative. */
function peak(color: string, tipX: number, tipY: number, halfBase: number, height: number): Shape {
  const covers = (x: number, y: number): boolean => {
    const share = (y - tipY) / height;
    return share <= 1 && Math.abs(x - tipX) <= halfBase * share;
  };
  return { color, covers };
}

/** Bands from the top down to `bottom`, each dithered into the next. */
function sky(bottom: number, ...colors: string[]): Shape[] {
  return colors.map((color, band) => ({
    color,
    covers: (x, y) => y + 2 * ((x + y) % 2) >= (band * bottom) / colors.length,
  }));
}

/** Dashes of a length, scattered over some rows: stars, snow or ripples. */
function specks(color: string, top: number, bottom: number, length: number): Shape {
  const isSpeck = (x: number, y: number): boolean => (x * x * 7 + x * y * 3 + y * y * 13 + y) % 53 === 5;
  return { color, covers: (x, y) => y >= top && y < bottom && isSpeck(Math.floor(x / length), y) };
}

function cloud(color: string, x: number, y: number): Shape[] {
  return [oval(color, x, y, 9.5, 2.5), oval(color, x - 2, y - 2, 4.5, 3.5), oval(color, x + 3, y - 1, 3.5)];
}

function pine(color: string, x: number, y: number): Shape[] {
  return [box('#3d2430', x - 1, y + 14, 3, 5), peak(color, x, y, 5, 9), peak(color, x, y + 4, 7, 11)];
}

function fish(body: string, stripe: string, x: number, y: number, size: number): Shape[] {
  return [
    oval(stripe, x + size, y, size / 3, size / 1.7),
    peak(stripe, x + size / 5, y - size, size / 2, size / 2),
    oval(body, x, y, size, size / 1.5),
    oval(stripe, x + size / 8, y, size / 7, size / 1.55),
    oval('#ffffff', x - size / 2, y - size / 6, size / 5),
    oval('#14213d', x - size / 2, y - size / 6, size / 9),
  ];
}

export const PICTURES: readonly { readonly name: Text; readonly shapes: readonly Shape[] }[] = [
  {
    name: { en: 'UP AND AWAY', es: 'EN GLOBO', ja: '気球の旅' },
    shapes: [
      ...sky(60, '#3d8fe0', '#62b0f0', '#94d2f7', '#cdeefa'),
      oval('#fff2a8', 64, 9, 7.5),
      ...cloud('#ffffff', 9, 15),
      ...cloud('#ffffff', 61, 39),
      oval('#7fcf6a', 58, 72, 34, 17),
      oval('#47a854', 10, 76, 38, 19),
      specks('#ffe873', 64, 72, 1),
      peak('#b52a45', 34, 48, 14, -16),
      oval('#ee4454', 34, 23, 17.5),
      oval('#ffd04d', 34, 23, 11.5, 17.5),
      oval('#ee4454', 34, 23, 4.5, 17.5),
      box('#5c3a26', 31, 43, 1, 7),
      box('#5c3a26', 37, 43, 1, 7),
      box('#a86b38', 30, 49, 9, 6),
      box('#5c3a26', 29, 49, 11, 1),
      box('#fff6e0', 8, 56, 10, 7),
      peak('#b52a45', 12.5, 50, 8, 6),
      box('#5c3a26', 12, 59, 2, 4),
    ],
  },
  {
    name: { en: 'EVENING SAIL', es: 'VELA AL OCASO', ja: '夕なぎの帆' },
    shapes: [
      ...sky(48, '#54308a', '#a8458f', '#f06a6a', '#ffab5e'),
      oval('#ffe68a', 53, 42, 13.5),
      ...cloud('#ffb8ad', 56, 14),
      ...cloud('#d97aa8', 8, 24),
      oval('#54308a', 2, 49, 12, 8),
      box('#2f4f9e', 0, 48, 72, 24),
      box('#243a80', 0, 61, 72, 11),
      specks('#7ea6e8', 49, 72, 4),
      ...[0, 1, 2, 3, 4].map((row) => oval('#ffc76b', 54, 50 + 4 * row, 11 - 2 * row, 0.8)),
      peak('#fff6e0', 26, 12, 17, 39),
      peak('#ee4454', 26, 12, 5, 11),
      box('#e0c7c2', 10, 48, 33, 2),
      box('#3d2430', 26, 8, 1, 46),
      box('#ffd04d', 27, 8, 6, 3),
      oval('#7a3526', 26, 56, 19, 5),
      box('#d98a4d', 7, 53, 39, 2),
    ],
  },
  {
    name: { en: 'CORAL REEF', es: 'ARRECIFE', ja: 'サンゴの海' },
    shapes: [
      ...sky(72, '#5ce0dc', '#2eb8d1', '#1f8cc2', '#1c66ab'),
      specks('#c9fbff', 0, 50, 1),
      oval('#f2d08f', 22, 75, 42, 12),
      oval('#dbad6b', 66, 74, 22, 11),
      ...[4, 9, 14].map((x) => oval(x === 9 ? '#5cd96b' : '#239c5c', x, 57 - (x % 7), 2.2, 15)),
      ...[54, 60, 66].map((x) => oval('#ff6f9e', x, 56 + (x % 4) * 2, 2.5, 9)),
      oval('#d9457f', 60, 66, 9, 4),
      oval('#9c5cd9', 36, 67, 5.5, 3.5),
      ...fish('#ffc72e', '#28348a', 36, 35, 17),
      ...fish('#ff6b4d', '#ffe0c2', 59, 11, 7),
      ...[0, 1, 2].map((step) => oval('#e8ffff', 15 - 2 * step, 25 - 8 * step, 1.5 + step)),
    ],
  },
  {
    name: { en: 'WINTER CABIN', es: 'LA CABAÑA', ja: '雪の山小屋' },
    shapes: [
      ...sky(50, '#161a4a', '#232f73', '#2f5799', '#3f91ad'),
      specks('#ffffff', 0, 36, 1),
      oval('#fff2bd', 59, 11, 7.5),
      oval('#e3d194', 61, 13, 2),
      peak('#5c64a8', 54, 26, 26, 28),
      peak('#dbe8ff', 54, 26, 8.3, 9),
      peak('#7680c2', 22, 10, 34, 44),
      peak('#ffffff', 22, 10, 10.8, 14),
      oval('#b8cff2', 60, 68, 40, 18),
      oval('#e8f2ff', 14, 72, 46, 20),
      box('#5c2e26', 45, 38, 4, 9),
      box('#a84d33', 29, 50, 22, 14),
      peak('#ffffff', 39.5, 37, 16, 14),
      peak('#7a3526', 39.5, 41, 11, 10),
      box('#ffd04d', 32, 54, 6, 5),
      box('#3d2430', 42, 55, 5, 9),
      ...pine('#1c6b5c', 8, 42),
      ...pine('#2b8a66', 18, 51),
      ...pine('#1c6b5c', 63, 48),
    ],
  },
  {
    name: { en: 'HARVEST CAT', es: 'GATO DE OTOÑO', ja: '秋のねこ' },
    shapes: [
      ...sky(60, '#2e8f8f', '#5cb8a0', '#abd9a0', '#f7e8a1'),
      ...cloud('#e8fff2', 10, 10),
      oval('#e0572e', 68, 6, 14, 11),
      oval('#f79a38', 60, 1, 10, 7),
      ...[2, 11, 20, 47, 56, 65].map((x) => box('#fff6e0', x, 42, 5, 20)),
      box('#d9c29e', 0, 47, 72, 3),
      box('#9c6b33', 0, 60, 72, 12),
      specks('#f7b84d', 60, 72, 2),
      oval('#3d3554', 16, 55, 3, 11),
      oval('#4d4468', 33, 53, 15, 16),
      oval('#fff6e0', 33, 54, 7, 11),
      ...[23, 43].flatMap((x) => [peak('#4d4468', x, 9, 7, 15), peak('#ff9eb0', x, 14, 3, 8)]),
      oval('#4d4468', 33, 30, 16.5, 12.5),
      ...[26, 40].flatMap((x) => [oval('#d9f25c', x, 28, 3.5), oval('#14142b', x, 28, 1.2, 3)]),
      oval('#fff6e0', 33, 36, 6, 3.5),
      peak('#ff7a94', 33, 36, 3, -3),
      box('#ee4454', 24, 42, 19, 2),
      oval('#d9571f', 59, 62, 10.5, 7.5),
      oval('#f78a2e', 59, 62, 5, 7.5),
      box('#3f7a33', 58, 52, 2, 4),
    ],
  },
];
