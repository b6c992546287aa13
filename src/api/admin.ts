// What the routes of the admin page answer.
import { z } from 'zod';
import { CHAT_MODES } from '../room/house-rules.ts';
import { FiledReport, RunSummary } from './answers.ts';
import { type Infer, list, text, time, whole, words } from './fields.ts';

const player = z.object({ id: text, name: text.nullable() });

export const AdminView = z.object({
  via: z.enum(['link', 'identity', 'command']),
  name: text.describe("A link's label, or the name of an identity's player."),
});
export type AdminView = Infer<typeof AdminView>;

export const AdminRooms = z.object({
  total: whole,
  rooms: list(
    z.object({
      code: text,
      game: text,
      public: z.boolean(),
      playing: z.boolean(),
      tournament: text.optional(),
      process: text.describe('The public address of its process, in a cluster.'),
      people: list(z.object({ id: text, name: text, watching: z.boolean() })),
      bots: whole,
    }),
  ),
});
export type AdminRooms = Infer<typeof AdminRooms>;

export const AdminPlayer = player.extend({
  createdAt: time,
  banned: z.boolean(),
  refused: z.boolean().describe('Their name has a refused word.'),
});
export type AdminPlayer = Infer<typeof AdminPlayer>;

export const AdminPlayerPage = AdminPlayer.extend({ runs: list(RunSummary) });
export type AdminPlayerPage = Infer<typeof AdminPlayerPage>;

export const AdminTournament = z.object({
  code: text,
  title: text,
  game: text,
  phase: z.enum(['open', 'running', 'ended']),
  createdAt: time,
  entrants: whole,
  organiser: player.optional(),
});
export type AdminTournament = Infer<typeof AdminTournament>;

export const Report = FiledReport.extend({
  id: text,
  count: whole.describe('How many players have reported it.'),
  player: player.extend({ banned: z.boolean() }),
});
export type Report = Infer<typeof Report>;

const LoadSample = z.object({
  at: time,
  players: whole.describe('Connected to a room.'),
  rooms: whole,
  busy: whole.describe("The per cent of its time that the busiest process's main thread was at work."),
  megabytes: whole,
});
export type LoadSample = Infer<typeof LoadSample>;
export type LoadFigures = Omit<LoadSample, 'at'>;

export const Load = z.object({ now: time, stepMs: whole, samples: list(LoadSample) });
export type Load = Infer<typeof Load>;

const switches = z.object({ chat: z.enum(CHAT_MODES), publicRooms: z.boolean() });

export const AdminSettings = switches.extend({
  notice: text,
  allowed: switches.describe("The most that the arcade's own settings allow."),
  refusedWords: whole.describe('How many there are.'),
  games: list(
    z.object({
      id: text,
      title: words,
      allowed: z.boolean().describe('Neither `only` nor `except` leaves it out.'),
      shown: z.boolean(),
      featured: z.boolean(),
    }),
  ),
});
export type AdminSettings = Infer<typeof AdminSettings>;

export const SettingsChange = switches.extend({ notice: text.describe('Empty for none.') }).partial();

export const Deliveries = z.object({
  name: text.describe('Such as "webhooks.0". An address may be a secret, so none is given.'),
  waiting: whole,
  delivered: whole,
  undelivered: whole,
  latest: list(
    z.object({
      id: text,
      type: text,
      madeAt: time,
      attempts: whole,
      dueAt: time.nullable(),
      outcome: text.nullable(),
    }),
  ),
});
export type Deliveries = Infer<typeof Deliveries>;

const AdminAction = z.enum([
  'make-link',
  'sign-in',
  'sign-out',
  'sign-out-all',
  'close-room',
  'rename',
  'ban',
  'unban',
  'remove-run',
  'end-tournament',
  'remove-tournament',
  'dismiss-report',
  'show-game',
  'hide-game',
  'feature-game',
  'unfeature-game',
  'set-chat',
  'set-public-rooms',
  'post-notice',
  'clear-notice',
  'backup',
  'restore',
  'copy',
]);
export type AdminAction = z.output<typeof AdminAction>;

export const LogEntry = z.object({
  id: text,
  at: time,
  admin: AdminView,
  action: AdminAction,
  subject: text.describe('A code, an id or a value, or empty.'),
  player: player.optional().describe('Absent too once they are deleted.'),
});
export type LogEntry = Infer<typeof LogEntry>;
