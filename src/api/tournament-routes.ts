import { z } from 'zod';
import { text, whole } from './fields.ts';
import type { Route } from './route.ts';
import { NewTournament, OwnTournaments, TournamentView } from './tournaments.ts';

const params = z.object({ code: text });
/** Each change answers with the tournament as it then stands. */
const change = { params, token: 'player', answer: TournamentView } as const;
const number = z.coerce.number<number | string>().int();

export const TOURNAMENTS = {
  'POST api/tournaments': {
    id: 'createTournament',
    does: 'Makes a tournament, with you as its organiser. It does not enter you.',
    token: 'player',
    body: NewTournament,
    answer: TournamentView,
  },
  'GET api/players/me/tournaments': {
    id: 'listOwnTournaments',
    does: 'Those that you organise or have entered, latest first.',
    token: 'owner',
    answer: OwnTournaments,
  },
  'GET api/tournaments/:code': {
    id: 'getTournament',
    does: 'Its entrants, bracket and matches, and the room that you should be in.',
    params,
    token: 'optional',
    query: z.object({ entrant: number.optional().describe("Adds all of this entrant's pairings.") }),
    answer: TournamentView,
  },
  'GET api/tournaments/:code/standings.csv': {
    id: 'getStandingsFile',
    does: 'Its standings, for a spreadsheet.',
    params,
    answer: 'text/csv',
  },
  'POST api/tournaments/:code/join': {
    ...change,
    id: 'joinTournament',
    does: 'Enters you, or brings you back. A knockout takes nobody once it has started.',
    body: z.object({
      paused: z.boolean().optional().describe('In an arena: you sit out until you join again.'),
    }),
  },
  'DELETE api/tournaments/:code/entrants/:number': {
    ...change,
    id: 'withdrawEntrant',
    does: 'Withdraws you. The organiser can remove anyone, for good.',
    params: params.extend({ number }),
  },
  'POST api/tournaments/:code/start': {
    ...change,
    id: 'startTournament',
    does: 'For the organiser: starts it.',
  },
  'POST api/tournaments/:code/end': {
    ...change,
    id: 'endTournament',
    does: 'For the organiser: ends it now. Matches in play do not count.',
  },
  'POST api/tournaments/:code/pairings': {
    ...change,
    id: 'openPairing',
    does: 'In a league: opens the room for your match with another entrant.',
    body: z.object({ opponent: whole }),
  },
  'PATCH api/tournaments/:code/pairings/:id': {
    ...change,
    id: 'correctPairing',
    does: 'For the organiser: sets a result. In a knockout, the matches that followed from the old one are dropped.',
    params: params.extend({ id: text }),
    body: z.object({ winner: whole.nullable().describe("An entrant's number, or null for a draw.") }),
  },
  'DELETE api/tournaments/:code/pairings/:id': {
    ...change,
    id: 'dropPairing',
    does: 'For the organiser: strikes a match out, so that it can be played again.',
    params: params.extend({ id: text }),
  },
} satisfies Record<string, Route>;
