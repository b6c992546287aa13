// Alpha-beta search that can stop after any position and go on next tick. Its stack is plain fields, not calls.
import type { Rng } from '../index.ts';

/** All the thinking of one tick, which bounds what a run costs to verify. */
export const POSITIONS_PER_TICK = 150;
/** After this many ticks it plays the best move so far. */
export const MOST_TICKS = 50;

/** Beyond any guess. Each move on the way costs a point, so that it wins soon and loses late. */
const WIN = 1_000_000;

/** A game for two who move strictly in turn. Every answer is from the view of the side to move. */
export interface SearchRules<Position, Move> {
  /** Likely moves first, which speeds the search. With none, the game is over. */
  moves(position: Position): Move[];
  /** The position after a move. It must leave the old one unchanged. */
  play(position: Position, move: Move): Position;
  /** How a position with no moves has ended: 1 for a win, 0 for a draw, -1 for a loss. */
  outcome(position: Position): number;
  /** A guess at who is ahead, as a whole number of at most five digits. */
  judge(position: Position): number;
  /** Whether these moves must be played out before a guess means anything, as in an exchange of captures. */
  areForcing?(moves: readonly Move[]): boolean;
}

/** How well a search plays. */
export interface SearchSkill {
  /** How many moves it looks ahead, counting both sides', if there is time. */
  readonly depth: number;
  /** How often it plays without looking at all, from 0 to 1. */
  readonly slips: number;
}

/** A position on the line being searched. */
interface Branch<Position, Move> {
  readonly position: Position;
  readonly moves: readonly Move[];
  tried: number;
  /** The best value that the side to move is sure of. */
  alpha: number;
  /** The value from which the other side would avoid this position. */
  readonly beta: number;
}

/** The choice of one move. It searches one move deep, then two, and so on, so that it always has an answer. */
export class TreeSearch<Position, Move> {
  /** The best move so far. */
  best: Move;
  /** Whether it has made up its mind. */
  isDone: boolean;

  private readonly position: Position;
  private readonly moves: readonly Move[];
  private readonly mostDepth: number;
  private readonly line: Branch<Position, Move>[] = [];
  private depth = 0;
  private ticks = 0;

  /** The position must have a move. `rng` chooses between equals, so that no two games are alike. */
  constructor(
    rules: SearchRules<Position, Move>,
    position: Position,
    { depth, slips }: SearchSkill,
    rng: Rng,
  ) {
    this.position = position;
    this.moves = rng.shuffle(rules.moves(position));
    if (this.moves.length === 0) throw new RangeError('The position to search has no moves.');
    this.mostDepth = depth;
    this.best = this.moves[0];
    this.isDone = this.moves.length === 1 || rng.chance(slips);
  }

  /** Call it once a tick. The rules are handed in because a game's state may hold no functions. */
  think(rules: SearchRules<Position, Move>): void {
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
    // By value, since a copy of the state need not keep two fields pointing at one object.
    const best = JSON.stringify(this.best);
    const moves = [this.best, ...this.moves.filter((move) => JSON.stringify(move) !== best)];
    this.depth++;
    this.line.push({ position: this.position, moves, tried: 0, alpha: -WIN, beta: WIN });
  }

  private tryNextMove(rules: SearchRules<Position, Move>, branch: Branch<Position, Move>): void {
    const position = rules.play(branch.position, branch.moves[branch.tried++]);
    const moves = rules.moves(position);
    const ahead = this.line.length;
    if (moves.length === 0) this.weigh(-rules.outcome(position) * (WIN - ahead));
    else if (ahead >= this.depth && !rules.areForcing?.(moves)) this.weigh(-rules.judge(position));
    else this.line.push({ position, moves, tried: 0, alpha: -branch.beta, beta: -branch.alpha });
  }

  private retreat({ alpha }: Branch<Position, Move>): void {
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

/** The move that a `TreeSearch` ends on, all at once, as a table game's bot needs it. */
export function bestMove<Position, Move>(
  rules: SearchRules<Position, Move>,
  position: Position,
  skill: SearchSkill,
  rng: Rng,
): Move {
  const search = new TreeSearch(rules, position, skill, rng);
  while (!search.isDone) search.think(rules);
  return search.best;
}
