// A tournament as plain data. formats.ts and conduct.ts change it, and the store keeps what they changed.
import type { Format, PairingEnding, Phase } from '../../api/tournaments.ts';
import type { RoomSettings } from '../../room/protocol.ts';

/** What the organiser chose. */
export interface Terms {
  readonly format: Format;
  /** Of each match's room. */
  readonly settings: RoomSettings;
  /** How long it lasts, unless it is a knockout. */
  readonly minutes?: number;
  readonly waitSeconds: number;
}

export interface Entrant {
  /** From 1, in the order of joining. */
  readonly number: number;
  /** Null once they have been deleted. */
  readonly player: string | null;
  readonly name: string | null;
  readonly banned: boolean;
  /** From 1, for the highest rated, once it has started. */
  seed: number;
  /** Someone who has `withdrawn` may come back where the format allows, and someone `removed` may not. */
  status: 'in' | 'paused' | 'withdrawn' | 'removed';
}

/** One match that two entrants are to play. It is replaced, never changed. */
export interface Pairing {
  readonly id: string;
  /** Rises with each. */
  readonly number: number;
  /** Entrants' numbers, in the order of their seats. */
  readonly sides: readonly [number, number];
  /** In a knockout: its place in the bracket, counted from the first round's first. */
  readonly bout?: number;
  readonly openedAt: number;
  /** The store gives it one, unless it is settled at once. */
  readonly room?: string;
  readonly result?: Result;
}

export interface Result {
  readonly ending: PairingEnding;
  /** None for a draw, and when neither side came or stayed. */
  readonly winner?: number;
  readonly at: number;
  readonly match?: string;
}

export interface Tournament {
  readonly code: string;
  readonly title: string;
  readonly organiser?: { readonly id: string; readonly name: string | null; readonly banned: boolean };
  readonly terms: Terms;
  phase: Phase;
  endsAt?: number;
  entrants: Entrant[];
  /** In the order of their numbers. */
  pairings: readonly Pairing[];
}

/** Whether an entrant will play no more. */
export function hasLeft({ player, banned, status }: Entrant): boolean {
  return player === null || banned || status === 'withdrawn' || status === 'removed';
}

export function isDraw({ result }: Pairing): boolean {
  return result?.winner === undefined && (result?.ending === 'played' || result?.ending === 'corrected');
}

export function openPairings({ pairings }: Tournament): Pairing[] {
  return pairings.filter(({ result }) => !result);
}

export function entrantOf({ entrants }: Tournament, number: number): Entrant {
  return entrants.find((entrant) => entrant.number === number) as Entrant;
}

export function settle(tournament: Tournament, { id }: Pairing, result: Result): void {
  tournament.pairings = tournament.pairings.map((each) => (each.id === id ? { ...each, result } : each));
}

export function drop(tournament: Tournament, dropped: readonly Pairing[]): void {
  const ids = new Set(dropped.map(({ id }) => id));
  tournament.pairings = tournament.pairings.filter(({ id }) => !ids.has(id));
}

export function pair(
  tournament: Tournament,
  pairing: Pick<Pairing, 'id' | 'sides' | 'bout' | 'openedAt'>,
): void {
  const number = (tournament.pairings.at(-1)?.number ?? 0) + 1;
  tournament.pairings = [...tournament.pairings, { ...pairing, number }];
}
