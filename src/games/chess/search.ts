// Alpha-beta search. It stops after a number of positions, never by a clock, so a bot plays the same on any machine.
import { MOST_QUIET_MOVES } from './game.ts';
import { Judge, WORTH } from './judge.ts';
import { candidateMoves, isInCheck, tryMove } from './moves.ts';
import { fromOf, type Move, NO_SQUARE, type Position, promotionOf, toOf } from './position.ts';

const MATE = 1_000_000;
/** What each move on the way to a mate costs. It is more than any whim, so the nearest mate is always preferred. */
const MATE_STEP = 1000;
const BEYOND = 2 * MATE;
const MOST_PLIES = 48;
const TABLE_SIZE = 1 << 15;
/** A capture is not tried if it would still leave the side this far short. */
const HOPELESS = 200;
/** Quiet moves after this many are first searched less deeply. */
const LATE_MOVE = 3;

const [EXACT, AT_LEAST, AT_MOST] = [1, 2, 3];
/** The fields of an entry in the table of positions that have been searched. */
const [HASH, BEST, DEPTH, VALUE, BOUND, ENTRY_SIZE] = [0, 1, 2, 3, 4, 5];

export interface Reach {
  /** How many moves it looks ahead, counting both sides', if its positions last. */
  readonly depth: number;
  readonly positions: number;
  /** Whether it follows captures to their end. */
  readonly seesTrades: boolean;
}

/** A legal move, and what to add to its value. */
export interface Option {
  readonly move: Move;
  readonly whim: number;
}

function isMate(value: number): boolean {
  return Math.abs(value) > MATE / 2;
}

/** Takes the most promising of the moves from `at` on. Most are never tried, so they are not sorted. */
function takeNext(moves: Move[], promise: number[], at: number): Move {
  let best = at;
  for (let other = at + 1; other < moves.length; other++) if (promise[other] > promise[best]) best = other;
  const move = moves[best];
  moves[best] = moves[at];
  promise[best] = promise[at];
  return move;
}

/** The choice of one move. */
export class Search {
  private readonly position: Position;
  private readonly reach: Reach;
  /** The hashes of the positions that led to the one being searched. */
  private readonly line: number[];
  private readonly judge = new Judge();
  private readonly table = new Int32Array(TABLE_SIZE * ENTRY_SIZE);
  /** By ply, the last quiet move that refuted something. By move, how much it has refuted. */
  private readonly killers = new Int32Array(MOST_PLIES);
  private readonly refutations = new Int32Array(1 << 14);
  private left: number;

  /** `earlier` has the hashes of the game's positions, up to and with this one. */
  constructor(position: Position, earlier: readonly number[], reach: Reach) {
    this.position = position;
    this.line = [...earlier];
    this.reach = reach;
    this.left = reach.positions;
  }

  /** Each pass is a move deeper and starts with the best so far, so one that is cut short can only improve on it. */
  bestOf(options: readonly Option[]): Move {
    const order = [...options];
    for (let depth = 1; depth <= this.reach.depth && order.length > 1; depth++) {
      let alpha = -BEYOND;
      for (let at = 0; at < order.length; at++) {
        const { move, whim } = order[at];
        this.position.make(move);
        const value = whim + this.valueOfMove(depth, 0, alpha - whim, BEYOND, at === 0 ? undefined : 0);
        this.position.unmake(move);
        if (this.left < 0) return order[0].move;
        if (value <= alpha) continue;
        alpha = value;
        order.unshift(...order.splice(at, 1));
      }
      if (alpha > MATE - (depth + 1) * MATE_STEP) break;
    }
    return order[0].move;
  }

  /** Of the move just made. With a `reduction`, a cheap search first asks only whether it beats `alpha`. */
  private valueOfMove(depth: number, ply: number, alpha: number, beta: number, reduction?: number): number {
    if (reduction !== undefined) {
      const value = -this.search(depth - 1 - reduction, ply + 1, -alpha - 1, -alpha);
      if (value <= alpha || (reduction === 0 && value >= beta)) return value;
    }
    return -this.search(depth - 1, ply + 1, -beta, -alpha);
  }

