import { makeReplayFile } from '../../engine/replay-file.ts';
import { readBoard, readPastDays, readToday } from '../scores/boards.ts';
import { share, watch } from '../scores/replays.ts';
import { takeRun } from '../scores/runs.ts';
import { issueTicket } from '../scores/tickets.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';

export function scoreRoutes(route: Router, { scores }: Services): void {
  route('GET api/days/today', ({ player }) => readToday(scores, player?.id));
  route('GET api/days', ({ player, query }) => readPastDays(scores, query, player?.id));
  route('POST api/tickets', ({ player, body }) => issueTicket(scores, player.id, body));
  route('POST api/runs', ({ player, body }) => takeRun(scores, player.id, body));

  route('GET api/runs/:id', async ({ player, params }, reply) => {
    const replay = await watch(scores, params.id, player?.id);
    reply.type('application/json');
    return makeReplayFile(replay);
  });

  route('POST api/runs/:id/share', ({ player, params }) => share(scores, params.id, player.id));

  route('GET api/boards/:game/:board', ({ player, params, query }) =>
    readBoard(scores, { ...query, ...params }, player?.id),
  );
}
