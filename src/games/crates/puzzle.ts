// One level, and the rules of pushing. Moves are written in LURD: a letter a step, and a capital for a push.
import { DOWN, LEFT, RIGHT, UP } from 'coinop';
import { cellsWhere, floodFill, type Grid, neighbour, opposite } from 'coinop/kit';

/** The parts of a level that never move. */
export interface Room extends Grid {
  /** `' '` floor or `'.'` goal where the player can get to; elsewhere, the character of the level's file. */
  readonly tiles: readonly string[];
  /** The floor and goals that the player can get to. The rest is wall or decoration. */
  readonly inside: readonly boolean[];
}

export interface Position {
  player: number;
  readonly crates: number[];
}

/** A level as it starts. */
export interface Layout extends Position {
  readonly room: Room;
}

const LETTERS: Readonly<Record<number, string>> = { [LEFT]: 'l', [UP]: 'u', [RIGHT]: 'r', [DOWN]: 'd' };
const DIRECTION_OF: Readonly<Record<string, number>> = { l: LEFT, u: UP, r: RIGHT, d: DOWN };

function writeMove(direction: number, pushes: boolean): string {
  return pushes ? LETTERS[direction].toUpperCase() : LETTERS[direction];
}

export function directionOf(move: string): number {
  return DIRECTION_OF[move.toLowerCase()];
}

export function isPush(move: string): boolean {
  return move !== move.toLowerCase();
}

export function goalsOf(room: Room): number[] {
  return cellsWhere(room, (cell) => room.inside[cell] && room.tiles[cell] === '.');
}

/** Lays out rows in the standard characters, `#@+$*.` and space, that have one player. */
export function layOut(rows: readonly string[]): Layout {
  const grid = { width: Math.max(...rows.map((row) => row.length)), height: rows.length };
  const tiles = [...rows.map((row) => row.padEnd(grid.width)).join('')];
  const player = tiles.findIndex((tile) => tile === '@' || tile === '+');
  const inside = tiles.map(() => false);
  for (const cell of floodFill(grid, player, (next) => tiles[next] !== '#')) inside[cell] = true;
  const crates = cellsWhere(grid, (cell) => inside[cell] && '$*'.includes(tiles[cell]));
  for (const cell of [player, ...crates]) tiles[cell] = '+*'.includes(tiles[cell]) ? '.' : ' ';
  return { room: { ...grid, tiles, inside }, player, crates };
}

/** A level being played. */
export class Puzzle implements Layout {
  readonly room: Room;
  player: number;
  readonly crates: number[];
  /** The moves that stand, one letter each. */
  readonly moves: string[] = [];

  constructor({ room, player, crates }: Layout) {
    this.room = room;
    this.player = player;
    this.crates = [...crates];
  }

  /** How many crates are on goals. */
  get placed(): number {
    return this.crates.filter((cell) => this.room.tiles[cell] === '.').length;
  }

  /** Walks or pushes one cell. Returns the move, or undefined when the way is blocked. */
  move(direction: number): string | undefined {
    const { room, crates } = this;
    const to = neighbour(room, this.player, direction);
    if (!room.inside[to]) return undefined;
    const pushed = crates.indexOf(to);
    if (pushed >= 0) {
      const beyond = neighbour(room, to, direction);
      if (!room.inside[beyond] || crates.includes(beyond)) return undefined;
      crates[pushed] = beyond;
    }
    this.player = to;
    const move = writeMove(direction, pushed >= 0);
    this.moves.push(move);
    return move;
  }

  /** Takes back the last move and returns it, or undefined at the start. */
  undo(): string | undefined {
    const move = this.moves.pop();
    if (move === undefined) return undefined;
    const direction = directionOf(move);
    if (isPush(move))
      this.crates[this.crates.indexOf(neighbour(this.room, this.player, direction))] = this.player;
    this.player = neighbour(this.room, this.player, opposite(direction));
    return move;
  }
}
