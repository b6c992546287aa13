// What the rules of a table game work with.
import type { Options } from '../../engine/options.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Text } from '../../engine/text.ts';
import type { CardFace, Seen } from './contract.ts';

/** Rules that may wait for players, and end with a `Result`. Call one from another with `yield*`. */
export type Rules<Result = void> = Generator<unknown, Result, unknown>;

/** The winner, or places from first to last, where a list shares a place. Those left out share the next one. */
export type Ranking<Face extends CardFace = CardFace, Own extends string = string> =
  Player<Face, Own> | readonly (Player<Face, Own> | readonly Player<Face, Own>[])[];

/** What fills the `{slots}` of a text. A card is named only to those who can see it. */
export interface Values {
  readonly [slot: string]: number | Text | Card | { readonly seat: number };
}

/** One physical card. */
export interface Card<Face extends CardFace = CardFace> {
  /** Its key in the catalogue. */
  readonly key: string;
  readonly face: Face;
  readonly zone: Zone<Face>;
  /** The seat in whose zone it was made. */
  readonly owner: number | undefined;
  readonly attached: readonly Card<Face>[];
  /** The card that it is attached to. */
  readonly host: Card<Face> | undefined;
  /** Lying sideways. Moving a card straightens it. */
  turned: boolean;
  /** Moving a card clears these, and sets the declared ones to 0. */
  readonly counters: Record<string, number>;
}

export interface Zone<Face extends CardFace = CardFace> {
  readonly name: string;
  /** Undefined for a shared zone. */
  readonly seat: number | undefined;
  /** Bottom first. Each change makes a new list, so it is safe to move cards while looping over it. */
  readonly cards: readonly Card<Face>[];
  readonly top: Card<Face> | undefined;
}

/** What every prompt has. */
export interface Ask {
  readonly text: Text;
  readonly values?: Values;
  /** A word by which bots, tutorials and tests know this prompt. */
  readonly topic?: string;
  /** The card that is asking, which the page highlights. */
  readonly source?: Card;
  /** It is part of the player's previous move, so that one undo takes back both. */
  readonly continues?: boolean;
}

/** Labels by id. One that is `false` is left out. A timeout presses the last. */
export type Buttons<Id extends string> = { readonly [Key in Id]: Text | false };

/** Something that the rules know and the players do not. `coinop check` finds whatever gives it away. */
export interface Secret<Value> {
  /** For the rules, and for what only its owner is shown. */
  readonly value: Value;
  /** Gives the value, or a `part` such as whether a guess is right, as something that all may know, or only `to`. It is JSON. */
  disclose<Part = Value>(part?: (value: Value) => Part, to?: { readonly seat: number }): Part;
}

/** Words that lie in the middle of the table. A move picks one by its id, as it would a spot. */
export interface Note {
  readonly id: string;
  readonly text: Text;
  /** Under it, such as who wrote it. */
  readonly caption?: Text;
  readonly values?: Values;
}

/** Someone at the table. Each prompt is used as `const answer = yield* player.pick(...)`. */
export interface Player<Face extends CardFace = CardFace, Own extends string = string> {
  readonly seat: number;
  readonly zones: { readonly [Name in Own]: Zone<Face> };
  readonly counters: Record<string, number>;
  /** The keys of the cards that this player brought, one for each copy. */
  readonly deck: readonly string[];
  /** Has conceded. The rules go on, and any prompt for this player is answered as a timeout would. */
  readonly out: boolean;
  /** Chooses an action with one click, on a card or on a button. */
  act<Id extends string = never>(
    ask: Ask & { cards: readonly Card<Face>[]; buttons?: Buttons<Id> },
  ): Rules<Card<Face> | Id>;
  /** Clicks one of the cards. */
  pick(ask: Ask & { cards: readonly Card<Face>[] }): Rules<Card<Face>>;
  /** Selects from `least` (default 0) to `most` (default all) cards. They come in the order of the clicks. */
  select(
    ask: Ask & { cards: readonly Card<Face>[]; least?: number; most?: number; ordered?: boolean },
  ): Rules<Card<Face>[]>;
  /** Is shown cards, wherever they lie, and selects among those that are `pickable` (default all; `most` is 0 by default). */
  look(
    ask: Ask & {
      cards: readonly Card<Face>[];
      pickable?: readonly Card<Face>[];
      least?: number;
      most?: number;
      ordered?: boolean;
    },
  ): Rules<Card<Face>[]>;
  /** Shares the whole of an amount among cards. */
  share(ask: Ask & { cards: readonly Card<Face>[]; amount: number }): Rules<Map<Card<Face>, number>>;
  /** Presses one of the buttons. */
  choose<Id extends string>(ask: Ask & { buttons: Buttons<Id> }): Rules<Id>;
  /** Picks from a list that may be long, and gives the item's index. */
  list(ask: Ask & { items: readonly Text[] }): Rules<number>;
  /** Puts items, such as triggers, in order, and gives their indexes. */
  order(ask: Ask & { items: readonly Text[] }): Rules<number[]>;
  /** Names a whole number. */
  number(ask: Ask & { min: number; max: number }): Rules<number>;
  /** Accepts or declines, as with an optional trigger. */
  confirm(ask: Ask): Rules<boolean>;
  /** Makes one of the moves, each a list of spots, or presses a button. Everyone sees which, unless it is `secret` or made `together`. */
  move<Id extends string = never>(
    ask: Ask & { moves: readonly (readonly string[])[]; buttons?: Buttons<Id>; secret?: boolean },
  ): Rules<string[] | NoInfer<Id>>;
  /** Writes a line of up to `most` characters (default 80). `check` says why one is refused. A timeout writes `''`. */
  write(ask: Ask & { most?: number; check?(text: string): Text | undefined | false }): Rules<string>;
  /** Adds a line to this player's log alone. */
  tell(text: Text, values?: Values): void;
}

