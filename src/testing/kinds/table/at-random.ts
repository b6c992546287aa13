import type { Rng } from '../../../engine/rng.ts';
import { randomChoice } from '../../../kinds/table/choice.ts';
import type { TableOutcome } from '../../../kinds/table/commands.ts';
import type { Table } from '../../../kinds/table/table.ts';

/** Gives any answer that a seat is offered. Where the game objects to random words, the seat times out instead. */
export function playAtRandom(table: Table, seat: number, random: Rng): TableOutcome {
  const outcome = table.choose(seat, randomChoice(table.view(seat), random));
  return !outcome.ok && outcome.code === 'objection' ? table.timeout(seat) : outcome;
}
