import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { RunRequest } from '../../api/answers.ts';
import { logProblem } from '../../engine/input-log.ts';
import type { Options } from '../../engine/options.ts';
import { makeReplayFile } from '../../engine/replay-file.ts';
import { Refusal } from '../../room/refusal.ts';
import { readBoard, readPastDays, readToday } from '../scores/boards.ts';
import { isDay } from '../scores/calendar.ts';
import { share, watch } from '../scores/replays.ts';
import { takeRun } from '../scores/runs.ts';
import { issueTicket } from '../scores/tickets.ts';
import { playerOf, viewerOf } from './players.ts';
import type { Services } from './services.ts';

const day = z.string().refine(isDay, 'it must be a date such as 2026-03-14').meta({ format: 'date' });
const board = z.enum(['daily', 'open']);
const mode = z.string().regex(/^[^\0]*$/, 'it must be the id of a mode');
const count = z.coerce.number().pipe(z.int32().min(0));
const pageSize = z.coerce.number().pipe(z.int().min(1).max(100));

export const TICKET_REQUEST = z.object({
  game: z.string(),
  board,
  mode: mode.optional(),
  opts: z.record(z.string(), z.unknown()).optional(),
  ghost: z.string().optional(),
  day: day.optional(),
});
/** `logProblem` checks the log itself: it stops at the first fault, where a schema would list them all. */
const RUN_REQUEST = z.object({
  ticket: z.string(),
  masks: z.unknown(),
  axes: z.unknown().optional(),
  score: z.number().optional(),
});
export const BOARD_QUERY = z.object({
  mode: mode.optional(),
  day: day.optional(),
  version: count.optional(),
  revision: count.optional(),
  offset: count.optional(),
  limit: pageSize.optional(),
});
export const DAYS_QUERY = z.object({ before: day.optional(), limit: pageSize.default(30) });
const BOARD_PATH = z.object({ game: z.string(), board });

/** A query without its empty values, which is how a form or a template leaves one out. */
function filled(query: unknown): object {
  return Object.fromEntries(Object.entries(query as object).filter(([, value]) => value !== ''));
}

function runIn(body: unknown): RunRequest {
  const run = RUN_REQUEST.parse(body);
  const problem = logProblem(run, 1);
  if (problem) throw new Refusal('bad-request', `The request is wrong. ${problem}.`);
  return run as RunRequest;
}

export function scoreRoutes(api: FastifyInstance, services: Services): void {
  const { scores } = services;
  const player = async (request: FastifyRequest): Promise<string> => (await playerOf(request, services)).id;
  const viewer = async (request: FastifyRequest): Promise<string | undefined> =>
    (await viewerOf(request, services))?.id;

  api.get('/days/today', async (request) => readToday(scores, await viewer(request)));

  api.get('/days', async (request) =>
    readPastDays(scores, DAYS_QUERY.parse(filled(request.query)), await viewer(request)),
  );

  api.post('/tickets', async (request) => {
    const holder = await player(request);
    const asked = TICKET_REQUEST.parse(request.body);
    return issueTicket(scores, holder, { ...asked, opts: asked.opts as Options | undefined });
  });

  api.post('/runs', async (request) => takeRun(scores, await player(request), runIn(request.body)));

  api.get<{ Params: { id: string } }>('/runs/:id', async (request, reply) => {
    const replay = await watch(scores, request.params.id, await viewer(request));
    return reply.type('application/json').send(makeReplayFile(replay));
  });

  api.post<{ Params: { id: string } }>('/runs/:id/share', async (request) =>
    share(scores, request.params.id, await player(request)),
  );

  api.get('/boards/:game/:board', async (request) => {
    const query = { ...BOARD_QUERY.parse(filled(request.query)), ...BOARD_PATH.parse(request.params) };
    return readBoard(scores, query, await viewer(request));
  });
}
