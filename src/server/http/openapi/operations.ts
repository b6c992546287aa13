// Every route of an arcade. A test fails when one is missing here.
import type { z } from 'zod';
import { DECK } from '../../kinds/table-routes.ts';
import { NEW_PLAYER, PROGRESS_QUERY, RECOVERY, RENAMING } from '../players.ts';
import { KEYRING } from '../resume.ts';
import { JOINING, NEW_ROOM } from '../rooms.ts';
import { BOARD_QUERY, DAYS_QUERY, TICKET_REQUEST } from '../scores.ts';
import { SHAPES } from './shapes.ts';

export interface Operation {
  /** The name that a generated client gives it. */
  readonly id: string;
  readonly does: string;
  readonly token?: 'needed' | 'optional';
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** JSON of a shape, or a media type. With neither, the answer is 204. */
  readonly answer?: z.ZodType | string;
}

const SITE: Record<string, Operation> = {
  'GET /healthz': { id: 'getHealth', does: 'Says that the process is alive.', answer: SHAPES.Health },
  'GET /readyz': {
    id: 'getReadiness',
    does: 'Says that the process can serve: it is not stopping, and its database answers.',
    answer: SHAPES.Health,
  },
  'GET /metrics': {
    id: 'getMetrics',
    does: "This process's metrics, for Prometheus. Send the host's METRICS_TOKEN as a Bearer token.",
    answer: 'text/plain',
  },
  'GET /config.js': { id: 'getConfig', does: "The page's settings.", answer: 'text/javascript' },
  'GET /bundles/{hash}.js': {
    id: 'getBundle',
    does: "A game's module: any that this arcade has ever served.",
    answer: 'text/javascript',
  },
  'GET /assets/{file}': {
    id: 'getAsset',
    does: 'The logo, theme and other files that a host can replace.',
    answer: '*/*',
  },
  'GET /{file}': { id: 'getSiteFile', does: 'A file of the site.', answer: '*/*' },
  'GET /api/openapi.json': { id: 'getDescription', does: 'This description.', answer: 'application/json' },
};

const GAMES: Record<string, Operation> = {
  'GET /api/games': { id: 'listGames', does: 'Every game of this arcade.', answer: SHAPES.Games },
  'GET /api/tables/{game}': {
    id: 'getTable',
    does: "A table game's cards, zones and decks.",
    answer: SHAPES.Table,
  },
  'POST /api/tables/{game}/deck-check': {
    id: 'checkDeck',
    does: 'Lists what keeps a deck from being legal.',
    body: DECK,
    answer: SHAPES.DeckCheck,
  },
};

const PLAYERS: Record<string, Operation> = {
  'POST /api/players': {
    id: 'createPlayer',
    does: 'Makes a player. The name can come later.',
    body: NEW_PLAYER,
    answer: SHAPES.Credentials,
  },
  'POST /api/players/recover': {
    id: 'recoverPlayer',
    does: 'Gives another device a token, for a recovery code.',
    body: RECOVERY,
    answer: SHAPES.Credentials,
  },
  'POST /api/players/resume': {
    id: 'resumePlayer',
    does: "Says which of a browser's tokens are known, and keeps a copy of them in a cookie.",
    body: KEYRING,
    answer: SHAPES.Resumed,
  },
  'GET /api/players/me': {
    id: 'getPlayer',
    does: 'Your streak, bests, and latest runs and matches.',
    token: 'needed',
    answer: SHAPES.PlayerPage,
  },
  'PATCH /api/players/me': {
    id: 'renamePlayer',
    does: 'Changes your name.',
    token: 'needed',
    body: RENAMING,
    answer: SHAPES.Name,
  },
  'DELETE /api/players/me': {
    id: 'deletePlayer',
    does: 'Removes you and your runs for good.',
    token: 'needed',
  },
  'POST /api/players/me/recovery': {
    id: 'createRecoveryCode',
    does: 'Makes a recovery code, which replaces any earlier one.',
    token: 'needed',
    answer: SHAPES.Code,
  },
  'GET /api/players/me/progress/{game}': {
    id: 'getProgress',
    does: 'Your latest runs of a game and mode, earliest first.',
    token: 'needed',
    query: PROGRESS_QUERY,
    answer: SHAPES.Progress,
  },
  'GET /api/players/me/export': {
    id: 'exportPlayer',
    does: 'Your runs with their replays, and your matches.',
    token: 'needed',
    answer: SHAPES.PlayerExport,
  },
};

const SCORES: Record<string, Operation> = {
  'GET /api/days/today': {
    id: 'getToday',
    does: "Today's featured game.",
    token: 'optional',
    answer: SHAPES.Today,
  },
  'GET /api/days': {
    id: 'listPastDays',
    does: 'Past days on which someone played, latest first.',
    token: 'optional',
    query: DAYS_QUERY,
    answer: SHAPES.PastDays,
  },
  'POST /api/tickets': {
    id: 'createTicket',
    does: 'Gives what one run must start from.',
    token: 'needed',
    body: TICKET_REQUEST,
    answer: SHAPES.Ticket,
  },
  'POST /api/runs': {
    id: 'sendRun',
    does: 'Replays a run, keeps it and ranks it. Sending it again gives the same answer.',
    token: 'needed',
    body: SHAPES.RunRequest,
    answer: SHAPES.Receipt,
  },
  'GET /api/runs/{id}': {
    id: 'getReplay',
    does: 'The replay file of a run or a match, once it is public or to its owner.',
    token: 'optional',
    answer: SHAPES.AnyReplay,
  },
  'POST /api/runs/{id}/share': {
    id: 'shareRun',
    does: 'Lets anyone watch and race one of your runs.',
    token: 'needed',
    answer: SHAPES.Challenge,
  },
  'GET /api/boards/{game}/{board}': {
    id: 'getBoard',
    does: 'A page of the board "daily" or "open", and your own entry.',
    token: 'optional',
    query: BOARD_QUERY,
    answer: SHAPES.Board,
  },
};

const ROOMS: Record<string, Operation> = {
  'GET /api/rooms': { id: 'listRooms', does: 'The public rooms.', answer: SHAPES.Rooms },
  'POST /api/rooms': {
    id: 'createRoom',
    does: 'Makes a room, with you as its host.',
    token: 'needed',
    body: NEW_ROOM,
    answer: SHAPES.Code,
  },
  'POST /api/quick-match': {
    id: 'findQuickMatch',
    does: 'Puts you in the room where others wait for a game, or in a new one.',
    token: 'needed',
    body: NEW_ROOM,
    answer: SHAPES.Code,
  },
  'POST /api/rooms/{code}/join': {
    id: 'joinRoom',
    does: 'Admits you, and gives the reservation that a WebSocket needs.',
    token: 'needed',
    body: JOINING,
    answer: SHAPES.Reservation,
  },
};

/** By heading, and then by method and path. */
export const OPERATIONS = { Players: PLAYERS, Scores: SCORES, Rooms: ROOMS, Games: GAMES, Site: SITE };