/** The table, as the rules see it: everything, face up. */
export interface Dealer<
  Face extends CardFace = CardFace,
  Own extends string = string,
  Shared extends string = string,
  State = unknown,
> {
  /** What the game's `state` made. */
  readonly state: State;
  readonly players: readonly Player<Face, Own>[];
  readonly zones: { readonly [Name in Shared]: Zone<Face> };
  readonly counters: Record<string, number>;
  readonly options: Options;
  /** This is the guided first game. */
  readonly guided: boolean;
  /** Cryptographic, from the match's secret seed. */
  readonly random: Rng;
  /** The next player round the table who has not conceded. */
  after(player: Player<Face, Own>): Player<Face, Own>;
  /** Makes a card for each key, on top of a zone. */
  create(keys: readonly string[], zone: Zone<Face>): Card<Face>[];
  /** Moves cards to the top of a zone, or to its bottom. What was attached to them comes loose and goes along. */
  move(cards: Card<Face> | readonly Card<Face>[], to: Zone<Face>, end?: 'top' | 'bottom'): void;
  /** Moves up to `count` cards (default 1) from the top of one zone to another, and returns them. */
  deal(from: Zone<Face>, to: Zone<Face>, count?: number): Card<Face>[];
  /** Tucks a card under another. It leaves its own zone's `cards`. */
  attach(card: Card<Face>, host: Card<Face>): void;
  shuffle(zone: Zone<Face>): void;
  /** Changes who sees a card where it lies, until it is moved or shuffled. */
  flip(card: Card<Face>, seen: Seen): void;
  /** Shows a card to everyone for a moment, and says so in the log. */
  reveal(card: Card<Face>): void;
  /** Says that a secret is out by some other way than a card being seen, so that an undo needs consent. */
  disclose(): void;
  /**
   * Holds a secret, which is what `make` gives. For one that a player chose, give the `value` too: `make` then only
   * shows the check what else it might have been. Its `owner` may know it.
   */
  secret<Value>(
    make: (random: Rng) => Value,
    held?: { readonly owner?: { readonly seat: number }; readonly value?: Value },
  ): Secret<Value>;
  /** Lays notes in the middle of the table, in place of any others. */
  post(notes?: readonly Note[]): void;
  /** Whether the room's host has struck out a note of these words. */
  isStruck(text: string): boolean;
  /** Adds a line to everyone's log. */
  log(text: Text, values?: Values): void;
  /** Sets the words that stand in the middle of the table, or clears them. */
  announce(text?: Text, values?: Values): void;
  /** Plays a stock sound, draws a blow `from` one card `on` another, or floats an `amount` over a card. */
  effect(effect: { sound?: string; from?: Card<Face>; on?: Card<Face>; amount?: number }): void;
  /** Runs rules for every player at once, and gives their results by seat when all have ended. After any `seconds`, all their prompts time out. */
  together<Result>(
    rules: (player: Player<Face, Own>) => Rules<Result>,
    limit?: { readonly seconds?: number },
  ): Rules<Result[]>;
}
