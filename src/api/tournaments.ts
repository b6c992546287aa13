// What the routes of tournaments take and answer.
import { z } from 'zod';
import { type Infer, list, options, text, time, whole } from './fields.ts';

const MINUTES_IN_90_DAYS = 90 * 24 * 60;

const format = z.enum(['knockout', 'arena', 'league']);
export type Format = z.output<typeof format>;
const phase = z.enum(['open', 'running', 'ended']);
export type Phase = z.output<typeof phase>;
const entrant = whole.describe("An entrant's number.");

export const NewTournament = z.object({
  game: text,
  format,
  title: text.optional(),
  minutes: whole
    .min(1)
    .max(MINUTES_IN_90_DAYS)
    .optional()
    .describe('How long an arena or a league lasts from its start. Default: 30 minutes, or 7 days.'),
  waitSeconds: whole.min(5).max(600).default(120).describe('How long a match waits for a player to come.'),
  options: options.optional().describe("The game's room options."),
  kindSettings: options.optional().describe('Such as "minutes" or "clock". Default: those of a quick match.'),
});
export type NewTournament = Infer<typeof NewTournament>;

const pairingEnding = z.enum(['played', 'no-show', 'withdrawn', 'corrected']);
export type PairingEnding = z.output<typeof pairingEnding>;

export const PairingView = z.object({
  id: text,
  sides: list(entrant),
  room: text.optional().describe('Until it is settled: where it is played, and watched.'),
  ending: pairingEnding.optional().describe('Absent until it is settled.'),
  winner: entrant.optional().describe('Absent for a draw, and when neither came.'),
  match: text.optional().describe('The id to give GET api/matches/{id} and GET api/runs/{id}.'),
});
export type PairingView = Infer<typeof PairingView>;

export const EntrantView = z.object({
  number: entrant,
  rank: whole.describe('From 1. Entrants can share one.'),
  name: text.nullable().describe('Null for someone banned or deleted.'),
  player: text.optional(),
  status: z.enum(['in', 'paused', 'out', 'withdrawn']),
  points: whole,
  wins: whole,
  draws: whole,
  losses: whole,
});
export type EntrantView = Infer<typeof EntrantView>;

export const BoutView = z.object({
  sides: list(z.union([entrant, z.enum(['nobody', 'unknown'])])),
  winner: entrant.optional(),
  pairings: list(PairingView).describe('More than one after a draw.'),
});
export type BoutView = Infer<typeof BoutView>;

const summary = z.object({ code: text, title: text, game: text, format, phase });

export const TournamentView = summary.extend({
  organiser: text.nullable().describe('Their name.'),
  minutes: whole.optional(),
  waitSeconds: whole,
  endsAt: time.optional(),
  now: time,
  entrants: list(EntrantView).describe('Best first.'),
  champions: list(entrant).describe('Empty until it has ended. A knockout has at most one.'),
  rounds: list(list(BoutView)).optional().describe("A knockout's bracket, once it has started."),
  pairings: list(PairingView).describe(
    'Latest first: those in play, the last 50 settled, and all of your own.',
  ),
  me: z.object({
    organiser: z.boolean(),
    entrant: entrant.optional(),
    room: text.optional().describe('Where you should be now.'),
  }),
});
export type TournamentView = Infer<typeof TournamentView>;

export const OwnTournaments = list(summary.extend({ organiser: z.boolean(), entered: z.boolean() }));
export type OwnTournament = z.output<typeof OwnTournaments>[number];
