import { type Context, createContext, use } from 'react';
import type { Click } from '../../../../kinds/table/commands.ts';
import type { TableGame } from '../../../../kinds/table/contract.ts';
import type { SeatClock } from '../../../../kinds/table/match/messages.ts';
import type { CardView, Place, TableView } from '../../../../kinds/table/view.ts';
import type { Flight } from './flights.ts';

/** What is known of a seat from outside the game. */
export interface SeatExtras {
  readonly color?: string;
  /** Its player has lost their connection. */
  readonly away?: boolean;
  /** With `bankFrom` on the clock of `performance.now()`. */
  readonly clock?: SeatClock;
}

/** A card to be shown large: one on the table, or only a face, as the log names it. */
export type EnlargedCard = Partial<CardView>;

/** What every part of a table reads. It changes with each move. */
export interface TableContextValue {
  readonly view: TableView;
  /** In a game with a picture, once its module has come. */
  readonly rules?: TableGame;
  readonly seats: readonly SeatExtras[];
  /** When everyone's time is up, on the clock of `performance.now()`. */
  readonly deadline?: number;
  /** The viewer has a seat in a match that goes on. */
  readonly canPlay: boolean;
  /** Strikes out a note. Only the room's host can. */
  strike?(note: string): void;
}

/** What the parts of a table can ask for. It lasts for a match, so that a card which has not changed is not drawn again. */
export interface TableActions {
  readonly game: TableView['game'];
  /** Answers the prompt. `repeated` marks the second click of a double click. */
  click(click: Click, repeated?: boolean): void;
  /** Shows a card large beside an element, until it is called with nothing. */
  zoom(target?: { readonly card: EnlargedCard; readonly beside: Element }): void;
  /** Shows a card large until that is closed. */
  inspect(card: EnlargedCard): void;
  browse(place: Place): void;
}

/** What marks out cards, besides their own views. Few moves change it. */
export interface Emphasis {
  /** Several cards are to be chosen, so each says whether it has been. */
  readonly toggles: boolean;
  /** The card that the prompt is about. */
  readonly source?: string;
  /** The card that a tutorial points at. */
  readonly hinted?: string;
}

/** What phrases are filled from. Few moves change it, so a line of the log is drawn once. */
export interface Cast {
  readonly game: TableView['game'];
  readonly players: readonly { readonly name: string; readonly color?: string }[];
}

export const EmphasisContext = createContext<Emphasis>({ toggles: false });

export const FlightsContext = createContext<readonly Flight[]>([]);

export const CastContext = createContext<Cast | undefined>(undefined);

export const TableContext = createContext<TableContextValue | undefined>(undefined);

export const ActionsContext = createContext<TableActions | undefined>(undefined);

function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (!value) throw new Error('This belongs inside a <Table>.');
  return value;
}

export function useTableActions(): TableActions {
  return useProvided(ActionsContext);
}

export function useTableContext(): TableContextValue {
  return useProvided(TableContext);
}

export function useCast(): Cast {
  return useProvided(CastContext);
}
