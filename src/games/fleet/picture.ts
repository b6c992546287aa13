// Both seas in one upright picture. The one that the viewer works on takes its whole width, for fingers.

import type { BoardView, Renderer, Spot, Text } from 'coinop';
import type { Translated } from 'coinop/kit';
import { drawHit, drawImpact, drawMiss, drawShip, type Point } from './art.ts';
import {
  CELLS,
  COLUMNS,
  cellName,
  columnOf,
  isSunk,
  LENGTHS,
  makeSpot,
  parseSpot,
  rowOf,
  type Scene,
  type Sea,
  SIDE,
  shipBetween,
} from './sea.ts';
import { cellLabel, SHIP_NAMES, WORDS } from './words.ts';

export const SIZE = [320, 432] as const;

const BACKGROUND = '#0b1530';
const WATER = ['#14508c', '#175a9b'];
const RIM = '#3d8fd6';
const LETTERING = '#b9d4f5';
const HIGHLIGHT = '#ffd23f';
const ROSTER_CELL = 15;
const ROSTER_WIDTH = 90;

/** Where a sea lies, and the list of its ships. */
interface Chart {
  readonly x: number;
  readonly y: number;
  readonly cell: number;
  readonly roster: Point;
}

const LARGE: Chart = { x: 17, y: 13, cell: 30, roster: [228, 321] };
const SMALL: Chart = { x: 17, y: 319, cell: 11, roster: [134, 321] };
const WATCHED: readonly Chart[] = [
  { x: 17, y: 229, cell: 20, roster: [226, 270] },
  { x: 17, y: 13, cell: 20, roster: [226, 54] },
];

/** By seat. */
function chartsOf(scene: Scene, viewer: number | undefined): readonly Chart[] {
  if (viewer === undefined) return WATCHED;
  const large = scene.every(({ isReady }) => isReady) ? 1 - viewer : viewer;
  return scene.map((_, seat) => (seat === large ? LARGE : SMALL));
}

function middleOf({ x, y, cell: size }: Chart, cell: number): Point {
  return [x + (columnOf(cell) + 0.5) * size, y + (rowOf(cell) + 0.5) * size];
}

function drawWater(r: Renderer, chart: Chart): void {
  const { x, y, cell: size } = chart;
  r.rect(x - 1, y - 1, SIDE * size + 2, SIDE * size + 2, RIM);
  for (const cell of CELLS) {
    const [column, row] = [columnOf(cell), rowOf(cell)];
    r.rect(x + column * size, y + row * size, size, size, WATER[(column + row) % 2]);
  }
  if (chart === SMALL) return;
  const style = { size: 7, align: 'center', color: LETTERING } as const;
  for (const [line, letter] of [...COLUMNS].entries()) {
    r.text(letter, x + (line + 0.5) * size, y - 10, style);
    r.text(line + 1, x - 9, y + (line + 0.5) * size - 3.5, style);
  }
}

function drawShips(r: Renderer, chart: Chart, { ships, hits }: Sea): void {
  const size = chart.cell;
  for (const ship of ships) {
    if (!ship) continue;
    const way: Point = ship[1] - ship[0] === 1 ? [size, 0] : [0, size];
    drawShip(r, middleOf(chart, ship[0]), way, ship.length, isSunk(ship, hits));
  }
}

function drawShots(r: Renderer, chart: Chart, { ships, hits, misses }: Sea): void {
  const size = chart.cell;
  for (const cell of misses) drawMiss(r, middleOf(chart, cell), size);
  const wrecks = ships.filter((ship) => isSunk(ship, hits)).flat();
  for (const cell of hits) drawHit(r, middleOf(chart, cell), wrecks.includes(cell) ? size / 2 : size);
}

/** Every ship of a fleet. Those that are sunk are struck through, and the `next` to be placed is framed. */
function drawRoster(r: Renderer, [x, y]: Point, title: Text, sea: Sea, next: number): void {
  r.text(title, x, y, { color: LETTERING, maxWidth: ROSTER_WIDTH });
  for (const [index, length] of LENGTHS.entries()) {
    const middle = y + 22 + index * 19;
    const isWreck = isSunk(sea.ships[index], sea.hits);
    r.alpha(next >= 0 && index > next ? 0.35 : 1);
    drawShip(r, [x + 2 + ROSTER_CELL / 2, middle], [ROSTER_CELL, 0], length, isWreck);
    r.alpha();
    if (isWreck) r.line(x, middle, x + 4 + length * ROSTER_CELL, middle, '#ff6b81', 1.5);
    if (index === next) r.rect(x - 1, middle - 9, length * ROSTER_CELL + 6, 18, HIGHLIGHT, 1);
  }
}

