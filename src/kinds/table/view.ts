// What a viewer is sent. It is plain JSON, and all that a page needs to draw any table game.
import type { OptionsSpec } from '../../engine/options.ts';
import type { Text } from '../../engine/text.ts';
import type { CardFace, Corners, CounterSpec, Deck, ZoneSpec } from './contract.ts';

/** A seat, someone who watches, or every card shown, which is only for a match that has ended. */
export type Viewer = number | 'spectator' | 'all';

/** The part of a game that never changes and is no secret. */
export interface TableInfo {
  readonly id: string;
  readonly title: Text;
  readonly hint?: Text;
  readonly seats: readonly [number, number];
  readonly options: OptionsSpec;
  readonly help: readonly { readonly name: Text; readonly text: Text }[];
  readonly faces: { readonly [key: string]: CardFace };
  /** Those that each player has, in the order to draw them. */
  readonly zones: { readonly [name: string]: ZoneSpec };
  readonly sharedZones: { readonly [name: string]: ZoneSpec };
  readonly counters: { readonly [name: string]: CounterSpec };
  /** Only where players bring decks. */
  readonly decks?: {
    readonly help?: Text;
    readonly starters: readonly {
      readonly id: string;
      readonly title: Text;
      readonly hint?: Text;
      readonly deck: Deck;
    }[];
  };
  readonly hasTutorial: boolean;
  /** It has a picture, which its own bundle draws. */
  readonly hasPicture: boolean;
  /** It is for two, with a picture, and so has draws, offers and clocks that lose. */
  readonly isDuel: boolean;
}

/** What fills a slot: a number, words, a player's name, or a card's name, which is null when it is hidden. */
export type PhraseValue =
  number | { readonly text: Text } | { readonly seat: number } | { readonly face: string | null };

/** Text with `{slots}`. `phraseParts` and `phraseText` put it into a language. */
export interface Phrase {
  readonly text: Text;
  readonly values?: { readonly [slot: string]: PhraseValue };
}

export interface CardView {
  /**
   * What `cardClicked` quotes. A card keeps its id for as long as this viewer sees its face, and gets a new one when
   * it is seen again. A face-down card's id names only its position.
   */
  readonly id: string;
  /** Its key in `game.faces`. Absent when it is face down. */
  readonly face?: string;
  readonly selectable: boolean;
  readonly selected: boolean;
  /** Shown on a selected card: its place in an ordered selection, from 1, or its part of a shared amount. */
  readonly tally?: number;
  readonly turned?: boolean;
  /** Those that are not 0. */
  readonly counters?: { readonly [name: string]: number };
  /** Figures that replace those of its face. */
  readonly corners?: Corners;
  /** Short words for what holds now, such as keywords. */
  readonly badges?: readonly Text[];
  readonly attached?: readonly CardView[];
}

export interface PileView {
  readonly count: number;
  /** Bottom first. A `'pile'` leaves out its face-down cards, other than the top one and any that can be clicked. */
  readonly cards: readonly CardView[];
}

export interface PlayerView {
  readonly seat: number;
  readonly name: string;
  readonly cardPiles: { readonly [zone: string]: PileView };
  readonly counters: { readonly [name: string]: number };
  /** The table is waiting for this player. */
  readonly waiting: boolean;
  /** Has conceded. */
  readonly out: boolean;
  /** From 1, once the match is over. Seats can share a place. */
  readonly place?: number;
}

/**
 * A `'move'` is answered with one of its `moves`, a `'write'` with text, and the rest by clicking selectable cards and pressing `buttons`.
 * `'list'` has many buttons, best drawn as a list; `'look'` brings its own `cards`; `'number'` sends a `value` with its button.
 */
export type PromptKind =
  | 'action'
  | 'select'
  | 'look'
  | 'share'
  | 'buttons'
  | 'list'
  | 'order'
  | 'number'
  | 'confirm'
  | 'consent'
  | 'move'
  | 'write';

export interface ButtonView {
  readonly id: string;
  readonly label: Text;
  readonly disabled?: boolean;
  /** The place already given to this item of an `'order'` prompt, from 1. */
  readonly tally?: number;
}

export interface PromptView {
  /** What a command quotes. It changes with every accepted click, so a double click acts once. */
  readonly id: number;
  readonly kind: PromptKind;
  readonly topic?: string;
  readonly text: Phrase;
  readonly buttons: readonly ButtonView[];
  /** The range of a number, of how many cards to select or characters to write, or (both the same) the amount to share. */
  readonly least?: number;
  readonly most?: number;
  /** How many cards are selected, or how much is shared, so far. */
  readonly chosen?: number;
  /** The cards being looked at. */
  readonly cards?: readonly CardView[];
  /** The legal moves, each a list of spots. */
  readonly moves?: readonly (readonly string[])[];
  /** The id of the card that is asking. */
  readonly source?: string;
}

/** A zone: a player's, or with no seat a shared one. */
export interface Place {
  readonly zone: string;
  readonly seat?: number;
}

/** Something to animate or to sound. It names a card only if the viewer saw its face. */
export type TableEvent =
  | {
      readonly type: 'move';
      readonly from: Place;
      readonly to: Place;
      readonly card?: string;
      readonly face?: string;
    }
  | { readonly type: 'shuffle'; readonly at: Place }
  | { readonly type: 'reveal'; readonly at: Place; readonly face: string }
  | {
      readonly type: 'effect';
      readonly sound?: string;
      /** Card ids. Either card may since have moved. */
      readonly from?: string;
      readonly on?: string;
      readonly amount?: number;
    };

export interface NoteView {
  readonly id: string;
  /** Absent once it has been struck out. */
  readonly text?: Text;
  readonly caption?: Phrase;
}

/** What one seat of a duel has put to the other. The `reply` command quotes its `id`. */
export interface OfferView {
  readonly id: number;
  readonly seat: number;
  readonly what: 'draw' | 'undo';
}

/** Everything that one viewer knows. */
export interface TableView<Scene = unknown> {
  readonly game: TableInfo;
  /** The viewer's seat, if any. */
  readonly seat?: number;
  readonly players: readonly PlayerView[];
  /** The shared zones and counters. */
  readonly cardPiles: { readonly [zone: string]: PileView };
  readonly counters: { readonly [name: string]: number };
  /** Words for the middle of the table. */
  readonly announcement?: Phrase;
  /** What the game's `scene` gave for this viewer. */
  readonly scene: Scene;
  /** The spots of the last move, if this viewer saw it. */
  readonly lastMove?: readonly string[];
  /** What has been posted. The `strike` command quotes `posting`, which counts the times. */
  readonly notes?: readonly NoteView[];
  readonly posting?: number;
  readonly offer?: OfferView;
  /** In a duel: the viewer can offer a draw. */
  readonly mayOfferDraw?: boolean;
  /** In a game with no cards: a number of this seat's own, from which its bot's chance starts. */
  readonly salt?: number;
  readonly prompt?: PromptView;
  /** Present when the viewer has a move to take back. The `undo` command quotes its `id`. */
  readonly undo?: { readonly id: number; readonly needsConsent: boolean };
  /** The seat whose request for an undo is being considered. */
  readonly undoAskedBy?: number;
  /** The guided game's lesson, with the id of a card or a button to point at. */
  readonly hint?: { readonly text: Text; readonly card?: string; readonly button?: string };
  /** Oldest first. It only grows, except on an undo. */
  readonly log: readonly Phrase[];
  /** Rises whenever `events` is a new batch: play them then, and not on a first view. */
  readonly beat: number;
  readonly events: readonly TableEvent[];
  readonly over: boolean;
}
