// What the routes answer. These give the types and the OpenAPI description; no answer is parsed as it is sent.

import { z } from 'zod';
import type { ReplayHeader } from '../engine/replay-file.ts';
import { CHAT_MODES, type HouseRules } from '../room/house-rules.ts';
import { ABILITIES, type GameInfo, type RoomListing } from '../room/protocol.ts';
import {
  day,
  type Infer,
  list,
  options,
  outlineOf,
  replayHeader,
  text,
  time,
  whole,
  words,
} from './fields.ts';
import { Replay } from './kinds/arcade.ts';
import { TableReplay } from './kinds/table.ts';
import { OwnTournaments } from './tournaments.ts';

/** A day's board, on that day's seed, or the all-time board, with a fresh seed for each ticket. */
export const BoardKind = z.enum(['daily', 'open']);
export type BoardKind = z.output<typeof BoardKind>;

const rankBy = z.enum(['score', 'ticks']).describe('A higher score is better, or winning in fewer ticks.');
export type RankBy = z.output<typeof rankBy>;

const name = text.nullable().describe('Null for a player who has given none.');
const revision = whole.optional().describe('Counts changes of the rules within one version. Absent for 0.');
const late = z.boolean().optional().describe("The run came after its day's board had closed.");
/** Which board something belongs to. */
const onBoard = { game: text, version: whole, board: BoardKind, day: day.optional(), mode: text.optional() };

export const Streak = z.object({
  current: whole.describe('Days running with a daily run. It stands until a whole day has been missed.'),
  longest: whole,
  playedToday: z.boolean(),
});
export type Streak = Infer<typeof Streak>;

export const BoardEntry = z.object({
  rank: whole.describe('From 1, and never shared: a tie goes to the earlier run.'),
  name,
  player: text.describe('The id to give GET api/players/{id}.'),
  score: z.number(),
  ticks: whole,
  runId: text,
  playedAt: time,
  watchable: z.boolean().describe('Whoever asked may watch and race it.'),
});
export type BoardEntry = Infer<typeof BoardEntry>;

export const BoardPage = z.object({
  ...onBoard,
  revision,
  rankBy,
  total: whole.describe('How many are on the board.'),
  entries: list(BoardEntry),
  me: BoardEntry.optional(),
});
export type BoardPage = Infer<typeof BoardPage>;

/** A day's featured game. Every other arcade game has a daily board too. */
const Feature = z.object({
  day,
  game: text,
  map: text
    .optional()
    .describe("The name of its map, where the schedule gives one. A ticket has the map's text."),
  music: text.optional().describe("A track's id, where the schedule gives one."),
  param: z.number().optional(),
});
export type Feature = Infer<typeof Feature>;

export const Today = Feature.extend({
  musicSeed: whole.describe("For a song that the day writes. It tells nothing of any game's seed."),
  now: time,
  endsAt: time,
  streak: Streak.optional(),
});
export type Today = Infer<typeof Today>;

/** With its featured game's board in the default mode. */
const PastDay = Feature.extend({
  rankBy,
  players: whole,
  winner: BoardEntry.optional(),
  me: BoardEntry.optional(),
});
export type PastDay = Infer<typeof PastDay>;

export const PastDays = z.object({
  days: list(PastDay),
  next: day.optional().describe('The "before" of the next page, if there is one.'),
});
export type PastDays = Infer<typeof PastDays>;

const practice = z.enum(['tries', 'past-day', 'ghost']);
export type Practice = z.output<typeof practice>;

export const Ticket = z.object({
  ticket: text,
  ...onBoard,
  seed: whole,
  mapText: text,
  opts: options.describe('All of them, as the game must be started with.'),
  bundle: text.describe('The rules that the run is checked on. Play on these.'),
  maxTicks: whole.describe('The run ends here, and counts.'),
  music: text.optional().describe("The featured game's track."),
  practice: practice.optional().describe('Why the run will not be ranked.'),
  triesLeft: whole.optional().describe('Ranked tries after this one, in a game that limits them.'),
  ghost: z.object({ runId: text, replay: Replay }).optional(),
});
export type Ticket = Infer<typeof Ticket>;

const outcome = { id: text, score: z.number(), ticks: whole, won: z.boolean().optional() };

export const RunReceipt = z.object({
  ...outcome,
  rank: whole
    .nullable()
    .describe("Of the player's best. Null for practice, a late run, or a race that they have yet to win."),
  players: whole.describe('How many are on the board; 0 for practice or a late run.'),
  best: z.boolean().describe("This run is now the player's best there."),
  late,
  streak: Streak.optional(),
});
export type RunReceipt = Infer<typeof RunReceipt>;

export const Challenge = z.object({ id: text, game: text, board: BoardKind });
export type Challenge = Infer<typeof Challenge>;

/** The last choice fits any kind of game. The others only tell more of theirs. */
export const AnyReplay = outlineOf<ReplayHeader>(
  z.union([
    Replay,
    TableReplay,
    z.looseObject({ ...replayHeader, kind: text, seats: z.array(z.looseObject({ name: text })) }),
  ]),
);

export const Credentials = z.object({ id: text, token: text, name });
export type Credentials = Infer<typeof Credentials>;

