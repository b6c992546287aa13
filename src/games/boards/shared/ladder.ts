import { Rng } from 'coinop';
import { type SearchSkill, TreeSearch } from 'coinop/kit';
import type { BoardRules, Move, Outcome, Position } from './rules.ts';

/** The machine's opponents, weakest first. */
export const RUNGS: readonly SearchSkill[] = [
  { depth: 1, slips: 0.5 },
  { depth: 2, slips: 0.2 },
  { depth: 3, slips: 0.07 },
  { depth: 4, slips: 0.02 },
  { depth: 12, slips: 0 },
];

/** The rival of someone who plays the machine: five opponents in turn, each stronger than the last. */
export class Ladder<P extends Position> {
  /** The opponent being faced, from 0. */
  rung = 0;
  lives: number;
  wins = 0;

  private readonly rng: Rng;
  private search: TreeSearch<P, Move> | null = null;

  constructor(seed: number, lives: number) {
    this.rng = new Rng(seed);
    this.lives = lives;
  }

  /** Call it on each tick of the machine's turn. It answers once it has decided, if it `mayMove` by then. */
  reply(rules: BoardRules<P>, position: P, mayMove: boolean): Move | undefined {
    this.search ??= new TreeSearch(rules, position, RUNGS[this.rung], this.rng);
    this.search.think(rules);
    if (!this.search.isDone || !mayMove) return undefined;
    const { best } = this.search;
    this.search = null;
    return best;
  }

  /** Counts a game, and returns whether there is another. A draw climbs too, so that every run has an end. */
  record(outcome: Outcome): boolean {
    if (outcome < 0) return --this.lives > 0;
    this.wins += outcome;
    if (this.rung === RUNGS.length - 1) return false;
    this.rung++;
    return true;
  }
}
