// The routes' answers as schemas. Each is typed by what it describes, so the compiler notices when the two part.
import { z } from 'zod';
import type * as Api from '../../../api/answers.ts';
import type { GameInfo, RoomListing } from '../../../room/protocol.ts';

const text = z.string();
const whole = z.int();
const toggle = z.boolean();
const day = z.string().meta({ format: 'date' });
const time = z.int().describe('Milliseconds since 1970.');
const words = z.union([text, z.object({ en: text }).catchall(text)]).describe('Text, or one per language.');
const board = z.enum(['daily', 'open']);
const rankBy = z.enum(['score', 'ticks']);
const options = z.record(text, z.unknown());
const name = text.nullable();

const held = (value: z.ZodType): z.ZodType => z.array(z.tuple([value, z.int().min(1)]));
const inputLog = {
  masks: held(z.int().min(0).max(65_535)).describe(
    'Pairs of a mask of buttons and the ticks that it is held.',
  ),
  axes: held(z.array(whole).max(4)).optional(),
};

const rules = { format: z.literal(1), game: text, version: whole, bundle: text, opts: options };

const TableReplay = z.looseObject({
  ...rules,
  kind: z.literal('table'),
  seed: text,
  seats: z.array(z.looseObject({ name: text, place: whole.optional(), ending: text.optional() })),
  journal: z.array(z.unknown()),
});

const Replay = z.looseObject({
  ...rules,
  seed: z.number(),
  mapText: text,
  seats: z.array(
    z.looseObject({
      name: text,
      ...inputLog,
      result: z.object({ score: z.number(), over: toggle, ticks: whole, won: toggle.optional() }),
    }),
  ),
});

const Game: z.ZodType<GameInfo> = z.looseObject({
  id: text,
  kind: text,
  can: z.array(z.enum(['solo', 'boards', 'video', 'wait'])),
  tickRate: whole.optional(),
  title: words,
  hint: words.optional(),
  family: text.optional(),
  version: whole,
  bundle: text,
  hasBot: toggle,
  seats: z.tuple([whole, whole]),
});

const Room: z.ZodType<RoomListing> = z.object({
  code: text,
  game: text,
  host: text,
  players: whole,
  seats: whole,
  spectators: whole,
  playing: toggle,
});

const Streak: z.ZodType<Api.Streak> = z.object({ current: whole, longest: whole, playedToday: toggle });

const BoardEntry: z.ZodType<Api.BoardEntry> = z.object({
  rank: whole,
  name,
  score: z.number(),
  ticks: whole,
  runId: text,
  playedAt: time,
  watchable: toggle,
});

const revision = whole.optional().describe('Counts changes of the rules within one version. Absent for 0.');
const late = toggle.optional().describe("The run came after its day's board had closed.");

const Board: z.ZodType<Api.BoardPage> = z.object({
  game: text,
  board,
  version: whole,
  revision,
  mode: text.optional(),
  day: day.optional(),
  rankBy,
  total: whole,
  entries: z.array(BoardEntry),
  me: BoardEntry.optional(),
});

const feature = {
  day,
  game: text,
  map: text.optional(),
  music: text.optional(),
  param: z.number().optional(),
};

const Today: z.ZodType<Api.Today> = z.object({
  ...feature,
  musicSeed: whole,
  now: time,
  endsAt: time,
  streak: Streak.optional(),
});

const PastDays: z.ZodType<Api.PastDays> = z.object({
  days: z.array(
    z.object({
      ...feature,
      rankBy,
      players: whole,
      winner: BoardEntry.optional(),
      me: BoardEntry.optional(),
    }),
  ),
  next: day.optional(),
});

const Ticket: z.ZodType<Omit<Api.Ticket, 'opts' | 'ghost'>> = z.object({
  ticket: text,
  seed: whole,
  mapText: text,
  opts: options,
  game: text,
  version: whole,
  bundle: text,
  maxTicks: whole,
  board,
  day: day.optional(),
  mode: text.optional(),
  music: text.optional(),
  practice: z.enum(['tries', 'past-day', 'ghost']).optional().describe('Why the run will not be ranked.'),
  triesLeft: whole.optional(),
  ghost: z.object({ runId: text, replay: Replay }).optional(),
});

const outcome = { id: text, score: z.number(), ticks: whole, won: toggle.optional() };

const Receipt: z.ZodType<Api.RunReceipt> = z.object({
  ...outcome,
  rank: whole.nullable(),
  players: whole,
  best: toggle,
  late,
  streak: Streak.optional(),
});

const Run = z.object({
  ...outcome,
  game: text,
  version: whole,
  revision,
  board,
  day: day.optional(),
  mode: text.optional(),
  ranked: toggle,
  late,
  playedAt: time,
});

const Match: z.ZodType<Api.MatchSummary> = z.object({
  id: text,
  game: text,
  playedAt: time,
  replay: text.optional(),
  standings: z.array(
    z.object({
      name: text,
      place: whole,
      score: z.number(),
      ending: z.enum(['over', 'survived', 'time', 'forfeit', 'error']),
      me: toggle,
    }),
  ),
});

const player = { id: text, name, createdAt: time };

const PlayerPage: z.ZodType<Api.PlayerPage> = z.object({
  ...player,
  hasRecoveryCode: toggle,
  streak: Streak,
  bests: z.array(Run.extend({ rankBy, rank: whole, players: whole })),
  runs: z.array(Run),
  matches: z.array(Match),
});

const Credentials: z.ZodType<Api.Credentials> = z.object({ id: text, token: text, name });

const Resumed: z.ZodType<Api.Resumed> = z.object({
  arcade: text,
  keyring: z.object({ choices: whole, tokens: z.array(text), former: z.array(text) }),
  player: Credentials.optional(),
  others: z.array(Credentials),
});

/** By the names that the description gives them. */
export const SHAPES = {
  AnyReplay: z.union([Replay, TableReplay]),
  Board,
  BoardEntry,
  Challenge: z.object({ id: text, game: text, board }) satisfies z.ZodType<Api.Challenge>,
  Code: z.object({ code: text }),
  Credentials,
  DeckCheck: z.object({ problems: z.array(z.looseObject({ message: words })) }),
  Error: z.object({ error: z.object({ code: text, message: text }) }),
  Games: z.array(Game),
  Health: z.looseObject({ status: text }),
  Match,
  Name: z.object({ id: text, name: text }),
  PastDays,
  PlayerExport: z.object({
    format: z.literal(1),
    player: z.object(player),
    runs: z.array(Run.extend({ replay: Replay })),
    matches: z.array(Match),
  }),
  PlayerPage,
  Progress: z.object({ rankBy, runs: z.array(Run) }) satisfies z.ZodType<Api.Progress>,
  Receipt,
  Replay,
  Reservation: z.looseObject({ roomId: text, sessionId: text }),
  Resumed,
  Rooms: z.array(Room),
  Run,
  RunRequest: z.object({
    ticket: text,
    ...inputLog,
    score: z.number().optional().describe('Never believed: a run that gives another is refused.'),
  }),
  Streak,
  Table: z.looseObject({ id: text, title: words, seats: z.tuple([whole, whole]), faces: options }),
  TableReplay,
  Ticket,
  Today,
};
