// The chessmen, as outlines around the middle of a square, made into one sheet.
import type { Renderer } from 'coinop';

/** Each is `[x0, y0, x1, y1, …]`. */
type Points = readonly number[];

interface Figure {
  /** From back to front. */
  readonly parts: readonly Points[];
  /** Each `[x, y, radius]`, over the parts. */
  readonly balls?: readonly Points[];
  /** Each `[x1, y1, x2, y2]`, cut into it. */
  readonly cuts?: readonly Points[];
}

const SQUARE = 40;
/** Of a square of the sheet. It is large, so that video stays sharp. */
const CELL_PIXELS = 160;
/** White's, then Black's. */
const PAINTS = [
  { body: '#fffaf0', edge: '#1d1838', cut: '#1d1838' },
  { body: '#352c5c', edge: '#0d0a1f', cut: '#cfc8f2' },
];
const EDGE = 1.3;

/** A whole outline from its right half, as if turned on a lathe. */
function turned(...half: number[]): Points {
  const left = half.map((_, at) => (at % 2 ? half[half.length - at] : -half[half.length - at - 2]));
  return [...half, ...left];
}

const FOOT = turned(9.5, 11, 11.5, 12.2, 12, 16);
const FOOT_CUT = [-7.5, 11, 7.5, 11];

/** By kind, from the pawn. */
const FIGURES: readonly Figure[] = [
  {
    parts: [
      turned(2.6, -1, 3.2, 4, 5.2, 8.5, 8.6, 11.5, 9.5, 13.5, 9.5, 16),
      turned(4, -3.4, 6.2, -1.8, 6.2, 0.2),
    ],
    balls: [[0, -7.6, 5]],
  },
  {
    parts: [
      [
        -7.5, 11, -6.5, 7, -3.5, 3.5, -1, 0.5, -0.8, -2.2, -4.5, -0.8, -7.5, 1, -9.8, 3, -12.2, 2.2, -14, 0,
        -13.6, -2.4, -10, -7, -8, -10.5, -5.6, -12, -5.6, -16.2, -1.8, -13, 0.2, -16, 2, -12.6, 6, -11, 9.4,
        -7.4, 11.2, -2, 11.4, 4, 10, 11,
      ],
      FOOT,
    ],
    cuts: [FOOT_CUT, [-6, -7.4, -5, -8], [3, -9.4, 6.6, -6], [6.6, -6, 8.2, -1], [8.2, -1, 8, 6]],
  },
  {
    parts: [
      turned(3.4, 4, 4.2, 8, 7.5, 11),
      turned(0, -13, 3.8, -9.8, 6.6, -6, 7.6, -2.6, 7, 0.6, 4.8, 3.4),
      turned(6.4, 3.2, 7, 4.5, 6.4, 5.8),
      FOOT,
    ],
    balls: [[0, -14.4, 2.2]],
    cuts: [FOOT_CUT, [3, -7.4, -0.6, -2.4], [-4.4, 3.2, 4.4, 3.2]],
  },
  {
    parts: [
      turned(6.2, -5, 7, 7.5, 9, 11),
      turned(2.2, -13.5, 2.2, -10, 5.4, -10, 5.4, -13.5, 10, -13.5, 10, -7, 6.6, -4),
      FOOT,
    ],
    cuts: [FOOT_CUT, [-5, -4, 5, -4]],
  },
  {
    parts: [turned(0, -13, 3, -1.5, 7.4, -11.5, 7.6, 0, 14, -8, 10, 4, 8.2, 7, 9, 11), FOOT],
    balls: [
      [0, -14.2, 2.2],
      [-7.6, -12.4, 2.2],
      [7.6, -12.4, 2.2],
      [-14.2, -8.6, 2.2],
      [14.2, -8.6, 2.2],
    ],
    cuts: [FOOT_CUT, [-6.6, 6.6, 6.6, 6.6]],
  },
  {
    parts: [
      turned(1.5, -17.5, 1.5, -14.8, 4.4, -14.8, 4.4, -11.8, 1.5, -11.8, 1.5, -7),
      turned(0, -3, 4, -5.6, 8, -6.6, 11.6, -5.4, 13.6, -2.4, 13.2, 1.2, 10.6, 4.6, 8.2, 7, 9, 11),
      turned(1.6, -8.8, 3.6, -6.8, 3.8, -4, 2, 1, 0, 6),
      FOOT,
    ],
    cuts: [FOOT_CUT, [-6.6, 6.6, 6.6, 6.6], [3.4, -3, 0.6, 4], [-3.4, -3, -0.6, 4]],
  },
];

function markupOf({ parts, balls = [], cuts = [] }: Figure, cut: string): string[] {
  return [
    ...parts.map((points) => `<polygon points="${points.join(' ')}"/>`),
    ...balls.map(([x, y, radius]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`),
    ...cuts.map((ends) => `<polyline points="${ends.join(' ')}" stroke="${cut}" stroke-width="1"/>`),
  ];
}

function makeSheet(): string {
  const [across, down] = [FIGURES.length, PAINTS.length];
  const cells = PAINTS.flatMap(({ body, edge, cut }, row) =>
    FIGURES.flatMap((figure, column) => [
      `<g transform="translate(${(column + 0.5) * SQUARE} ${(row + 0.5) * SQUARE})" fill="${body}" stroke="${edge}">`,
      ...markupOf(figure, cut),
      '</g>',
    ]),
  );
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across * CELL_PIXELS}" height="${down * CELL_PIXELS}"`,
    ` viewBox="0 0 ${across * SQUARE} ${down * SQUARE}" stroke-width="${EDGE}" stroke-linejoin="round" stroke-linecap="square">`,
    ...cells,
    '</svg>',
  ];
  return `data:image/svg+xml,${encodeURIComponent(svg.join(''))}`;
}

/** White's men above Black's. A page paints each once and then copies it, which is far quicker than filling outlines. */
export const PIECES = makeSheet();

export function drawPiece(r: Renderer, piece: number, x: number, y: number): void {
  const from = [Math.abs(piece) - 1, piece > 0 ? 0 : 1, 1, 1].map((cells) => cells * CELL_PIXELS);
  r.image('pieces', x - SQUARE / 2, y - SQUARE / 2, SQUARE, SQUARE, { from });
}
