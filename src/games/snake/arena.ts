// Where the snake lives: a map from a text file, with some walls added by the seed.
import { type GameMap, LEFT, type Rng, readMap } from 'coinop';
import { columnOf, DIRECTIONS, floodFill, neighbour, rowOf, stepsBetween, turned } from 'coinop/kit';

/** No wall is added this near the start, nor within `CLEAR_RUN` cells straight ahead of it. */
const CLEAR_RADIUS = 2;
const CLEAR_RUN = 8;
const ROCK_GAP = 5;
/** Each try floods the whole arena, so a cramped map gets fewer walls rather than a long wait. */
const MAX_TRIES = 300;

/** Reads a map. A mistake in it throws an error that names the line and column. */
export function readArena(mapText: string, fallback: string): GameMap {
  return readMap(mapText, {
    name: 'Snake map',
    fallback,
    needs: 'p',
    check: (map) =>
      startingBody(map).every((cell) => isFloor(map, cell))
        ? undefined
        : { cell: map.start, message: 'The tail needs two cells of floor to the left of the "p".' },
  });
}

export function startingBody(map: GameMap): number[] {
  const neck = neighbour(map, map.start, LEFT);
  return [map.start, neck, neighbour(map, neck, LEFT)];
}

export function isFloor(map: GameMap, cell: number): boolean {
  return map.cells[cell] === '.';
}

/** The floor that is not walled off from the start. */
export function reachableCells(map: GameMap): number[] {
  return floodFill(map, map.start, (cell) => isFloor(map, cell));
}

/** Adds up to `count` walls, none of which cuts the arena in two or makes a dead end. */
export function addWalls(map: GameMap, count: number, rng: Rng): void {
  const floor = reachableCells(map);
  let added = 0;
  let tries = 0;
  for (const cell of rng.shuffle(floor)) {
    if (added >= count || tries === MAX_TRIES) return;
    if (isNearStart(map, cell) || wouldMakeDeadEnd(map, cell)) continue;
    tries++;
    map.cells[cell] = 'x';
    if (reachableCells(map).length === floor.length - added - 1) added++;
    else map.cells[cell] = '.';
  }
}

/** A rock falls out of line with the head and well away from it, and touches no wall, so that it closes no way. */
export function canTakeRock(map: GameMap, cell: number, head: number): boolean {
  const isInLine = columnOf(map, cell) === columnOf(map, head) || rowOf(map, cell) === rowOf(map, head);
  const isClear = (way: number): boolean => {
    const side = neighbour(map, cell, way);
    return isFloor(map, side) && isFloor(map, neighbour(map, side, turned(way, 1)));
  };
  return !isInLine && stepsBetween(map, cell, head) > ROCK_GAP && DIRECTIONS.every(isClear);
}

function isNearStart(map: GameMap, cell: number): boolean {
  const ahead = columnOf(map, cell) - columnOf(map, map.start);
  const aside = Math.abs(rowOf(map, cell) - rowOf(map, map.start));
  return ahead >= -CLEAR_RADIUS && aside <= CLEAR_RADIUS && ahead <= (aside === 0 ? CLEAR_RUN : CLEAR_RADIUS);
}

/** Fruit in a dead end could only be eaten by dying. */
function wouldMakeDeadEnd(map: GameMap, wall: number): boolean {
  const exitsOf = (cell: number): number[] =>
    DIRECTIONS.map((direction) => neighbour(map, cell, direction)).filter((next) => isFloor(map, next));
  return exitsOf(wall).some((cell) => exitsOf(cell).length <= 2);
}