export function render(r: Renderer, scene: Scene, view: BoardView<Scene>): void {
  const charts = chartsOf(scene, view.seat);
  // From what changes least to what changes most, so that a shot leaves the rest as it was painted.
  r.clear(BACKGROUND);
  for (const chart of charts) drawWater(r, chart);
  for (const [seat, chart] of charts.entries()) {
    const [sea, isOwn] = [scene[seat], seat === view.seat];
    drawShips(r, chart, sea);
    drawRoster(
      r,
      chart.roster,
      isOwn ? WORDS.yours : view.names[seat],
      sea,
      isOwn ? sea.ships.indexOf(null) : -1,
    );
    if (!isOwn && !sea.isReady) {
      const width = SIDE * chart.cell;
      r.text(WORDS.placing, chart.x + width / 2, chart.y + width / 2 - 4, {
        align: 'center',
        maxWidth: width - 8,
      });
    }
  }
  for (const [seat, chart] of charts.entries()) drawShots(r, chart, scene[seat]);
  for (const [seat, chart] of charts.entries()) {
    const [sea, before] = [scene[seat], view.previous?.[seat]];
    if (!before || view.progress === 1) continue;
    for (const cell of sea.hits.slice(before.hits.length))
      drawImpact(r, middleOf(chart, cell), true, view.progress);
    for (const cell of sea.misses.slice(before.misses.length))
      drawImpact(r, middleOf(chart, cell), false, view.progress);
  }
}

/** The ship that is being placed swings round its first end, towards wherever it is dragged. */
function swingingShip(chart: Chart, cell: number, length: number): Spot['piece'] {
  return (r, x, y) => {
    const stern = middleOf(chart, cell);
    const [across, down] = [x - stern[0], y - stern[1]];
    if (Math.max(Math.abs(across), Math.abs(down)) < chart.cell / 2) return;
    const way: Point =
      Math.abs(across) > Math.abs(down)
        ? [Math.sign(across) * chart.cell, 0]
        : [0, Math.sign(down) * chart.cell];
    r.alpha(0.7);
    drawShip(r, stern, way, length, false);
    r.alpha();
  };
}

function contentsOf({ ships, hits, misses }: Sea, cell: number): Translated[] {
  const index = ships.findIndex((ship) => ship?.includes(cell));
  const ship = index < 0 ? [] : [SHIP_NAMES[index]];
  if (misses.includes(cell)) return [WORDS.miss];
  if (!hits.includes(cell)) return ship;
  return [...ship, index >= 0 && isSunk(ships[index], hits) ? WORDS.sunk : WORDS.hit];
}

export function spots(scene: Scene, { seat: viewer, names, begun }: BoardView<Scene>): Spot[] {
  // The kit puts a dot on each legal spot that has no piece, and a hundred dots would look like misses.
  const unmarked = begun.length === 0 ? (): void => {} : undefined;
  const seas = chartsOf(scene, viewer).map((chart, seat) =>
    CELLS.map((cell): Spot => {
      const [id, sea, size] = [makeSpot(seat, cell), scene[seat], chart.cell];
      return {
        id,
        x: chart.x + columnOf(cell) * size,
        y: chart.y + rowOf(cell) * size,
        width: size,
        height: size,
        label: () =>
          cellLabel(cellName(cell), seat === viewer ? undefined : names[seat], contentsOf(sea, cell)),
        piece: id === begun[0] ? swingingShip(chart, cell, LENGTHS[sea.ships.indexOf(null)]) : unmarked,
      };
    }),
  );
  // In reading order.
  return seas.sort(([one], [other]) => one.y - other.y).flat();
}

/** A ship lands at once. What a shot does is for the server to say. */
export function preview(scene: Scene, move: readonly string[]): Scene {
  if (move.length === 1) return scene;
  const [{ seat, cell }, end] = move.map(parseSpot);
  const { ships } = scene[seat];
  return scene.with(seat, {
    ...scene[seat],
    ships: ships.with(ships.indexOf(null), shipBetween(cell, end.cell)),
  });
}
