import { describe, expect, it, vi } from 'vitest';
import { cloneState } from '../engine/state.ts';
import { RULES as DRAUGHTS } from '../games/boards/draughts/rules.ts';
import { RULES as FOURS } from '../games/boards/fours/rules.ts';
import { RULES as REVERSI } from '../games/boards/reversi/rules.ts';
import { randomGame } from '../games/boards/shared/fixtures/play.ts';
import { RUNGS } from '../games/boards/shared/ladder.ts';
import type { BoardRules, Position } from '../games/boards/shared/rules.ts';
import { Rng } from '../index.ts';
import { MOST_TICKS, POSITIONS_PER_TICK, TreeSearch } from './search.ts';

type Rules = BoardRules<Position>;

function decide(rules: Rules, search: TreeSearch<Position, readonly number[]>) {
  while (!search.isDone) search.think(rules);
  return search.best;
}

/** Plain minimax, with no pruning. */
function worthOf(rules: Rules, position: Position, depth: number, ahead = 1): number {
  const moves = rules.moves(position);
  if (moves.length === 0) return rules.outcome(position) * (1_000_000 - ahead);
  if (ahead >= depth && !rules.areForcing?.(moves)) return rules.judge(position);
  return Math.max(...moves.map((move) => -worthOf(rules, rules.play(position, move), depth, ahead + 1)));
}

describe.each<[string, Rules]>([
  ['reversi', REVERSI],
  ['fours', FOURS],
  ['draughts', DRAUGHTS],
])('a search of %s', (_, rules) => {
  it('finds a move as good as plain minimax does', () => {
    const rng = new Rng(3);
    const { positions } = randomGame(rules, rng);
    for (const position of positions.slice(0, -1).filter((_, played) => played % 3 === 0)) {
      const worth = (move: readonly number[]) => 0 - worthOf(rules, rules.play(position, move), 3);
      const best = decide(rules, new TreeSearch(rules, position, { depth: 3, slips: 0 }, rng));
      expect(worth(best)).toBe(Math.max(...rules.moves(position).map(worth)));
    }
  });

  it('keeps to its positions a tick, and goes on the same from a copy', () => {
    const play = vi.fn(rules.play);
    const search = new TreeSearch(rules, rules.start, { depth: 30, slips: 0 }, new Rng(1));
    search.think({ ...rules, play });
    expect(play).toHaveBeenCalledTimes(POSITIONS_PER_TICK);
    const copy = cloneState(search);
    for (let tick = 1; tick < MOST_TICKS; tick++) for (const each of [search, copy]) each.think(rules);
    expect([search.isDone, copy]).toEqual([true, search]);
  });

  it('beats the first rung from the fourth, on either side', () => {
    for (const strong of [1, -1]) {
      const rng = new Rng(strong);
      let position = rules.start;
      while (rules.moves(position).length > 0) {
        const skill = RUNGS[position.turn === strong ? 3 : 0];
        position = rules.play(position, decide(rules, new TreeSearch(rules, position, skill, rng)));
      }
      expect(rules.outcome(position) * position.turn).toBe(strong);
    }
  });
});
