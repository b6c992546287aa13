import { type Field, fits, overlaps, ROWS, VISIBLE_ROWS, WIDTH } from './field.ts';
import { HALF_TURN, kicksOf } from './kicks.ts';
import { KIND_T, SHAPES, type Shape } from './shapes.ts';

export type Spin = 'none' | 'mini' | 'full';

const NOT_TURNED = -1;
const LAST_KICK = 4;
/** The corners of a T's square, clockwise from the top left. In rotation n it points between n and n + 1. */
const CORNER_X = [0, 2, 2, 0];
const CORNER_Y = [2, 2, 0, 0];

/** Where a piece is and how it moves. The game, its bots and the rotation tests all move pieces with this. */
export class Piece {
  kind = 0;
  rotation = 0;
  /** The bottom left of the square that it turns in. */
  x = 0;
  y = 0;
  /** Which kick its last action took, if that was a turn. */
  private kick = NOT_TURNED;
  /** Whether an I has kicks for its half turns. */
  private readonly iKicks: boolean;

  constructor(iKicks: boolean = false) {
    this.iKicks = iKicks;
  }

  get shape(): Shape {
    return SHAPES[this.kind][this.rotation];
  }

  /** The row of its lowest block. */
  get bottom(): number {
    return this.y + this.shape.bottom;
  }

  place(kind: number, rotation: number, x: number, y: number): void {
    this.kind = kind;
    this.rotation = rotation;
    this.x = x;
    this.y = y;
    this.kick = NOT_TURNED;
  }

  /** Starts just above the field, and drops a row if it can. False when the spawn is blocked. */
  spawn(rows: Uint16Array, kind: number): boolean {
    const { width, left, bottom } = SHAPES[kind][0];
    this.place(kind, 0, ((WIDTH - width) >> 1) - left, VISIBLE_ROWS - bottom);
    if (!fits(rows, this.shape, this.x, this.y)) return false;
    this.fall(rows, 1);
    return true;
  }

  /** Whether it could be so many cells to the right and up from here. */
  hasRoom(rows: Uint16Array, right: number, up: number): boolean {
    return fits(rows, this.shape, this.x + right, this.y + up);
  }

  /** Moves a cell left (-1) or right (1), if it can. */
  shift(rows: Uint16Array, direction: number): boolean {
    if (!fits(rows, this.shape, this.x + direction, this.y)) return false;
    this.x += direction;
    this.kick = NOT_TURNED;
    return true;
  }

  /** Turns some quarters clockwise, if any kick lets it. */
  turn(rows: Uint16Array, quarters: number): boolean {
    const rotation = (this.rotation + quarters) % 4;
    const shape = SHAPES[this.kind][rotation];
    const kicks = kicksOf(this.kind, this.rotation, quarters, this.iKicks);
    for (let kick = 0; kick < kicks.length; kick++) {
      const x = this.x + kicks[kick][0];
      const y = this.y + kicks[kick][1];
      if (!fits(rows, shape, x, y)) continue;
      this.place(this.kind, rotation, x, y);
      // Only a quarter turn's last kick makes a spin full.
      this.kick = quarters === HALF_TURN ? 0 : kick;
      return true;
    }
    return false;
  }

  /** How many rows it could fall, up to `most`. */
  roomBelow(rows: Uint16Array, most: number = ROWS): number {
    const { shape } = this;
    const left = this.x + shape.left;
    const bottom = this.y + shape.bottom;
    const limit = Math.min(most, bottom);
    let room = 0;
    while (room < limit && !overlaps(rows, shape.rows, left, bottom - room - 1)) room++;
    return room;
  }

  /** Falls up to `most` rows, and says how many it fell. */
  fall(rows: Uint16Array, most: number = ROWS): number {
    const fallen = this.roomBelow(rows, most);
    this.y -= fallen;
    if (fallen > 0) this.kick = NOT_TURNED;
    return fallen;
  }

  /** Rises clear of blocks that appeared inside it. False when there is no room left above. */
  surface(rows: Uint16Array): boolean {
    for (let y = this.y; y < ROWS; y++) {
      if (!fits(rows, this.shape, this.x, y)) continue;
      if (y > this.y) this.place(this.kind, this.rotation, this.x, y);
      return true;
    }
    return false;
  }

  /** The spin that locking here would be. With `anyPiece`, one that is not a T makes a mini if it cannot move. */
  spin(field: Field, anyPiece: boolean): Spin {
    if (this.kick === NOT_TURNED) return 'none';
    if (this.kind !== KIND_T) return anyPiece && this.isWedged(field.rows) ? 'mini' : 'none';
    const filled = CORNER_X.map((x, corner) => field.isFilled(this.x + x, this.y + CORNER_Y[corner]));
    if (filled.filter(Boolean).length < 3) return 'none';
    const facesCorners = filled[this.rotation] && filled[(this.rotation + 1) % 4];
    return facesCorners || this.kick === LAST_KICK ? 'full' : 'mini';
  }

  private isWedged(rows: Uint16Array): boolean {
    return !(
      this.hasRoom(rows, 0, 1) ||
      this.hasRoom(rows, -1, 0) ||
      this.hasRoom(rows, 1, 0) ||
      this.hasRoom(rows, 0, -1)
    );
  }
}
