import { randomInt } from 'node:crypto';
import type { NewTournament, TournamentView } from '../../api/tournaments.ts';
import { optionsInScope } from '../../engine/options.ts';
import { Rng } from '../../engine/rng.ts';
import type { RoomGame } from '../../room/kind.ts';
import { checkLists, checkOptions, defaultSettings } from '../../room/lobby.ts';
import { Refusal } from '../../room/refusal.ts';
import { allowed, parseTitle } from '../../room/words.ts';
import type { StoredPlayer } from '../store/players.ts';
import {
  challenge,
  checkOrganiser,
  correct,
  end,
  join,
  start,
  strike,
  withdraw,
} from '../tournaments/actions.ts';
import type { Director } from '../tournaments/director.ts';
import { hasLeft, type Terms } from '../tournaments/tournament.ts';
import { standingsFile, viewOf } from '../tournaments/view.ts';
import { codeIn } from './rooms.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';

const USUAL_MINUTES = { knockout: undefined, arena: 30, league: 7 * 24 * 60 };

function termsOf(
  { format, minutes, waitSeconds, options = {}, kindSettings = {} }: NewTournament,
  game: RoomGame,
): Terms {
  const { id, seats, can } = game.info;
  if (seats[0] > 2 || seats[1] < 2 || can.includes('together'))
    throw new Refusal(
      'bad-request',
      `A tournament's matches are one against one, and "${id}" cannot be played so.`,
    );
  checkOptions(optionsInScope(game.options, 'room'), options);
  checkOptions(game.kindSettings, kindSettings);
  const chosen = { seats: 2, rated: true, options, kindSettings: { ...game.quickSettings, ...kindSettings } };
  const usual = USUAL_MINUTES[format];
  return {
    format,
    waitSeconds,
    minutes: usual && (minutes ?? usual),
    settings: { ...defaultSettings(id), ...chosen },
  };
}

type Act = NonNullable<Parameters<Director['change']>[1]>;

interface Asked {
  readonly params: { readonly code: string };
  readonly player: StoredPlayer;
}

export function tournamentRoutes(
  route: Router,
  { director, catalog, house, store: { tournaments } }: Services,
): void {
  const change = async ({ params, player }: Asked, act: Act): Promise<TournamentView> =>
    viewOf(await director.change(codeIn(params), act), player.id, Date.now());
  const organise = (request: Asked, act: Act): Promise<TournamentView> =>
    change(request, (tournament, moment) => {
      checkOrganiser(tournament, request.player.id);
      return act(tournament, moment);
    });

  route('POST api/tournaments', async ({ player, body }) => {
    if (player.name === null) throw new Refusal('name-needed', 'An organiser needs a name.');
    const game = catalog.shown(body.game);
    const terms = termsOf(body, game);
    checkLists(game.options, terms.settings.options, house, player.id);
    const title = allowed(parseTitle(body.title ?? ''), house);
    const code = await tournaments.create(player.id, title, terms, Date.now());
    return viewOf(await tournaments.read(code), player.id, Date.now());
  });

  route('GET api/players/me/tournaments', ({ player }) => tournaments.of(player.id));

  route('GET api/tournaments/:code', async ({ params, player, query }) =>
    viewOf(await tournaments.read(codeIn(params)), player?.id, Date.now(), query.entrant),
  );

  route('GET api/tournaments/:code/standings.csv', async ({ params }, reply) => {
    const tournament = await tournaments.read(codeIn(params));
    reply.type('text/csv; charset=utf-8');
    reply.header('content-disposition', `attachment; filename="tournament-${tournament.code}.csv"`);
    return standingsFile(tournament);
  });

  route('POST api/tournaments/:code/join', (request) =>
    change(request, (tournament, { now }) =>
      join(tournament, request.player, request.body.paused === true, now),
    ),
  );

  route('DELETE api/tournaments/:code/entrants/:number', (request) =>
    change(request, (tournament, moment) =>
      withdraw(tournament, request.params.number, request.player.id, moment),
    ),
  );

  route('POST api/tournaments/:code/start', (request) =>
    organise(request, async (tournament, { now, ratings }) => {
      // Chance parts those who are rated alike, as all newcomers are.
      const entrants = new Rng(randomInt(2 ** 32)).shuffle(
        tournament.entrants.filter((each) => !hasLeft(each)),
      );
      const rated = await ratings(entrants.map(({ player }) => player as string));
      const order = [...entrants.keys()].sort((a, b) => rated[b] - rated[a]);
      start(
        tournament,
        order.map((index) => entrants[index]),
        now,
      );
    }),
  );

  route('POST api/tournaments/:code/end', (request) =>
    organise(request, (tournament, { now }) => end(tournament, now)),
  );

  route('POST api/tournaments/:code/pairings', (request) =>
    change(request, (tournament, moment) =>
      challenge(tournament, request.player.id, request.body.opponent, moment),
    ),
  );

  route('PATCH api/tournaments/:code/pairings/:id', (request) =>
    organise(request, (tournament, { now }) =>
      correct(tournament, request.params.id, request.body.winner, now),
    ),
  );

  route('DELETE api/tournaments/:code/pairings/:id', (request) =>
    organise(request, (tournament, { now }) => strike(tournament, request.params.id, now)),
  );
}
