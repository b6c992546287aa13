import { ITEMS, type ItemId } from '../items.ts';

const TILE = 16;
const MARGIN = 2;
const INK = '#0b0d1c';

/** In ink on a bright tile, since a dark tile would pass for a hole in the stack. `o` is a lighter stroke. */
// biome-ignore format: pictures
const DRAWINGS: Record<ItemId, readonly string[]> = {
  addLine: [
    '............',
    '.....oo.....',
    '.....oo.....',
    '...oooooo...',
    '...oooooo...',
    '.....oo.....',
    '.....oo.....',
    '............',
    '.##########.',
    '.##########.',
    '.##########.',
  ],
  clearLine: [
    '............',
    '.........##.',
    '........###.',
    '.......###..',
    '.##...###...',
    '.###.###....',
    '..#####.....',
    '...###......',
    '............',
    '.oo.oooo.oo.',
    '.oo.oooo.oo.',
  ],
  nuke: [
    '.........o.o',
    '........oo..',
    '.......o...o',
    '...#####....',
    '..#######...',
    '.##oo#####..',
    '.##o######..',
    '.#########..',
    '.#########..',
    '..#######...',
    '...#####....',
  ],
  swap: [
    '.......#....',
    '.......##...',
    '.#########..',
    '.#########..',
    '.......##...',
    '.......#....',
    '....o.......',
    '...oo.......',
    '..ooooooooo.',
    '..ooooooooo.',
    '...oo.......',
    '....o.......',
  ],
  blackout: [
    '............',
    '....###.....',
    '..####...o..',
    '..###...ooo.',
    '.####....o..',
    '.####.......',
    '.####.......',
    '.#####....#.',
    '..########..',
    '..########..',
    '....####....',
  ],
  transform: [
    '............',
    '...######...',
    '..########..',
    '..##....##..',
    '.......###..',
    '.....####...',
    '.....##.....',
    '.....##.....',
    '............',
    '.....oo.....',
    '.....oo.....',
  ],
  quake: [
    '............',
    '...#........',
    '...##.......',
    '..###....#..',
    '..####..###.',
    'oo#.##..##oo',
    'oo...####.oo',
    '.....####...',
    '......##....',
    '......##....',
    '............',
  ],
  gravity: [
    '............',
    '....oooo....',
    '............',
    '....####....',
    '....####....',
    '.##########.',
    '.##########.',
    '..########..',
    '...######...',
    '....####....',
    '.....##.....',
  ],
  scatter: [
    '............',
    '.###....oo..',
    '.###....oo..',
    '.###........',
    '.....###....',
    '.....###....',
    '.oo..###....',
    '.oo.........',
    '........###.',
    '....oo..###.',
    '....oo..###.',
  ],
  wipe: [
    '............',
    '.##......##.',
    '.###....###.',
    '..###..###..',
    '...######...',
    '....####....',
    '....####....',
    '...######...',
    '..###..###..',
    '.###....###.',
    '.##......##.',
  ],
};

/** An SVG path over every run of one mark. */
function pathOver(drawing: readonly string[], mark: RegExp): string {
  const runs = drawing.flatMap((line, y) =>
    [...line.matchAll(mark)].map(
      ({ index, 0: run }) => `M${index + MARGIN} ${y + MARGIN}h${run.length}v1h-${run.length}z`,
    ),
  );
  return runs.join('');
}

function iconOf(drawing: readonly string[], color: string): string {
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 ${TILE} ${TILE}" shape-rendering="crispEdges">`,
    `<rect width="${TILE}" height="${TILE}" fill="#fff"/>`,
    `<rect x="1" y="1" width="${TILE - 2}" height="${TILE - 2}" fill="${color}"/>`,
    `<path d="${pathOver(drawing, /#+/g)}" fill="${INK}"/>`,
    `<path d="${pathOver(drawing, /o+/g)}" fill="${INK}" opacity="0.62"/>`,
    '</svg>',
  ];
  return `data:image/svg+xml,${encodeURIComponent(svg.join(''))}`;
}

/** Each item's icon, as an SVG data URL. */
export const ICONS: Record<string, string> = Object.fromEntries(
  ITEMS.map(({ id, color }) => [id, iconOf(DRAWINGS[id], color)]),
);
