// What the routes say of ratings, and of a player to anyone.
import { z } from 'zod';
import { MatchSummary, PersonalBest, Rating } from './answers.ts';
import { type Infer, list, text, whole } from './fields.ts';

const name = text.nullable().describe('Null for a player who has given none.');

export const LadderEntry = Rating.pick({ rating: true, matches: true, provisional: true }).extend({
  rank: whole.describe('From 1, and never shared: a tie goes to whoever got there first.'),
  name,
  player: text.describe('The id to give GET api/players/{id}.'),
});
export type LadderEntry = Infer<typeof LadderEntry>;

export const Ladder = z.object({
  game: text,
  total: whole.describe('How many are on it.'),
  entries: list(LadderEntry),
  me: LadderEntry.optional(),
});
export type Ladder = Infer<typeof Ladder>;

export const Meetings = z.object({ wins: whole, draws: whole, losses: whole });
export type Meetings = Infer<typeof Meetings>;

export const Profile = z.object({
  id: text,
  name,
  ratings: list(Rating),
  bests: list(
    PersonalBest.pick({
      game: true,
      mode: true,
      board: true,
      day: true,
      score: true,
      ticks: true,
      rankBy: true,
      rank: true,
      players: true,
    }),
  ),
  matches: list(MatchSummary).describe('The latest that were in public rooms, or in which you played too.'),
  record: Meetings.optional().describe('Yours against them, if you have met.'),
});
export type Profile = Infer<typeof Profile>;
