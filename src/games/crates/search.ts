// A breadth-first search over pushes, which solves a level of any size.
import { DIRECTIONS, findPath, NOWHERE, neighbour, opposite } from 'coinop/kit';
import { goalsOf, type Layout, type Position, Puzzle, type Room } from './puzzle.ts';

export interface Push {
  /** The cell of the crate before the push. */
  readonly crate: number;
  readonly direction: number;
}

/** A position, with the push that lies between it and the one that it was found from. */
export interface Found extends Position {
  readonly depth: number;
  readonly link?: { readonly parent: Found; readonly push: Push };
}

/** Gives each position once, fewest pushes first. A crate is never pushed onto a cell that is not `useful`. */
export function* explore(room: Room, start: Position, useful: readonly boolean[]): Generator<Found> {
  const queue: Found[] = [{ player: start.player, crates: start.crates, depth: 0 }];
  // Positions that differ only by a walk are one, so each set of crates keeps the cells known to be walked to.
  const walked = new Map<string, boolean[]>();
  // By cell, the floor beside it in each of the `DIRECTIONS`, or `NOWHERE`.
  const beside = room.inside.map((_, cell) =>
    DIRECTIONS.map((direction) => neighbour(room, cell, direction)).map((next) =>
      room.inside[next] ? next : NOWHERE,
    ),
  );
  // By cell, the latest position in which it held a crate, and in which the player could walk to it.
  const filledIn = room.inside.map(() => 0);
  const reachedIn = room.inside.map(() => 0);
  let position = 0;
  for (const found of queue) {
    const { player, crates } = found;
    const key = String.fromCharCode(...crates.toSorted((a, b) => a - b));
    const known = walked.get(key) ?? new Array<boolean>(beside.length);
    if (known[player]) continue;
    walked.set(key, known);
    position++;
    for (const crate of crates) filledIn[crate] = position;
    const reach = [player];
    reachedIn[player] = position;
    for (const cell of reach) {
      known[cell] = true;
      for (const next of beside[cell]) {
        if (next === NOWHERE || filledIn[next] === position || reachedIn[next] === position) continue;
        reachedIn[next] = position;
        reach.push(next);
      }
    }
    yield found;

    for (const [index, crate] of crates.entries()) {
      for (let side = 0; side < DIRECTIONS.length; side++) {
        const direction = DIRECTIONS[side];
        const back = (side + 2) % DIRECTIONS.length;
        const stand = beside[crate][back];
        if (stand === NOWHERE || reachedIn[stand] !== position) continue;
        const entered = beside[crate][side];
        if (entered === NOWHERE || filledIn[entered] === position || !useful[entered]) continue;
        queue.push({
          player: crate,
          crates: crates.with(index, entered),
          depth: found.depth + 1,
          link: { parent: found, push: { crate, direction } },
        });
      }
    }
  }
}

/** The pushes from a position back to where its search began. */
export function pushesBehind(found: Found): Push[] {
  const pushes: Push[] = [];
  for (let link = found.link; link; link = link.parent.link) pushes.push(link.push);
  return pushes;
}

/** Joins pushes with the shortest walks between them, as LURD. */
export function walkThrough(layout: Layout, pushes: readonly Push[]): string {
  const puzzle = new Puzzle(layout);
  const { room, crates } = puzzle;
  const isFree = (cell: number): boolean => room.inside[cell] && !crates.includes(cell);
  for (const { crate, direction } of pushes) {
    const walk = findPath(room, puzzle.player, neighbour(room, crate, opposite(direction)), isFree) ?? [];
    for (const step of [...walk, direction]) puzzle.move(step);
  }
  return puzzle.moves.join('');
}

/** The cells from which a lone crate could still be pushed to some goal. */
export function usefulCells(room: Room): boolean[] {
  const useful = room.inside.map(() => false);
  const reached = goalsOf(room);
  for (const goal of reached) useful[goal] = true;
  for (const cell of reached) {
    for (const direction of DIRECTIONS) {
      const from = neighbour(room, cell, direction);
      if (from === NOWHERE || useful[from]) continue;
      useful[from] = room.inside[from] && room.inside[neighbour(room, from, direction)] === true;
      if (useful[from]) reached.push(from);
    }
  }
  return useful;
}
