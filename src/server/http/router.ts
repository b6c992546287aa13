// Joins a route of src/api/routes.ts to its handler, which is given a checked request and must give the route's answer.
import type { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import type { Route } from '../../api/route.ts';
import { type AnswerOf, ROUTES, type RouteName, type RoutePart, type Routes } from '../../api/routes.ts';
import type { StoredPlayer } from '../store/players.ts';
import type { Store } from '../store/store.ts';
import { schemaOf } from './openapi.ts';
import { authenticate } from './tokens.ts';

type RouteRequest<Name extends RouteName> = FastifyRequest<{
  Params: RoutePart<Name, 'params'>;
  Querystring: RoutePart<Name, 'query'>;
  Body: RoutePart<Name, 'body'>;
}> & {
  readonly player: Routes[Name] extends { token: 'player' | 'owner' }
    ? StoredPlayer
    : StoredPlayer | undefined;
};

/** An answer that is sent as it is, under the media type that its handler has set. */
type Encoded = string | Buffer | Readable;

export type Router = <Name extends RouteName>(
  name: Name,
  handler: (request: RouteRequest<Name>, reply: FastifyReply) => Promise<AnswerOf<Name> | Encoded>,
) => void;

/** The answer of a route that has nothing to say. */
export function done(reply: FastifyReply): Encoded {
  reply.status(204);
  return '';
}

/** A query without its empty values, which is how a form or a template leaves one out. */
function filled(query: unknown): object {
  return Object.fromEntries(Object.entries(query as object).filter(([, value]) => value !== ''));
}

export function createRouter(app: FastifyInstance, store: Store): Router {
  app.setValidatorCompiler(validatorCompiler);
  return (name, handler) => {
    const route: Route = ROUTES[name];
    const [method, path] = name.split(' ');
    app.route({
      method,
      url: `/${path}`,
      schema: schemaOf(name),
      config: { open: route.open },
      // The compiler holds answers to their schemas. Parsing them would drop unknown fields, and walk whole replays.
      serializerCompiler: () => JSON.stringify,
      async preValidation(request) {
        Object.assign(request, { player: await authenticate(request, route.token, store) });
        request.query = filled(request.query);
        request.body ??= {};
      },
      handler: (request, reply) => handler(request as RouteRequest<typeof name>, reply),
    });
  };
}

declare module 'fastify' {
  interface FastifyContextConfig {
    open?: Route['open'];
  }
}
