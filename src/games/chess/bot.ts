import type { Rng } from 'coinop';
import { type Game, positionOf } from './game.ts';
import { legalMoves } from './moves.ts';
import { parseFen } from './notation.ts';
import type { Move } from './position.ts';
import { type Reach, Search } from './search.ts';

interface Level extends Reach {
  /** The most by which it overrates a move, in hundredths of a pawn. */
  readonly whim: number;
  /** How often it moves without looking. */
  readonly slips: number;
}

const LEVELS: readonly Level[] = [
  { depth: 1, positions: 500, seesTrades: false, whim: 250, slips: 0.35 },
  { depth: 2, positions: 2000, seesTrades: false, whim: 120, slips: 0.08 },
  { depth: 2, positions: 4000, seesTrades: true, whim: 45, slips: 0 },
  { depth: 4, positions: 10_000, seesTrades: true, whim: 12, slips: 0 },
  { depth: 20, positions: 100_000, seesTrades: true, whim: 0, slips: 0 },
];

/** For this many moves, counting both sides', every level has at least this whim. So its openings vary. */
const OPENING_MOVES = 8;
const OPENING_WHIM = 25;

export function chooseMove(game: Game, random: Rng, level: number): Move {
  const skill = LEVELS[level - 1];
  const position = positionOf(game);
  const moves = random.shuffle(legalMoves(position));
  if (random.chance(skill.slips)) return moves[0];
  const whim = Math.max(skill.whim, game.moves.length < OPENING_MOVES ? OPENING_WHIM : 0);
  const earlier = game.positions.map((fen) => parseFen(fen).hash);
  return new Search(position, earlier, skill).bestOf(
    moves.map((move) => ({ move, whim: random.between(0, whim) })),
  );
}
