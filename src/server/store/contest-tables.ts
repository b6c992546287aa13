import type { Phase } from '../../api/tournaments.ts';
import type { Entrant } from '../tournaments/tournament.ts';

/** The tables of ratings and tournaments. They hold no names: those are looked up in `players`. */
export interface ContestTables {
  ratings: {
    player_id: string;
    game: string;
    mu: number;
    sigma: number;
    matches: number;
    /** Where it stands on its ladder, which it leaves during a ban. */
    sort_key: string;
    /** The latest ratings as they were shown, as a JSON list. */
    history: string;
  };
  tournaments: {
    code: string;
    organiser_id: string | null;
    title: string;
    /** `Terms`, as JSON. */
    terms: string;
    phase: Phase;
    created_at: number;
    ends_at: number | null;
    /** When time alone may next change it. */
    due_at: number | null;
    /** Rises whenever its pairings change. */
    revision: number;
  };
  entrants: {
    tournament: string;
    number: number;
    player_id: string | null;
    seed: number;
    status: Entrant['status'];
  };
  pairings: {
    id: string;
    tournament: string;
    number: number;
    /** 1 until it is settled. */
    open: number;
    /** A `Pairing`, as JSON. */
    state: string;
  };
}
