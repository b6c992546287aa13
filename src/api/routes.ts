// Every route of an arcade, by its method and its path under the base path. docs/hosts/api.md has the rules behind them.

import { z } from 'zod';
import { ADMIN } from './admin-routes.ts';
import * as answers from './answers.ts';
import { text, whole } from './fields.ts';
import { DeckCheck, DeckRequest, Table } from './kinds/table.ts';
import { Ladder, Profile } from './ratings.ts';
import * as requests from './requests.ts';
import type { Route } from './route.ts';
import { TOURNAMENTS } from './tournament-routes.ts';

const SITE = {
  'GET healthz': {
    id: 'getHealth',
    open: true,
    does: 'Says that the process is alive.',
    answer: answers.Health,
  },
  'GET readyz': {
    id: 'getReadiness',
    open: true,
    does: 'Says that the process can serve: it is not stopping, and its database answers.',
    answer: answers.Health,
  },
  'GET metrics': {
    id: 'getMetrics',
    open: 'metrics',
    does: "This process's metrics, for Prometheus. Send the host's METRICS_TOKEN as a Bearer token.",
    answer: 'text/plain',
  },
  'GET config.js': { id: 'getConfig', does: "The page's settings.", answer: 'text/javascript' },
  'GET bundles/:hash(^[0-9a-f]+).js': {
    id: 'getBundle',
    does: "A game's module: any that this arcade has ever served.",
    params: z.object({ hash: text }),
    answer: 'text/javascript',
  },
  'GET manifest.webmanifest': {
    id: 'getManifest',
    does: 'What a phone installs the site by.',
    answer: 'application/manifest+json',
  },
  'GET previews/:game.png': {
    id: 'getPreview',
    does: 'The picture that a chat app shows for a link to a game.',
    params: z.object({ game: text }),
    answer: 'image/png',
  },
  'GET api/house-rules': {
    id: 'getHouseRules',
    does: "The host's notice, the featured games, and what is allowed of chat and public rooms.",
    answer: answers.House,
  },
  'GET api/openapi.json': { id: 'getDescription', does: 'This description.', answer: 'application/json' },
} satisfies Record<string, Route>;

/** Each is there only with its setting. */
const DOOR = {
  'POST enter': {
    id: 'enter',
    does: "Takes the arcade's password, and sets the cookie that every other route then needs.",
    open: true,
    body: z.object({ password: text }),
  },
  'POST sign-in': {
    id: 'beginSignIn',
    does: "Gives the address at the host's provider that a page goes to.",
    open: true,
    body: z.object({ page: z.url({ protocol: /^https?$/ }).max(1000) }),
    answer: z.object({ url: text }),
  },
  'GET signed-in': {
    id: 'finishSignIn',
    does: 'Where the provider sends a browser back to. It redirects to the page.',
    open: true,
  },
  'POST sign-out': { id: 'signOut', does: 'Takes the cookie of a sign-in away.', open: true },
} satisfies Record<string, Route>;

const GAMES = {
  'GET api/games': { id: 'listGames', does: 'Every game of this arcade.', answer: answers.Games },
  'GET api/games/titles': {
    id: 'listGameTitles',
    does: 'The title of each game, with those that an admin has hidden.',
    answer: answers.GameTitles,
  },
  'GET api/tables/:game': {
    id: 'getTable',
    does: "A table game's cards, zones and decks.",
    params: z.object({ game: text }),
    answer: Table,
  },
  'POST api/tables/:game/deck-check': {
    id: 'checkDeck',
    does: 'Lists what keeps a deck from being legal.',
    params: z.object({ game: text }),
    body: DeckRequest,
    answer: DeckCheck,
  },
} satisfies Record<string, Route>;

const PLAYERS = {
  'POST api/players': {
    id: 'createPlayer',
    does: 'Makes a player. The name can come later.',
    body: requests.NewPlayer,
    answer: answers.Credentials,
  },
  'POST api/players/recover': {
    id: 'recoverPlayer',
    does: 'Gives another device a token, for a recovery code.',
    body: z.object({ code: text }),
    answer: answers.Credentials,
  },
  'POST api/players/resume': {
    id: 'resumePlayer',
    does: "Says which of a browser's tokens are known, and keeps a copy of them in a cookie.",
    body: requests.ResumeRequest,
    answer: answers.Resumed,
  },
  'GET api/players/me': {
    id: 'getPlayer',
    does: 'Your streak, bests, and latest runs and matches.',
    token: 'owner',
    answer: answers.PlayerPage,
  },
  'PATCH api/players/me': {
    id: 'renamePlayer',
    does: 'Changes your name.',
    token: 'player',
    body: z.object({ name: text }),
    answer: answers.Name,
  },
  'DELETE api/players/me': {
    id: 'deletePlayer',
    does: 'Removes you and your runs for good.',
    token: 'owner',
  },
  'POST api/players/me/recovery': {
    id: 'createRecoveryCode',
    does: 'Makes a recovery code, which replaces any earlier one.',
    token: 'player',
    answer: answers.Code,
  },
  'GET api/players/me/progress/:game': {
    id: 'getProgress',
    does: 'Your latest runs of a game and mode, earliest first.',
    params: z.object({ game: text }),
    token: 'owner',
    query: z.object({ mode: text.optional() }),
    answer: answers.Progress,
  },
  'POST api/players/:id/reports': {
    id: 'reportName',
    does: "Reports a player's name to the arcade's admins.",
    params: z.object({ id: text }),
    token: 'player',
  },
  'GET api/players/me/export': {
    id: 'exportPlayer',
    does: 'Your runs with their replays, and your matches.',
    token: 'owner',
    answer: answers.PlayerExport,
  },
} satisfies Record<string, Route>;

