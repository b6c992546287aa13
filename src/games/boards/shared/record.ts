import type { BoardRules, Move, Played, Position } from './rules.ts';

/** A game so far. It is both a duel's state and its scene, since a board has no secrets. */
export interface GameRecord<P extends Position> {
  readonly start: P;
  moves: readonly Move[];
}

export interface Replayed<P> {
  readonly position: P;
  /** Every move, passes too. */
  readonly history: readonly Played<P>[];
}

export function replay<P extends Position>(rules: BoardRules<P>, record: GameRecord<P>): Replayed<P> {
  const history: Played<P>[] = [];
  let position = record.start;
  for (const move of record.moves) {
    history.push({ before: position, move });
    position = rules.play(position, move);
  }
  return { position, history };
}

/** A move, and then the rival's pass if that is all it leaves. Nobody is asked to pass. */
export function withForcedPass<P extends Position>(rules: BoardRules<P>, before: P, move: Move): Move[] {
  const [reply] = rules.moves(rules.play(before, move));
  return reply?.length === 0 ? [move, reply] : [move];
}
