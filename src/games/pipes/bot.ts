import { B, type Input } from 'coinop';
import { cellsWhere, floodFill, stepsBetween, tappingBot } from 'coinop/kit';
import { LAYOUT } from './art.ts';
import type Pipes from './index.ts';
import { beyond, exitOf, type Inlet, NO_PIPE, PLOT } from './plot.ts';

/** For levels 1 to 5: ticks between pipes, how much of the queue it plans with, and how far past the quota it builds. */
const SKILLS = [
  { pause: 44, foresight: 1, surplus: 0 },
  { pause: 34, foresight: 2, surplus: 1 },
  { pause: 26, foresight: 3, surplus: 3 },
  { pause: 18, foresight: 4, surplus: 5 },
  { pause: 11, foresight: 5, surplus: 8 },
];
const LEG_WORTH = 10;
const BUD_WORTH = 12;
const REPLACING_COST = 6;
/** For each cell by which the room ahead of the line falls short of what it still needs. */
const CRAMP_COST = 25;
const MOST_ROOM_NEEDED = 14;

/** A way to carry the line on: its worth, the cells that it takes, and where it puts the next pipe, if anywhere. */
interface Plan {
  readonly worth: number;
  readonly cells: readonly number[];
  readonly next?: number;
}

export function pipesBot(game: Pipes, level: number): () => Input {
  const { pause, foresight, surplus } = SKILLS[level - 1];
  return tappingBot(() => {
    if (game.resultTicks > 0 || game.rushing) return undefined;
    const { legs, end } = game.plot.route();
    const wanted = game.quota + surplus - legs.length;
    const isStuck = !game.canLay(end.cell);
    if (wanted <= 0 || (isStuck && legs.length >= game.quota)) {
      return { layout: LAYOUT, cell: game.plot.spring, button: B, pause };
    }
    // From a dead end it goes back a pipe, to replace it.
    const from = (isStuck && legs.length > game.wet.length && legs.pop()) || end;
    const cells = legs.map(({ cell }) => cell);
    const plan = extend(
      game,
      from,
      game.queue.slice(0, foresight),
      { worth: 0, cells },
      game.quota + surplus,
    );
    return { layout: LAYOUT, cell: plan.next ?? dump(game, plan, from), pause };
  });
}

/** The best way on from an inlet, with the pipes that lie there and those in `spare`. A used spare is `NO_PIPE`. */
function extend(
  game: Pipes,
  { cell, heading }: Inlet,
  spare: readonly number[],
  plan: Plan,
  goal: number,
): Plan {
  const isFree = (other: number): boolean => game.plot.isGround(other) && !plan.cells.includes(other);
  const room = isFree(cell) ? floodFill(PLOT, cell, isFree).length : 0;
  const cramp = Math.max(0, Math.min(MOST_ROOM_NEEDED, goal - plan.cells.length) - room);
  let best: Plan = { ...plan, worth: plan.worth - cramp * CRAMP_COST };
  if (!game.plot.isGround(cell)) return best;

  const lying = game.plot.pipes[cell];
  const tryPipe = (pipe: number, left: readonly number[], cost: number, next: number | undefined): void => {
    const exit = exitOf(pipe, heading);
    if (exit === 0) return;
    const worth = plan.worth + LEG_WORTH + (game.plot.buds.includes(cell) ? BUD_WORTH : 0) - cost;
    const longer = extend(
      game,
      beyond(cell, exit),
      left,
      { worth, cells: [...plan.cells, cell], next },
      goal,
    );
    if (longer.worth > best.worth) best = longer;
  };
  tryPipe(lying, spare, 0, plan.next);
  if (!isFree(cell)) return best;
  for (const [index, pipe] of spare.entries()) {
    const cost = index + (lying === NO_PIPE ? 0 : REPLACING_COST);
    if (pipe !== lying)
      tryPipe(
        pipe,
        spare.map((other, at) => (at === index ? NO_PIPE : other)),
        cost,
        index === 0 ? cell : plan.next,
      );
  }
  return best;
}

/** Where a pipe that the plan cannot use is least in the way: far from the line's end, on bare ground if possible. */
function dump(game: Pipes, plan: Plan, end: Inlet): number {
  const distance = (cell: number): number =>
    stepsBetween(PLOT, cell, end.cell) - (game.plot.pipes[cell] === NO_PIPE ? 0 : REPLACING_COST);
  const cells = cellsWhere(PLOT, (cell) => game.canLay(cell) && !plan.cells.includes(cell));
  return cells.sort((a, b) => distance(b) - distance(a) || a - b)[0] ?? game.plot.spring;
}
