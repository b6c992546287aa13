import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HOUR, openDaily, scoring } from '../../scores/fixtures/daily.ts';
import { OPERATIONS } from './operations.ts';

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

describe('the OpenAPI description', () => {
  it('is valid, and has just the routes that the arcade has, as docs/api.md does', async () => {
    const registered = watchRoutes();
    const document = await (await openDaily()).anyone.get('openapi.json');
    const described = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    expect(described.sort(), 'Describe each route in operations.ts.').toEqual([...registered].sort());
    expect(await new Validator().validate(document)).toEqual({ valid: true });
    const manual = readFileSync('docs/api.md', 'utf8');
    expect(described.filter((route) => !manual.includes(`\`${route.replace(' /', ' ')}\``))).toEqual([]);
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
    for (const [route, operation] of Object.values(OPERATIONS).flatMap(Object.entries)) {
      if (typeof operation.answer !== 'object') continue;
      const [method, template] = route.replace('tables/{game}', 'tables/skirmish').split(' /');
      const path = template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
      const { status, body } = await request(method, path, bodies[operation.id], ann.token);
      // Parsing drops the fields that a shape lacks.
      expect([status, operation.answer.safeParse(body)], route).toEqual([200, { success: true, data: body }]);
    }
  });
});
