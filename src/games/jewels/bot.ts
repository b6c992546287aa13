import { A, LEFT, RIGHT, Rng, UP } from 'coinop';
import { cellAt, columnOf, rowOf } from 'coinop/kit';
import type Jewels from './index.ts';
import type { Triple } from './triple.ts';
import {
  collapse,
  cycled,
  doomedCells,
  headroom,
  isGem,
  landingRow,
  ROWS_ABOVE_RIM,
  SLOPES,
  stack,
  WELL,
} from './well.ts';

/** For levels 1 to 5: ticks of thought, ticks between presses, how much it misjudges, and how much it values pairs. */
const SKILLS = [
  { thought: 50, pace: 14, error: 100, pairs: 0 },
  { thought: 42, pace: 12, error: 55, pairs: 1 },
  { thought: 32, pace: 10, error: 28, pairs: 2 },
  { thought: 22, pace: 7, error: 12, pairs: 3 },
  { thought: 12, pace: 5, error: 2, pairs: 3 },
];
const CLEARED_WORTH = 8;
const HEIGHT_COST = 0.3;
const OVERFLOW_COST = 10_000;

type Skill = (typeof SKILLS)[number];

interface Plan {
  readonly triple: Triple;
  readonly column: number;
  cycles: number;
}

export function jewelsBot(game: Jewels, level: number): () => number {
  const skill = SKILLS[level - 1];
  // With a stream for each seat, two bots of one level do not mirror each other to a tie.
  const rng = new Rng(Number([...game.triple.kinds, ...game.next].join('')), game.seat);
  let plan: Plan | undefined;
  let rest = 0;
  return () => {
    if (game.doomed.length > 0) return 0;
    if (plan?.triple !== game.triple) {
      plan = bestPlan(game, skill, rng);
      rest = skill.thought;
    }
    if (rest-- > 0) return 0;
    rest = skill.pace;
    if (plan.column !== game.triple.column) return plan.column < game.triple.column ? LEFT : RIGHT;
    return plan.cycles-- > 0 ? A : UP;
  };
}

function bestPlan({ well, triple }: Jewels, skill: Skill, rng: Rng): Plan {
  let best = { triple, column: triple.column, cycles: 0, worth: Number.NEGATIVE_INFINITY };
  for (let column = 0; column < WELL.width; column++) {
    for (let cycles = 0; cycles < triple.kinds.length; cycles++) {
      const after = [...well];
      stack(after, column, cycled(triple.kinds, cycles));
      const worth = playOut(after) + shapeWorth(after, skill) + rng.float(0, skill.error);
      if (worth > best.worth) best = { triple, column, cycles, worth };
    }
  }
  return best;
}

/** Plays a chain to its end, and returns its worth. */
function playOut(well: number[]): number {
  let worth = 0;
  for (let link = 1, doomed = doomedCells(well); doomed.length > 0; link++, doomed = doomedCells(well)) {
    worth += doomed.length * link * CLEARED_WORTH;
    collapse(well, doomed);
  }
  return worth;
}

/** A low, even heap is good, and so are like gems side by side, which later fall into chains. */
function shapeWorth(well: readonly number[], skill: Skill): number {
  let worth = headroom(well) < ROWS_ABOVE_RIM ? -OVERFLOW_COST : 0;
  for (let column = 0; column < WELL.width; column++) {
    const height = WELL.height - 1 - landingRow(well, column);
    worth -= height * height * HEIGHT_COST;
  }
  for (let cell = 0; cell < well.length; cell++) {
    if (!isGem(well[cell])) continue;
    for (const [across, down] of SLOPES) {
      const beside = cellAt(WELL, columnOf(WELL, cell) + across, rowOf(WELL, cell) + down);
      if (well[beside] === well[cell]) worth += skill.pairs;
    }
  }
  return worth;
}
