import { DOWN, LEFT, RIGHT, Rng, UP } from 'coinop';
import type Hopper from './index.ts';
import { isRiver, TILE, WIDTH } from './lanes.ts';
import { advance, BURROWS, HOP_TICKS, hop, type Rabbit } from './rabbit.ts';

/**
 * For levels 1 to 5: the ticks between its hops, how many hops it thinks ahead, the most ticks by which it
 * misjudges the traffic, and whether it goes for carrots.
 */
const SKILLS = [
  { beat: 14, depth: 2, error: 6, greedy: false },
  { beat: 11, depth: 3, error: 4, greedy: false },
  { beat: 9, depth: 4, error: 2, greedy: true },
  { beat: 7, depth: 5, error: 1, greedy: true },
  { beat: HOP_TICKS + 1, depth: 7, error: 0, greedy: true },
];
/** How many lines of play it keeps in mind. */
const BEAM = 8;
/** It leaves the carrot with less than this share of the clock. */
const CARROT_TIME_SHARE = 0.7;
const MOVES = [UP, 0, LEFT, RIGHT, DOWN];

/** Where some hops would leave the rabbit, and the first of them. */
interface Line {
  readonly rabbit: Rabbit;
  readonly first?: number;
  readonly cost: number;
}

export function hopperBot(game: Hopper, level: number): () => number {
  const { beat, depth, error, greedy } = SKILLS[level - 1];
  const rng = new Rng(Math.floor(game.lanes[1].movers[0].offset), level);
  let wait = 0;
  return () => {
    if (--wait > 0 || !game.playing || game.handover > 0) return 0;
    wait = beat;
    const carrot = greedy && game.timeShare > CARROT_TIME_SHARE ? game.carrot : undefined;
    return bestHop(game, game.time + rng.between(-error, error), beat, depth, carrot);
  };
}

function bestHop(game: Hopper, now: number, beat: number, depth: number, carrot: Hopper['carrot']): number {
  const { closed, lanes } = game;
  const burrows = BURROWS.filter((_, burrow) => !closed[burrow]);
  const costOf = ({ x, row }: Rabbit): number => {
    if (carrot) return Math.abs(row - carrot.row) * TILE + Math.abs(x - carrot.x);
    // On the top stream, a burrow that has gone by is as good as lost: the way to it is back a row.
    const gaps = burrows.map((middle) => {
      const isPassed = row === 1 && (x - middle) * Math.sign(lanes[1].speed) > TILE;
      return Math.abs(middle - x) * (isPassed ? 2 : 1) + (isPassed ? 3 * TILE : 0);
    });
    const nearEdge = isRiver(row) ? Math.max(0, Math.abs(x - WIDTH / 2) - 5 * TILE) : 0;
    return row * TILE + Math.min(...gaps) / 2 + nearEdge;
  };

  let lines: Line[] = [{ rabbit: game.rabbit, cost: 0 }];
  for (let step = 0; step < depth; step++) {
    const next: Line[] = [];
    for (const line of lines) {
      for (const move of MOVES) {
        const rabbit = { ...line.rabbit };
        if (move !== 0 && !hop(rabbit, move, closed)) continue;
        let fate = advance(rabbit, lanes, now + step * beat + 1);
        for (let tick = 2; tick <= beat && fate === 'alive'; tick++) {
          fate = advance(rabbit, lanes, now + step * beat + tick);
        }
        const first = line.first ?? move;
        if (fate === 'home') return first;
        const isKnown = next.some(
          (other) => other.rabbit.row === rabbit.row && Math.abs(other.rabbit.x - rabbit.x) < 4,
        );
        // Costs add up along a line, so that the same place sooner is better.
        if (fate === 'alive' && !isKnown) next.push({ rabbit, first, cost: line.cost / 2 + costOf(rabbit) });
      }
    }
    if (next.length === 0) break;
    lines = next
      .sort((a, b) => a.cost - b.cost || a.rabbit.row - b.rabbit.row || a.rabbit.x - b.rabbit.x)
      .slice(0, BEAM);
  }
  return lines[0].first ?? UP;
}
