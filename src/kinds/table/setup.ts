import { type Options, resolveOptions } from '../../engine/options.ts';
import { translate } from '../../engine/text.ts';
import type { Deck, TableGame } from './contract.ts';
import { checkDeck } from './decks/decks.ts';
import { tableInfo } from './info.ts';
import type { ModelSetup } from './model.ts';

/** Everything that a match starts from, as JSON. With the journal, it is the whole match. */
export interface TableSetup {
  /** 32 to 64 hexadecimal digits from a cryptographic source. It is secret until the match ends. */
  readonly seed: string;
  /** A deck is a list of cards, or a starter's id. Without one, seats get the starters in turn. */
  readonly seats: readonly { readonly name: string; readonly deck?: Deck | string }[];
  readonly options?: Options;
  /** Plays the game's tutorial, for seat 0. */
  readonly guided?: boolean;
}

function deckFor(game: TableGame, setup: TableSetup, seat: number): string[] {
  const starters = tableInfo(game).decks?.starters;
  if (!starters) return [];
  const taught = setup.guided ? game.tutorial?.decks?.[seat] : undefined;
  const wanted = taught ?? setup.seats[seat].deck ?? starters[seat % starters.length].id;
  const deck = typeof wanted === 'string' ? starters.find(({ id }) => id === wanted)?.deck : wanted;
  if (!deck) throw new RangeError(`There is no starter deck called "${wanted}".`);
  const [problem] = checkDeck(game, deck);
  if (problem)
    throw new RangeError(`The deck of seat ${seat} is not legal. ${translate(problem.message, 'en')}`);
  // Sorted, because a database may hand back an object's keys in another order.
  return Object.keys(deck)
    .sort()
    .flatMap((key) => new Array<string>(deck[key]).fill(key));
}

/** Fills in a setup's defaults, and throws on anything that the game cannot start from. */
export function resolveSetup(game: TableGame, setup: TableSetup): ModelSetup {
  const [fewest, most] = tableInfo(game).seats;
  const { length } = setup.seats;
  if (length < fewest || length > most) {
    throw new RangeError(`"${game.id}" seats from ${fewest} to ${most} players, not ${length}.`);
  }
  return {
    game,
    seed: setup.seed,
    decks: setup.seats.map((_, seat) => deckFor(game, setup, seat)),
    options: resolveOptions(game.options, setup.options),
    guided: setup.guided === true,
  };
}
