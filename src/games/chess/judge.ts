// A guess at who stands better, in hundredths of a pawn.
import { BISHOP, KNIGHT, PAWN, type Position, QUEEN, ROOK, SQUARES, WHITE } from './position.ts';

/** By kind. */
export const WORTH: readonly number[] = [0, 100, 320, 330, 500, 920, 0];
/** Both sides' pieces at the start, pawns apart. As they go, the tables for the ending take over. */
const ALL_PIECES = 2 * (2 * (WORTH[KNIGHT] + WORTH[BISHOP] + WORTH[ROOK]) + WORTH[QUEEN]);
const BISHOP_PAIR = 30;
const DOUBLED_PAWN = 14;
const OPEN_FILE = 16;
const KING_SHELTER = 12;
/** By rank, from 0. */
const PASSED_PAWN = [0, 5, 10, 20, 40, 70, 110, 0];
const PAWN_ADVANCE = [0, 0, 4, 10, 16, 26, 50, 0];
/** By file, for a king on its first rank. */
const KING_AT_HOME = [15, 30, 20, -10, 0, -5, 35, 20];
/** For each step by which a bare king is nearer to the edge, and to the other king. */
const CORNERING = 22;
const CLOSING_IN = 12;

/** From 0 at the edge to 3. */
function inward(line: number): number {
  return Math.min(line, 7 - line);
}

/** What a piece gains by its square, early and late. Ranks count from 0 at its own side. */
function placeOf(kind: number, file: number, rank: number): [early: number, late: number] {
  const central = inward(file) + inward(rank);
  const asleep = rank === 0 ? 12 : 0;
  if (kind === PAWN) {
    const middle = [0, 0, 4, 9][inward(file)] * Math.min(rank - 1, 2);
    return [middle + (inward(file) > 1 || rank > 3 ? PAWN_ADVANCE[rank] : 0), PAWN_ADVANCE[rank]];
  }
  if (kind === KNIGHT) return [9 * central - 30 - asleep, 8 * central - 25];
  if (kind === BISHOP) return [4 * central - 8 - asleep, 4 * central - 10];
  if (kind === ROOK) return [3 * inward(file) + (rank === 6 ? 18 : 0), rank === 6 ? 12 : 0];
  if (kind === QUEEN) return [central - (rank > 1 ? 10 : 0), 4 * central - 10];
  return [KING_AT_HOME[file] - 25 * Math.min(rank, 3), 10 * central - 30];
}

/** The piece-square tables, by `kind * 128 + square` as White sees it. */
const [EARLY, LATE] = [0, 1].map((stage) =>
  Int16Array.from({ length: 7 * 128 }, (_, at) => {
    const kind = at >> 7;
    return WORTH[kind] + placeOf(kind, at & 7, 7 - ((at >> 4) & 7))[stage];
  }),
);

/** One side's forces. It is counted anew for each position, so that a search makes no garbage. */
class Army {
  early = 0;
  late = 0;
  /** The worth of all but its pawns. */
  pieces = 0;
  pawns = 0;
  bishops = 0;
  /** By file, from 1: a bit for each row that has a pawn. */
  readonly pawnRows = new Uint8Array(10);
  /** A bit for each file that has a rook. */
  rookFiles = 0;

  clear(): void {
    this.early = this.late = this.pieces = this.pawns = this.bishops = this.rookFiles = 0;
    for (let file = 1; file <= 8; file++) this.pawnRows[file] = 0;
  }

  add(kind: number, square: number, side: number): void {
    const at = kind * 128 + (side === WHITE ? square : square ^ 0x70);
    this.early += EARLY[at];
    this.late += LATE[at];
    if (kind === PAWN) {
      this.pawns++;
      this.pawnRows[1 + (square & 7)] |= 1 << (square >> 4);
    } else this.pieces += WORTH[kind];
    if (kind === BISHOP) this.bishops++;
    if (kind === ROOK) this.rookFiles |= 2 << (square & 7);
  }

  /** `phase` falls from 1 to 0 as pieces leave the board. */
  worth(rival: Army, side: number, king: number, phase: number): number {
    let { early, late } = this;
    let always = this.bishops > 1 ? BISHOP_PAIR : 0;
    for (let file = 1; file <= 8; file++) {
      const rows = this.pawnRows[file];
      if (rows === 0) {
        if (this.rookFiles & (1 << file)) early += OPEN_FILE;
        continue;
      }
      if (rows & (rows - 1)) always -= DOUBLED_PAWN;
      const isHome = rows & (side === WHITE ? 0b0110_0000 : 0b0000_0110);
      if (isHome && Math.abs(file - 1 - (king & 7)) <= 1) early += KING_SHELTER;
      const row = 31 - Math.clz32(side === WHITE ? rows & -rows : rows);
      const ahead = side === WHITE ? (1 << row) - 1 : -2 << row;
      const guards = rival.pawnRows[file - 1] | rival.pawnRows[file] | rival.pawnRows[file + 1];
      if (!(guards & ahead)) late += PASSED_PAWN[side === WHITE ? 7 - row : row];
    }
    return always + early * phase + late * (1 - phase);
  }
}

/** A mate is often beyond the search, so this leads towards one. */
function huntOf(hunter: number, hunted: number): number {
  const apart = Math.abs((hunter & 7) - (hunted & 7)) + Math.abs((hunter >> 4) - (hunted >> 4));
  return CORNERING * (6 - inward(hunted & 7) - inward(hunted >> 4)) + CLOSING_IN * (14 - apart);
}

export class Judge {
  private readonly own = new Army();
  private readonly rival = new Army();

  /** Whether the side to move, in the position judged last, has more than pawns. */
  get hasPieces(): boolean {
    return this.own.pieces > 0;
  }

  /** For the side to move. */
  valueOf(position: Position): number {
    const { own, rival } = this;
    const { board, turn } = position;
    own.clear();
    rival.clear();
    for (let index = 0; index < SQUARES.length; index++) {
      const square = SQUARES[index];
      const kind = board[square] * turn;
      if (kind > 0) own.add(kind, square, turn);
      else if (kind < 0) rival.add(-kind, square, -turn);
    }
    const king = position.kingOf(turn);
    const rivalKing = position.kingOf(-turn);
    const phase = Math.min(1, (own.pieces + rival.pieces) / ALL_PIECES);
    const lead = Math.trunc(own.worth(rival, turn, king, phase) - rival.worth(own, -turn, rivalKing, phase));
    const leader = lead > 0 ? own : rival;
    const trailer = lead > 0 ? rival : own;
    // With no pawns, a knight or a bishop more seldom wins.
    if (leader.pawns === 0 && leader.pieces - trailer.pieces <= WORTH[BISHOP]) return lead >> 3;
    if (trailer.pieces > 0 || leader.pieces < WORTH[ROOK]) return lead;
    return lead > 0 ? lead + huntOf(king, rivalKing) : lead - huntOf(rivalKing, king);
  }
}
