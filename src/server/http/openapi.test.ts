import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ADMIN } from '../../api/admin-routes.ts';
import { AnyReplay } from '../../api/answers.ts';
import { ROUTES } from '../../api/routes.ts';
import { DOWN } from '../../index.ts';
import { openArcade } from '../fixtures/arcade.ts';
import { HOUR, openDaily, scoring } from '../scores/fixtures/daily.ts';

/** Gathers the routes that the next arcade registers, as OpenAPI writes them. */
function watchRoutes() {
  const routes = new Set();
  function watch({ fastify }) {
    fastify.addHook('onRoute', ({ method, url }) => {
      const path = url.replace(/:(\w+)(\(.*?\))?/g, '{$1}').replace('*', '{file}');
      for (const one of [method].flat()) if (one !== 'HEAD') routes.add(`${one} ${path}`);
    });
  }
  subscribe('fastify.initialization', watch);
  onTestFinished(() => void unsubscribe('fastify.initialization', watch));
  return routes;
}

const WALKED_ELSEWHERE = /cup|matches|tournaments|sign-in/;

describe('the OpenAPI description', () => {
  it('is valid, and has just the routes that the arcade has, as docs/hosts/api.md does', async () => {
    const registered = watchRoutes();
    const document = await (await openDaily()).anyone.get('openapi.json');
    const described = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    expect(described.sort(), 'Describe each route in src/api/routes.ts.').toEqual([...registered].sort());
    expect(await new Validator().validate(document)).toEqual({ valid: true });
    const manual = readFileSync('docs/hosts/api.md', 'utf8');
    expect(described.filter((route) => !manual.includes(`\`${route.replace(' /', ' ')}\``))).toEqual([]);
  });

  it('is the same under a base path', async () => {
    async function read(settings) {
      const { request, close } = await openArcade(settings);
      return (await request('GET', 'api/openapi.json').finally(close)).body;
    }
    expect(await read({ basePath: '/play/here/' })).toEqual(await read({}));
  });

  it('leaves answers open to new fields, and requires only the bodies that are needed', async () => {
    const document = await (await openDaily()).anyone.get('openapi.json');
    expect(JSON.stringify(document)).not.toContain('"additionalProperties":false');
    expect(document.paths['/api/players'].post.requestBody.required).toBe(false);
    expect(document.paths['/api/tickets'].post.requestBody.required).toBe(true);
    expect(document.components.schemas.BoardEntry.properties.playedAt.description).toContain('1970');
  });

  it('fits the replay of a kind that it has never heard of', () => {
    const rules = { format: 1, kind: 'new', game: 'toy', version: 1, bundle: 'ab', opts: {} };
    const replay = { ...rules, seats: [{ name: 'Ann', presses: 3 }], moves: [1, 2] };
    expect(AnyReplay.parse(replay)).toEqual(replay);
  });

  it('has every field of what the routes answer', async () => {
    const { join, pass, request } = await openDaily();
    const ann = await join('Ann');
    const { id } = await ann.play(scoring(3));
    const { ticket } = await ann.ticket();
    pass(24 * HOUR);
    await ann.play(scoring(3));
    const { code } = await ann.post('rooms');
    const values = { id, code, game: 'counter', board: 'daily' };
    const bodies = {
      renamePlayer: { name: 'Bo' },
      recoverPlayer: await ann.post('players/me/recovery'),
      createTicket: { game: 'hidden', board: 'daily' },
      sendRun: { ticket, masks: scoring(1) },
      checkDeck: { deck: {} },
    };
    for (const [route, operation] of Object.entries(ROUTES)) {
      // src/server/admin/admin.test.ts walks the admin's.
      if (route in ADMIN) continue;
      if (typeof operation.answer !== 'object' || WALKED_ELSEWHERE.test(route)) continue;
      const [method, template] = route
        .replace('tables/:game', 'tables/skirmish')
        .replace('players/:id', `players/${ann.id}`)
        .split(' ');
      const path = template.replace(/:(\w+)/g, (_, name) => values[name]);
      const { status, body } = await request(method, path, bodies[operation.id], ann.token);
      // Parsing drops the fields that a schema lacks.
      expect([status, operation.answer.safeParse(body)], route).toEqual([200, { success: true, data: body }]);
    }
  });

  it('has every field of what the routes of matches, cups and tournaments answer', async () => {
    const arcade = await openArcade();
    const [ann, bo] = [await arcade.player('Ann'), await arcade.player('Bo')];
    const walked = new Set();
    const ask = async (route, values = {}, body?, who = ann) => {
      const [method, template] = route.split(' ');
      const answer = await arcade.request(
        method,
        template.replace(/:(\w+)/g, (_, name) => values[name]),
        body,
        who.token,
      );
      const parsed = ROUTES[route].answer.safeParse(answer.body);
      expect([answer.status, parsed], route).toEqual([200, { success: true, data: answer.body }]);
      walked.add(route);
      return answer.body;
    };
    const room = await ask(
      'POST api/rooms',
      {},
      { game: 'duel', rated: true, cup: { pick: 'host', games: ['duel'] } },
    );
    bo.policy.input = () => DOWN;
    for (const player of [ann, bo]) await player.join(room.code);
    ann.send({ type: 'start' });
    for (const player of [ann, bo])
      await player.until((state) => state.room.cup).then(() => player.send({ type: 'ready' }));
    const { replay } = (await ann.until((state) => state.room.results)).room.results;
    await ask('GET api/rooms/:code/cup', room);
    await ask('GET api/matches/:id', { id: replay });
    await ask('GET api/players/:id', bo);
    await ask('GET api/ratings/:game', { game: 'duel' });

    for (const format of ['league', 'knockout']) {
      const { code } = await ask('POST api/tournaments', {}, { game: 'duel', format });
      for (const who of [ann, bo]) await ask('POST api/tournaments/:code/join', { code }, {}, who);
      await ask('POST api/tournaments/:code/start', { code });
      if (format === 'league') await ask('POST api/tournaments/:code/pairings', { code }, { opponent: 2 });
      const [{ id }] = (await ask('GET api/tournaments/:code', { code })).pairings;
      await ask('PATCH api/tournaments/:code/pairings/:id', { code, id }, { winner: 1 });
      await ask('DELETE api/tournaments/:code/pairings/:id', { code, id });
      await ask('DELETE api/tournaments/:code/entrants/:number', { code, number: 2 });
      await ask('POST api/tournaments/:code/end', { code });
    }
    await ask('GET api/players/me/tournaments');
    const missed = Object.keys(ROUTES).filter(
      (route) => !(route in ADMIN) && WALKED_ELSEWHERE.test(route) && !walked.has(route),
    );
    // The second needs a provider: see e2e/closed.test.ts.
    expect(missed).toEqual(['GET api/tournaments/:code/standings.csv', 'POST sign-in']);
  }, 30_000);
});
