// Has the OpenAPI description made from the schemas that the routes declare.

import { readFile } from 'node:fs/promises';
import fastifySwagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { ADMIN_HEADER } from '../../api/admin-header.ts';
import { ADMIN } from '../../api/admin-routes.ts';
import * as answers from '../../api/answers.ts';
import { Replay } from '../../api/kinds/arcade.ts';
import { DeckCheck, Table, TableReplay } from '../../api/kinds/table.ts';
import type { Route } from '../../api/route.ts';
import { ROUTE_GROUPS, ROUTES, type RouteName } from '../../api/routes.ts';
import { packageFile } from '../package-files.ts';

const { BoardKind, BoardPage, MatchSummary, Refused, RunReceipt, RunSummary, ...sameNames } = answers;
/** By the names that generated clients know them by. */
const COMPONENTS = {
  ...sameNames,
  ...{ Board: BoardPage, Error: Refused, Match: MatchSummary, Receipt: RunReceipt, Run: RunSummary },
  ...{ DeckCheck, Replay, Table, TableReplay },
};

const SECURITY: Record<string, FastifySchema['security']> = {
  player: [{ token: [] }],
  owner: [{ token: [] }],
  optional: [{}, { token: [] }],
  admin: [{ admin: [] }],
  none: [],
};

function response(description: string, answer: z.ZodType | string): object {
  const content =
    typeof answer === 'string'
      ? { [answer]: { schema: z.unknown() } }
      : { 'application/json': { schema: answer } };
  return { description, content };
}

/** A route as Fastify takes it. */
export function schemaOf(name: RouteName): FastifySchema {
  const { id, does, token, params, query, body, answer }: Route = ROUTES[name];
  return {
    operationId: id,
    summary: does,
    tags: Object.entries(ROUTE_GROUPS).flatMap(([tag, routes]) => (name in routes ? tag : [])),
    security: SECURITY[name in ADMIN ? 'admin' : (token ?? 'none')],
    // Fastify warns of a part that is named but undefined.
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: {
      ...(answer ? { 200: response('Done.', answer) } : { 204: z.undefined().describe('Done.') }),
      default: response('A refusal, whose message names the cause.', Refused),
    },
  };
}

/** A folder that @fastify/static serves, which declares no schema. */
function files(operationId: string, summary: string): object {
  const parameters = [{ name: 'file', in: 'path', required: true, schema: { type: 'string' } }];
  const responses = { 200: { description: 'Done.', content: { '*/*': {} } } };
  return { get: { operationId, summary, tags: ['Site'], security: [], parameters, responses } };
}

interface Description {
  paths: Record<string, Record<string, { operationId: string; requestBody?: { required: boolean } }>>;
  components: { schemas: Record<string, unknown> };
}

/** The libraries add an unused `…Input` copy of each component, and take every body to be required. */
function tidy(description: Description): Description {
  const { paths, components } = description;
  components.schemas = Object.fromEntries(Object.keys(COMPONENTS).map((id) => [id, components.schemas[id]]));
  const routes: Route[] = Object.values(ROUTES);
  for (const { operationId, requestBody } of Object.values(paths).flatMap((path) => Object.values(path))) {
    const body = routes.find(({ id }) => id === operationId)?.body;
    if (requestBody && body) requestBody.required = !body.safeParse({}).success;
  }
  return description;
}

/** From now on `app.swagger()` describes the routes that are added to `app`. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
  const { version } = JSON.parse(await readFile(packageFile('package.json'), 'utf8'));
  // Zod's global registry would bring in the schemas of any program that embeds an arcade.
  const schemaRegistry = z.registry<{ id?: string }>();
  for (const [id, schema] of Object.entries(COMPONENTS)) schemaRegistry.add(schema, { id });
  const config: Parameters<typeof createJsonSchemaTransform>[0] = {
    schemaRegistry,
    zodToJsonConfig: {
      override({ zodSchema, jsonSchema }): void {
        Object.assign(jsonSchema, z.globalRegistry.get(zodSchema));
        if (zodSchema instanceof z.ZodUndefined) jsonSchema.type = 'null';
        // A later release may add fields.
        if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      },
    },
  };
  const [transform, transformObject] = [
    createJsonSchemaTransform(config),
    createJsonSchemaTransformObject(config),
  ];
  await app.register(fastifySwagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Coinop',
        version,
        description: 'The rules behind these routes are in docs/hosts/api.md.',
      },
      // Relative to this document's own address, so that it is right under any base path or proxy.
      servers: [{ url: '..' }],
      paths: {
        '/assets/{file}': files('getAsset', 'The logo, theme and other files that a host can replace.'),
        '/{file}': files('getSiteFile', 'A file of the site.'),
      },
      components: {
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer' },
          admin: {
            type: 'apiKey',
            in: 'header',
            name: ADMIN_HEADER,
            description: "Any value, with an admin's cookie.",
          },
        },
      },
    },
    stripBasePath: false,
    convertConstToEnum: false,
    transform: (route) => transform({ ...route, url: route.url.slice(app.prefix.length) }),
    transformObject: (document) => tidy(transformObject(document) as Description) as object,
  });
}
