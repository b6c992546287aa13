// What a maker declares. dealer.ts has what the rules then work with.
import type { OptionsSpec } from '../../engine/options.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Text } from '../../engine/text.ts';
import type { TablePicture } from './board/contract.ts';
import type { Card, Dealer, Ranking, Rules } from './dealer.ts';
import type { CardView, TableView } from './view.ts';

/** Who may see a card's face or a counter's value. Spectators see only what everyone does. */
export type Seen = 'nobody' | 'owner' | 'everyone';

/** A place where cards lie. */
export interface ZoneSpec {
  readonly label: Text;
  /** Default `'nobody'`. Everyone always knows how many cards a zone holds. */
  readonly seen?: Seen;
  /** Fanned out at the player's edge, side by side, or stacked with the last card on top. */
  readonly layout: 'hand' | 'row' | 'pile';
  /** How far from the middle of the table it lies. Zones on one line are drawn side by side. Default 0. */
  readonly line?: number;
}

/** A number that is shown on each player, on the table or on cards. */
export interface CounterSpec {
  readonly label: Text;
  /** Default `'player'`. */
  readonly on?: 'player' | 'table' | 'card';
  /** Default `'everyone'`. A card's counters are shown only with its face. */
  readonly seen?: Seen;
  /** A character or two, shown in place of the label where room is short. */
  readonly symbol?: string;
  readonly color?: string;
}

/** A figure in one of a card's corners. */
export interface Figure {
  readonly value: number | string;
  /** What it means, such as "Cost". */
  readonly label?: Text;
  readonly color?: string;
}

export type Corners = { readonly [Corner in 'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight']?: Figure };

/** What is printed on a card. A game may add fields of its own, which are never sent to anyone. */
export interface CardFace {
  readonly name: Text;
  /** A line under the name, such as "Unit". The deck builder groups cards by it. */
  readonly type?: Text;
  /** Rules text. `\n` starts a paragraph. */
  readonly text?: Text;
  readonly corners?: Corners;
  /** A CSS colour for the frame and the symbol. */
  readonly color?: string;
  /** A suit or other sign. On a card with no `art`, it is the picture. */
  readonly symbol?: string;
  /** An imported image, or the seed of a generated pixel picture. */
  readonly art?: string | number;
  /** What a generated picture shows. Default `'creature'`. */
  readonly subject?: 'creature' | 'flyer' | 'tower' | 'relic' | 'burst';
  /** Made by the rules during play, and never part of a deck. */
  readonly token?: boolean;
}

/** How a card in play differs from its face. */
export interface CardState {
  /** Each replaces the face's figure in that corner. */
  readonly corners?: Corners;
  readonly badges?: readonly Text[];
}

/** How many of each card, by its key in the catalogue. */
export type Deck = { readonly [key: string]: number };

/** Something wrong with a deck or with its list. */
export interface DeckProblem {
  readonly message: Text;
  /** The key of the card at fault. */
  readonly card?: string;
  /** The line of the list, from 1. */
  readonly line?: number;
}

/** For games in which each player brings a deck. */
export interface DeckRules {
  /** What makes a deck legal, in a sentence for the deck builder. */
  readonly help?: Text;
  /** Ready-made decks, each a list as people type them. A seat that brings no deck gets one of these. */
  readonly starters: readonly {
    readonly id: string;
    readonly title: Text;
    readonly hint?: Text;
    readonly list: string;
  }[];
  /** Everything that makes a deck illegal. Its keys and counts are already known to be sound. */
  check?(deck: Deck): DeckProblem[];
}

/**
 * A whole answer to a prompt: a card, several cards (one for each point, when sharing an amount), a button's id,
 * several ids in order, a number, a move's spots, or what is written. Undefined gives the answer that a timeout would.
 */
export type Choice = CardView | readonly CardView[] | string | readonly string[] | number | undefined;

/** One lesson of the guided first game. Each is shown once, at the first prompt that suits it. */
export interface TutorialStep {
  readonly text: Text;
  when(view: TableView): boolean;
  /** The card or the button to point at. */
  point?(view: TableView): CardView | string | undefined;
}

/** A turn-based game with secrets. Its rules run only on the server, and one page shows any of them. */
export interface TableGame<
  Face extends CardFace = CardFace,
  Own extends string = string,
  Shared extends string = string,
  State = unknown,
  Scene = unknown,
> extends TablePicture<Scene> {
  readonly kind: 'table';
  readonly id: string;
  readonly title: Text;
  readonly hint?: Text;
  /** Its shelf in the hall. Default: `'board'` with a picture, `'cards'` with cards, and otherwise `'party'`. */
  readonly family?: string;
  /** What else people call it, in any language. A search matches these, and they are never shown. */
  readonly keywords?: readonly string[];
  /** The id of an arcade game that plays the same game alone, and whose page then offers this one. */
  readonly solo?: string;
  /** Of the rules. Default 1. */
  readonly version?: number;
  /** The fewest and the most players. */
  readonly seats: readonly [number, number];
  readonly options?: OptionsSpec;
  /** How to play, and words that cards use. */
  readonly help?: readonly { readonly name: Text; readonly text: Text }[];
  /** The catalogue: every face that a card can have, by key. */
  readonly cards?: { readonly [key: string]: Face };
  /** The zones that each player has. */
  readonly zones?: { readonly [Name in Own]: ZoneSpec };
  /** The zones in the middle of the table. */
  readonly sharedZones?: { readonly [Name in Shared]: ZoneSpec };
  /** Each starts at 0 on players and on the table. A counter that is not declared here is never sent. */
  readonly counters?: { readonly [name: string]: CounterSpec };
  readonly decks?: DeckRules;
  readonly tutorial?: {
    /** Starter decks by id, for each seat. The learner has seat 0. */
    readonly decks?: readonly string[];
    readonly steps: readonly TutorialStep[];
  };
  /** Made once, before `setup`, and kept as `table.state` for the rules to change. */
  state?(table: Dealer<Face, Own, Shared>): State;
  /** JSON: all that this viewer may know of the state. Only this is sent. A spectator has no seat. */
  scene?(table: Dealer<Face, Own, Shared, State>, seat: number | undefined): Scene;
  /** Makes and deals the cards. It may be a generator that prompts. A test that lays out its own zones skips it. */
  setup?(table: Dealer<Face, Own, Shared, State>): Rules<void> | void;
  /** The rules, from the first turn to the result. */
  play(table: Dealer<Face, Own, Shared, State>): Rules<Ranking<Face, Own>>;
  /** How a card now differs from its face, for those who see it. It must change nothing. */
  describe?(card: Card<Face>, table: Dealer<Face, Own, Shared, State>): CardState | undefined;
  /** Answers `view.prompt`, knowing only what a player in its seat would. Levels run from 1 to 5. */
  bot?(view: TableView<Scene>, random: Rng, level: number): Choice;
}

/** Returns its argument. Wrap a game in it, and the rules know the names of its zones and the fields of its cards. */
export function tableGame<
  Face extends CardFace = CardFace,
  Own extends string = never,
  Shared extends string = never,
  State = undefined,
  Scene = undefined,
>(game: TableGame<Face, Own, Shared, State, Scene>): TableGame<Face, Own, Shared, State, Scene> {
  return game;
}
