// The golden replay of a table game: one match's clicks, and how they leave the table.
import { Rng } from '../../../engine/rng.ts';
import { hashState } from '../../../engine/state.ts';
import { translate } from '../../../engine/text.ts';
import type { TableEntry } from '../../../kinds/table/commands.ts';
import type { TableGame } from '../../../kinds/table/contract.ts';
import { Table } from '../../../kinds/table/table.ts';
import { playAtRandom } from './at-random.ts';
import { testSeats, testSeed } from './harness.ts';

const SEED = 2024;
/** Keeps the file small. */
const MOST_CLICKS = 200;

export interface TableGolden {
  readonly version: number;
  readonly seed: number;
  readonly result: { readonly places: readonly number[] | null };
  /** Of where each card lies, and of every counter and scene. Words are left out, so that they can be reworded. */
  readonly hash: number;
  readonly inputs: readonly TableEntry[];
}

function open(game: TableGame, seed: number, journal: readonly TableEntry[]): Table {
  return new Table(game, { seed: testSeed(seed), seats: testSeats(game.seats[0]) }, journal);
}

/** Records the start of a match that is played at random. */
export function recordTableGolden(game: TableGame): TableGolden {
  const table = open(game, SEED, []);
  const random = new Rng(SEED);
  const inputs: TableEntry[] = [];
  while (!table.places && inputs.length < MOST_CLICKS) {
    const [{ seat }] = table.waiting();
    const outcome = playAtRandom(table, seat, random);
    if (!outcome.ok) throw outcome.error ?? new Error(translate(outcome.message, 'en'));
    inputs.push(...outcome.entries);
  }
  return replayTableGolden(game, { seed: SEED, inputs });
}

/** What a golden replay's clicks give under the game's present rules. Throws when one of them is refused. */
export function replayTableGolden(
  game: TableGame,
  { seed, inputs }: Pick<TableGolden, 'seed' | 'inputs'>,
): TableGolden {
  const { model, places = null } = open(game, seed, inputs);
  const sides = [model, ...model.players].map(({ zones, counters }) => ({
    counters,
    zones: Object.values(zones).map(({ cards }) =>
      cards.map((card) => [card.key, card.counters, card.turned]),
    ),
  }));
  const scenes = model.players.map(({ seat }) => game.scene?.(model, seat));
  return {
    version: game.version ?? 1,
    seed,
    result: { places },
    hash: hashState(game.scene ? [sides, scenes] : sides),
    inputs,
  };
}