  private isRepeated(hash: number): boolean {
    const { line } = this;
    const first = Math.max(0, line.length - this.position.quiet);
    for (let at = line.length - 2; at >= first; at -= 2) if (line[at] === hash) return true;
    return false;
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    const { position, table } = this;
    const { hash } = position;
    if (this.left < 0 || position.quiet > MOST_QUIET_MOVES || this.isRepeated(hash)) return 0;
    if (ply >= MOST_PLIES) return this.judge.valueOf(position);
    const isCheck = isInCheck(position);
    if (depth <= 0 && !isCheck) return this.settle(alpha, beta);
    this.left--;

    const entry = (hash & (TABLE_SIZE - 1)) * ENTRY_SIZE;
    const isKnown = table[entry + HASH] === hash;
    // A mate's value depends on the ply at which it was found.
    if (isKnown && table[entry + DEPTH] >= depth && !isMate(table[entry + VALUE])) {
      const value = table[entry + VALUE];
      const bound = table[entry + BOUND];
      if (bound === EXACT || (bound === AT_LEAST ? value >= beta : value <= alpha)) return value;
    }

    this.line.push(hash);
    const canPass = !isCheck && depth >= 3 && beta === alpha + 1 && !isMate(beta);
    const value =
      canPass && this.winsByPassing(depth, ply, beta)
        ? beta
        : this.searchMoves(depth, ply, alpha, beta, isCheck, isKnown ? table[entry + BEST] : 0);
    this.line.pop();
    return value;
  }

  /** A side that stands well enough even without moving needs no search. Not so with pawns alone, where moving can hurt. */
  private winsByPassing(depth: number, ply: number, beta: number): boolean {
    const { position, judge } = this;
    if (judge.valueOf(position) < beta || !judge.hasPieces) return false;
    const { turn, passant, quiet } = position;
    Object.assign(position, { turn: -turn, passant: NO_SQUARE, quiet: 0 });
    const value = -this.search(depth - 3, ply + 1, -beta, 1 - beta);
    Object.assign(position, { turn, passant, quiet });
    return value >= beta;
  }

  private searchMoves(
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    isCheck: boolean,
    first: Move,
  ): number {
    const { position, table } = this;
    const moves = candidateMoves(position);
    const promise = moves.map((move) => (move === first ? BEYOND : this.promiseOf(move, this.killers[ply])));
    // A check costs no depth.
    const reach = isCheck && depth > 0 ? depth + 1 : depth;
    let best = -BEYOND;
    let bestMove = 0;
    let tried = 0;
    for (let at = 0; at < moves.length && best < beta; at++) {
      const move = takeNext(moves, promise, at);
      const isQuiet = this.gainOf(move) === 0;
      if (!tryMove(position, move)) continue;
      const isLate = tried >= LATE_MOVE && depth >= 3 && isQuiet && !isCheck && !isInCheck(position);
      const value = this.valueOfMove(
        reach,
        ply,
        Math.max(alpha, best),
        beta,
        tried === 0 ? undefined : +isLate,
      );
      position.unmake(move);
      tried++;
      if (value <= best) continue;
      best = value;
      bestMove = move;
      if (value < beta || !isQuiet) continue;
      this.killers[ply] = move;
      this.refutations[move] += depth * depth;
    }
    if (tried === 0) return isCheck ? ply * MATE_STEP - MATE : 0;

    const { hash } = position;
    const entry = (hash & (TABLE_SIZE - 1)) * ENTRY_SIZE;
    table[entry + HASH] = hash;
    table[entry + BEST] = bestMove;
    table[entry + DEPTH] = depth;
    table[entry + VALUE] = best;
    if (best >= beta) table[entry + BOUND] = AT_LEAST;
    else table[entry + BOUND] = best > alpha ? EXACT : AT_MOST;
    return best;
  }

  /** Quiescence: only captures and promotions are tried, and either side may stop. */
  private settle(alpha: number, beta: number): number {
    const { position } = this;
    const standing = this.judge.valueOf(position);
    if (--this.left < 0 || standing >= beta || !this.reach.seesTrades) return standing;
    const moves = candidateMoves(position, true);
    const promise = moves.map((move) => this.promiseOf(move, 0));
    let best = standing;
    for (let at = 0; at < moves.length && best < beta; at++) {
      const move = takeNext(moves, promise, at);
      const hope = standing + this.gainOf(move) + HOPELESS;
      if (hope <= alpha) best = Math.max(best, hope);
      else if (tryMove(position, move)) {
        best = Math.max(best, -this.settle(-beta, -Math.max(alpha, best)));
        position.unmake(move);
      }
    }
    return best;
  }

  private gainOf(move: Move): number {
    return WORTH[Math.abs(this.position.board[toOf(move)])] + WORTH[promotionOf(move)];
  }

  /** The greatest gain by the least piece, then the killer, then the rest. */
  private promiseOf(move: Move, killer: Move): number {
    const gain = this.gainOf(move);
    if (gain > 0) return MATE + gain - Math.abs(this.position.board[fromOf(move)]);
    return move === killer ? MATE : this.refutations[move];
  }
}
