// Alpha-beta search that can stop after any position and go on next tick. Its stack is plain fields, not calls.
import type { Rng } from '../../../index.ts';
import type { BoardRules, Move, Position } from './rules.ts';

/** All the thinking of one tick, which bounds what a run costs to verify. */
export const POSITIONS_PER_TICK = 150;
/** After this many ticks it plays the best move so far. */
export const MOST_TICKS = 50;

/** Beyond any guess. Each move on the way costs a point, so that it wins soon and loses late. */
const WIN = 1_000_000;

export interface Skill {
  /** How many moves it looks ahead, counting both sides', if there is time. */
  readonly depth: number;
  /** How often it plays without looking at all, from 0 to 1. */
  readonly slips: number;
}

/** A position on the line being searched. */
interface Branch<P> {
  readonly position: P;
  readonly moves: readonly Move[];
  tried: number;
  /** The best value that the side to move is sure of. */
  alpha: number;
  /** The value from which the other side would avoid this position. */
  readonly beta: number;
}

/** The choice of one move. It searches one move deep, then two, and so on, so that it always has an answer. */
export class Search<P extends Position> {
  best: Move;
  isDone: boolean;

  private readonly position: P;
  private readonly moves: readonly Move[];
  private readonly mostDepth: number;
  private readonly line: Branch<P>[] = [];
  private depth = 0;
  private ticks = 0;

  /** The position must have a move. `rng` chooses between equals, so that no two games are alike. */
  constructor(rules: BoardRules<P>, position: P, { depth, slips }: Skill, rng: Rng) {
    this.position = position;
    this.moves = rng.shuffle(rules.moves(position));
    this.mostDepth = depth;
    this.best = this.moves[0];
    this.isDone = this.moves.length === 1 || rng.chance(slips);
  }

  /** Call it once a tick. The rules are handed in because a game's state may hold no functions. */
  think(rules: BoardRules<P>): void {
    let left = POSITIONS_PER_TICK;
    while (left > 0 && !this.isDone) {
      const branch = this.line.at(-1);
      if (!branch) this.deepen();
      else if (branch.tried === branch.moves.length || branch.alpha >= branch.beta) this.retreat(branch);
      else {
        this.tryNextMove(rules, branch);
        left--;
      }
    }
    if (++this.ticks >= MOST_TICKS) this.isDone = true;
  }

  /** The best move so far goes first, so that a pass which is cut short can only improve on it. */
  private deepen(): void {
    const moves = [this.best, ...this.moves.filter((move) => String(move) !== String(this.best))];
    this.depth++;
    this.line.push({ position: this.position, moves, tried: 0, alpha: -WIN, beta: WIN });
  }

  private tryNextMove(rules: BoardRules<P>, branch: Branch<P>): void {
    const position = rules.play(branch.position, branch.moves[branch.tried++]);
    const moves = rules.moves(position);
    const ahead = this.line.length;
    if (moves.length === 0) this.weigh(-rules.outcome(position) * (WIN - ahead));
    else if (ahead >= this.depth && !rules.areForcing?.(moves)) this.weigh(-rules.judge(position));
    else this.line.push({ position, moves, tried: 0, alpha: -branch.beta, beta: -branch.alpha });
  }

  private retreat({ alpha }: Branch<P>): void {
    this.line.pop();
    if (this.line.length > 0) this.weigh(-alpha);
    else this.isDone = this.depth >= this.mostDepth || Math.abs(alpha) > WIN / 2;
  }

  /** Takes the value of the move that was tried last. */
  private weigh(value: number): void {
    const branch = this.line[this.line.length - 1];
    if (value <= branch.alpha) return;
    branch.alpha = value;
    if (this.line.length === 1) this.best = branch.moves[branch.tried - 1];
  }
}