export const Resumed = z.object({
  arcade: text.describe("The arcade's id, which is its database's, and so outlasts a change of address."),
  keyring: z.object({ choices: whole, tokens: list(text), former: list(text) }),
  player: Credentials.optional(),
  others: list(Credentials),
});
export type Resumed = Infer<typeof Resumed>;

/** A solo run, without its inputs. */
export const RunSummary = z.object({
  ...outcome,
  ...onBoard,
  revision,
  ranked: z.boolean(),
  late,
  playedAt: time,
});
export type RunSummary = Infer<typeof RunSummary>;

/** A player's best ranked run in one game and mode, with their rank on the board that it was played for. */
export const PersonalBest = RunSummary.extend({ rankBy, rank: whole, players: whole });
export type PersonalBest = Infer<typeof PersonalBest>;

const ending = z.enum(['over', 'survived', 'time', 'forfeit', 'error']);

export const MatchSummary = z.object({
  id: text,
  game: text,
  playedAt: time,
  replay: text.optional().describe('The id to give GET api/runs/{id}, where the match has a replay.'),
  standings: list(
    z.object({
      seat: whole,
      name: text,
      player: text.optional().describe('Absent for a bot, and for someone banned or deleted.'),
      place: whole,
      score: z.number(),
      ending,
      me: z.boolean(),
      rating: whole.optional().describe('After the match, if it was rated.'),
      change: whole.optional(),
    }),
  ).describe('Best first.'),
});
export type MatchSummary = Infer<typeof MatchSummary>;

/** A player's standing in one game. */
export const Rating = z.object({
  game: text,
  rating: whole.describe('Everyone starts at 1500.'),
  matches: whole.describe('How many rated ones they have played.'),
  provisional: z.boolean().describe('They have played too few for it to be sure.'),
  rank: whole.optional(),
  history: list(whole).describe('After each of their latest rated matches, earliest first.'),
});
export type Rating = Infer<typeof Rating>;

const player = z.object({ id: text, name, createdAt: time });

export const PlayerPage = player.extend({
  hasRecoveryCode: z.boolean(),
  streak: Streak,
  bests: list(PersonalBest),
  ratings: list(Rating),
  runs: list(RunSummary),
  matches: list(MatchSummary),
});
export type PlayerPage = Infer<typeof PlayerPage>;

export const Progress = z.object({ rankBy, runs: list(RunSummary) });
export type Progress = Infer<typeof Progress>;

/** A report as the player who made it knows it. */
export const FiledReport = z.object({ kind: z.enum(['name', 'chat']), text, at: time });
export type FiledReport = Infer<typeof FiledReport>;

export const PlayerExport = z.object({
  format: z.literal(1),
  player,
  ratings: list(Rating),
  tournaments: OwnTournaments,
  reports: list(FiledReport),
  runs: list(RunSummary.extend({ replay: Replay })),
  matches: list(MatchSummary),
});

export const GameTitles = list(z.object({ id: text, title: words }));
export type GameTitles = Infer<typeof GameTitles>;

export const Games: z.ZodType<GameInfo[]> = z.array(
  z.looseObject({
    id: text,
    kind: text,
    can: z.array(z.enum(ABILITIES)),
    tickRate: whole.optional(),
    title: words,
    hint: words.optional(),
    family: text.optional(),
    keywords: z.array(text).optional().describe('For a search to match, and never to be shown.'),
    medals: z
      .array(z.object({ mode: text, rank: rankBy, figures: z.array(z.number()) }))
      .optional()
      .describe('For bronze, silver and gold in each mode: the least score, or the most ticks.'),
    solo: text.optional(),
    version: whole,
    bundle: text,
    hasBot: z.boolean(),
    seats: z.tuple([whole, whole]),
  }),
);

export const House: z.ZodType<HouseRules> = z.object({
  chat: z.enum(CHAT_MODES),
  publicRooms: z.boolean(),
  featured: list(text),
  notice: z.object({ text, postedAt: time }).optional(),
});

export const Rooms: z.ZodType<RoomListing[]> = z.array(
  z.object({
    code: text,
    game: text,
    host: text,
    players: whole,
    seats: whole,
    spectators: whole,
    playing: z.boolean(),
  }),
);

const WaitingGame = z.object({
  code: text,
  game: text,
  yourTurn: z.boolean().describe('It waits for you, or for no other person.'),
  rivals: list(z.object({ name: text.nullable(), awaited: z.boolean() })).describe('Those still playing.'),
  movedAt: time,
});
export type WaitingGame = Infer<typeof WaitingGame>;
export const WaitingGames = list(WaitingGame);

export const CupStandings = z.object({
  rounds: whole,
  played: list(text).describe('The ids of the games so far.'),
  over: z.boolean(),
  standings: list(z.object({ place: whole, name: text, points: whole })),
});

export const Reservation = outlineOf<object>(z.looseObject({ roomId: text, sessionId: text }));
export const Code = z.object({ code: text });
export const Name = z.object({ id: text, name: text });
export const Health = z.looseObject({ status: text });
export const Refused = z.object({ error: z.object({ code: text, message: text }) });