const SCORES = {
  'GET api/days/today': {
    id: 'getToday',
    does: "Today's featured game.",
    token: 'optional',
    answer: answers.Today,
  },
  'GET api/days': {
    id: 'listPastDays',
    does: 'Past days on which someone played, latest first.',
    token: 'optional',
    query: requests.DaysQuery,
    answer: answers.PastDays,
  },
  'POST api/tickets': {
    id: 'createTicket',
    does: 'Gives what one run must start from.',
    token: 'player',
    body: requests.TicketRequest,
    answer: answers.Ticket,
  },
  'POST api/runs': {
    id: 'sendRun',
    does: 'Replays a run, keeps it and ranks it. Sending it again gives the same answer.',
    token: 'player',
    body: requests.RunRequest,
    answer: answers.RunReceipt,
  },
  'GET api/runs/:id': {
    id: 'getReplay',
    does: 'The replay file of a run or a match, once it is public or to its owner.',
    params: z.object({ id: text }),
    token: 'optional',
    answer: answers.AnyReplay,
  },
  'POST api/runs/:id/share': {
    id: 'shareRun',
    does: 'Lets anyone watch and race one of your runs.',
    params: z.object({ id: text }),
    token: 'player',
    answer: answers.Challenge,
  },
  'GET api/boards/:game/:board': {
    id: 'getBoard',
    does: 'A page of the board "daily" or "open", and your own entry.',
    params: z.object({ game: text, board: text.pipe(answers.BoardKind) }),
    token: 'optional',
    query: requests.BoardQuery,
    answer: answers.BoardPage,
  },
} satisfies Record<string, Route>;

const ROOMS = {
  'GET api/rooms': { id: 'listRooms', does: 'The public rooms.', answer: answers.Rooms },
  'GET api/players/me/games': {
    id: 'listWaitingGames',
    does: 'Your unfinished games that have no clocks, with those where it is your turn first.',
    token: 'player',
    answer: answers.WaitingGames,
  },
  'POST api/rooms': {
    id: 'createRoom',
    does: 'Makes a room, with you as its host.',
    token: 'player',
    body: requests.NewRoom,
    answer: answers.Code,
  },
  'POST api/quick-match': {
    id: 'findQuickMatch',
    does: 'Puts you in the room where others wait for a game, or in a new one.',
    token: 'player',
    body: requests.QuickMatchRequest,
    answer: answers.Code,
  },
  'POST api/rooms/:code/join': {
    id: 'joinRoom',
    does: 'Admits you, and gives the reservation that a WebSocket needs.',
    params: z.object({ code: text }),
    token: 'player',
    body: requests.Joining,
    answer: answers.Reservation,
  },
  'POST api/rooms/:code/reports': {
    id: 'reportInRoom',
    does: "Reports a member's name, or one of their chat lines, from a room that you have been in.",
    params: z.object({ code: text }),
    token: 'player',
    body: z.object({ member: whole, line: whole.optional() }),
  },
  'GET api/rooms/:code/cup': {
    id: 'getCup',
    does: "How a room's cup stands.",
    params: z.object({ code: text }),
    answer: answers.CupStandings,
  },
} satisfies Record<string, Route>;

const RATINGS = {
  'GET api/ratings/:game': {
    id: 'getLadder',
    does: "A page of a game's ladder, and your own entry.",
    params: z.object({ game: text }),
    token: 'optional',
    query: requests.LadderQuery,
    answer: Ladder,
  },
  'GET api/players/:id': {
    id: 'getProfile',
    does: 'What anyone may see of a player, and your record against them.',
    params: z.object({ id: text }),
    token: 'optional',
    answer: Profile,
  },
  'GET api/matches/:id': {
    id: 'getMatch',
    does: "A match's places, and what it did to ratings.",
    params: z.object({ id: text }),
    token: 'optional',
    answer: answers.MatchSummary,
  },
} satisfies Record<string, Route>;

/** By the headings of the description. */
export const ROUTE_GROUPS = {
  Players: PLAYERS,
  Scores: SCORES,
  Rooms: ROOMS,
  Ratings: RATINGS,
  Tournaments: TOURNAMENTS,
  Games: GAMES,
  Admin: ADMIN,
  Door: DOOR,
  Site: SITE,
};
export const ROUTES = {
  ...PLAYERS,
  ...SCORES,
  ...ROOMS,
  ...RATINGS,
  ...TOURNAMENTS,
  ...GAMES,
  ...ADMIN,
  ...DOOR,
  ...SITE,
};

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

/** The type of a part of a route, once it has been checked. */
export type RoutePart<Name extends RouteName, Part extends keyof Route> =
  Routes[Name] extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

export type AnswerOf<Name extends RouteName> = RoutePart<Name, 'answer'>;

/** The parts that a caller must give. */
export type InputOf<Name extends RouteName> = {
  readonly [Part in keyof Routes[Name] & ('params' | 'query' | 'body')]: z.input<Routes[Name][Part]>;
};
