import { z } from 'zod';
import * as admin from './admin.ts';
import { list, text } from './fields.ts';
import type { Route } from './route.ts';

const id = z.object({ id: text.regex(/^[\w-]+$/, 'it must be an id') });
const code = z.object({ code: text });

/** Each needs an admin, but for the first, which makes one. */
export const ADMIN = {
  'POST api/admin/session': {
    id: 'signInAdmin',
    does: 'Spends the key of a link from `coinop admin link`, and sets the cookie of a session.',
    body: z.object({ key: text }),
  },
  'GET api/admin/session': { id: 'getAdmin', does: 'Who you are signed in as.', answer: admin.AdminView },
  'DELETE api/admin/session': { id: 'signOutAdmin', does: 'Ends your session.' },
  'GET api/admin/rooms': {
    id: 'listAllRooms',
    does: 'The open rooms of every process, private ones too.',
    query: z.object({ code: text.optional().describe('The start of a code.') }),
    answer: admin.AdminRooms,
  },
  'DELETE api/admin/rooms/:code': {
    id: 'closeRoom',
    does: 'Closes a room for good. A match in play does not count.',
    params: code,
  },
  'GET api/admin/players': {
    id: 'findPlayers',
    does: 'Players by part of a name, an id or a link to a replay. With none: the latest, the banned, and refused names.',
    query: z.object({ find: text.optional() }),
    answer: list(admin.AdminPlayer),
  },
  'GET api/admin/players/:id': {
    id: 'inspectPlayer',
    does: 'A player, and their latest runs.',
    params: id,
    answer: admin.AdminPlayerPage,
  },
  'PATCH api/admin/players/:id': {
    id: 'moderatePlayer',
    does: 'Replaces a name, bans or lifts a ban.',
    params: id,
    body: z.object({ name: text, banned: z.boolean() }).partial(),
  },
  'DELETE api/admin/runs/:id': {
    id: 'removeRun',
    does: 'Removes a run and its replay for good.',
    params: id,
  },
  'GET api/admin/tournaments': {
    id: 'listAllTournaments',
    does: 'Those that have yet to end, and the latest.',
    answer: list(admin.AdminTournament),
  },
  'POST api/admin/tournaments/:code/end': { id: 'stopTournament', does: 'Ends one now.', params: code },
  'DELETE api/admin/tournaments/:code': {
    id: 'removeTournament',
    does: 'Removes one for good.',
    params: code,
  },
  'GET api/admin/reports': { id: 'listReports', does: 'The reports that wait.', answer: list(admin.Report) },
  'DELETE api/admin/reports/:id': { id: 'dismissReport', does: 'Closes a report.', params: id },
  'GET api/admin/load': {
    id: 'getLoad',
    does: 'The peaks of players and load, for the whole cluster.',
    query: z.object({ hours: z.coerce.number<number>().int().min(1).max(168).default(1) }),
    answer: admin.Load,
  },
  'GET api/admin/settings': {
    id: 'getAdminSettings',
    does: 'Chat, public rooms, the notice and the games.',
    answer: admin.AdminSettings,
  },
  'PATCH api/admin/settings': {
    id: 'changeAdminSettings',
    does: 'Changes chat, public rooms or the notice.',
    body: admin.SettingsChange,
  },
  'PATCH api/admin/games/:id': {
    id: 'changeGame',
    does: 'Shows, hides or features a game.',
    params: id,
    body: z.object({ shown: z.boolean(), featured: z.boolean() }).partial(),
  },
  'POST api/admin/backup': {
    id: 'makeBackup',
    does: 'Makes a backup, and sends it.',
    answer: 'application/vnd.sqlite3',
  },
  'GET api/admin/deliveries': {
    id: 'listDeliveries',
    does: "How each webhook's deliveries of the last week stand.",
    answer: list(admin.Deliveries),
  },
  'GET api/admin/log': {
    id: 'getAdminLog',
    does: 'What admins did, latest first.',
    query: z.object({ before: id.shape.id.optional().describe("An entry's id.") }),
    answer: z.object({ entries: list(admin.LogEntry), next: text.optional() }),
  },
} satisfies Record<string, Route>;
