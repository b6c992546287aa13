// The no-leak property: change only the cards and secrets that a viewer does not know, and every byte sent to them stays the same.
import { Rng } from '../../../engine/rng.ts';
import { selectableCards } from '../../../kinds/table/choice.ts';
import type { TableEntry } from '../../../kinds/table/commands.ts';
import type { TableGame } from '../../../kinds/table/contract.ts';
import { diffView } from '../../../kinds/table/match/patch.ts';
import type { Twinning } from '../../../kinds/table/secret.ts';
import type { TableSetup } from '../../../kinds/table/setup.ts';
import { Table } from '../../../kinds/table/table.ts';
import type { TableView } from '../../../kinds/table/view.ts';

export interface LeakTrial {
  /** How many views were compared. */
  readonly compared: number;
  readonly leak?: string;
}

/** A viewer who is not shown everything. */
type Onlooker = number | 'spectator';

function glimpses(table: Table, viewer: Onlooker): number[] {
  const eye = viewer === 'spectator' ? table.model.players.length : viewer;
  return table.model.pieces.flatMap((card, index) => (card.witnesses & (1 << eye) ? index : []));
}

/** Trades the faces of unseen cards among those of one owner, so that every deck stays what it was. */
function tradeUnseen(table: Table, seen: ReadonlySet<number>, random: Rng): Map<number, string> {
  const { pieces } = table.model;
  const swaps = new Map<number, string>();
  for (const owner of new Set(pieces.map((card) => card.owner))) {
    const unseen = pieces.flatMap((card, index) => (card.owner === owner && !seen.has(index) ? index : []));
    const keys = random.shuffle(unseen.map((index) => pieces[index].key));
    for (const [order, index] of unseen.entries()) swaps.set(index, keys[order]);
  }
  return swaps;
}

/** Other faces for the cards that a viewer never sees in a match, by the order in which the cards are made. */
export function twinCards(
  game: TableGame,
  setup: TableSetup,
  journal: readonly TableEntry[],
  viewer: Onlooker,
  random: Rng,
): Map<number, string> {
  const scout = new Table(game, setup);
  const seen = new Set(glimpses(scout, viewer));
  for (const entry of journal) {
    // An undo takes cards out of sight, but not out of memory.
    scout.replay(entry);
    for (const index of glimpses(scout, viewer)) seen.add(index);
  }
  return tradeUnseen(scout, seen, random);
}

/** Where two views differ as text. The game's fixed part is one shared object, so it is left out. */
function difference(real: TableView, twin: TableView): string | undefined {
  const bytes = (view: TableView): string => JSON.stringify({ ...view, game: undefined });
  if (real.game === twin.game && bytes(real) === bytes(twin)) return undefined;
  const [change] = diffView(real, twin);
  return change ? `view.${change[0].join('.')}` : 'the order of its fields';
}

/** Whether an entry does the same in both matches. Other cards may make another player's clicks mean something else. */
function follows(real: Table, twin: Table, entry: TableEntry): boolean {
  const offered = (table: Table): string => {
    const view = table.view(entry.seat);
    return JSON.stringify([
      view.prompt?.buttons,
      view.prompt?.least,
      view.prompt?.moves,
      selectableCards(view).map(({ id }) => id),
    ]);
  };
  const byPosition = entry.type === 'timeout' || (entry.type === 'menuButton' && /^\d+$/.test(entry.button));
  if (byPosition && offered(real) !== offered(twin)) return false;
  real.replay(entry);
  try {
    twin.replay(entry);
    return true;
  } catch {
    return false;
  }
}

/**
 * Plays a journal again beside a twin match in which the cards that the viewer never saw are others. Whole views are
 * compared after every entry: a joining viewer is sent one, and each patch is made from two.
 */
export function leakTrial(
  game: TableGame,
  setup: TableSetup,
  journal: readonly TableEntry[],
  viewer: Onlooker,
  random: Rng,
): LeakTrial {
  const real = new Table(game, setup);
  const swaps = twinCards(game, setup, journal, viewer, random);
  const seed = random.int(2 ** 30);
  const twinning: Twinning = {
    viewer: viewer === 'spectator' ? setup.seats.length : viewer,
    random: (index) => new Rng(seed, index),
    disclosed: (index, nth) => structuredClone(real.model.secrets[index].disclosed[nth]),
  };
  const twin = new Table(game, setup, [], { swaps, twinning });
  for (let step = 0; ; step++) {
    const place = difference(real.view(viewer), twin.view(viewer));
    if (place) {
      const who = viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`;
      return {
        compared: step + 1,
        leak: `After ${step} clicks, ${place} tells ${who} of ${real.model.secrets.length > 0 ? 'a secret' : 'cards'} that they have not seen.`,
      };
    }
    if (step === journal.length || !follows(real, twin, journal[step])) return { compared: step + 1 };
  }
}
