import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packageFile } from '../../package-files.ts';
import { OPERATIONS, type Operation } from './operations.ts';
import { SHAPES } from './shapes.ts';

const SCHEMAS = '#/components/schemas/';
const SECURITY = { needed: [{ token: [] }], optional: [{}, { token: [] }], none: [] };

/** A schema without the marks of a document of its own. */
function embedded({ $schema, $id, ...schema }: z.core.JSONSchema.BaseSchema): object {
  return schema;
}

/** They are read as input, since that leaves objects open to the fields that a later release may add. */
function namedSchemas(): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, shape] of Object.entries(SHAPES)) registry.add(shape, { id });
  const { schemas } = z.toJSONSchema(registry, { io: 'input', uri: (id) => SCHEMAS + id });
  return Object.fromEntries(Object.entries(schemas).map(([id, schema]) => [id, embedded(schema)]));
}

function contentOf(shape: z.ZodType | string): object {
  if (typeof shape === 'string') return { [shape]: {} };
  const name = Object.entries(SHAPES).find(([, named]) => named === shape)?.[0];
  const schema = name ? { $ref: SCHEMAS + name } : embedded(z.toJSONSchema(shape, { io: 'input' }));
  return { 'application/json': { schema } };
}

function parametersOf(path: string, query: z.ZodObject | undefined): object[] {
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => {
    return { name, in: 'path', required: true, schema: { type: 'string' } };
  });
  const inQuery = Object.entries(query?.shape ?? {}).map(([name, shape]) => {
    return { name, in: 'query', schema: embedded(z.toJSONSchema(shape)) };
  });
  return [...inPath, ...inQuery];
}

function describe(path: string, tag: string, { id, does, token, query, body, answer }: Operation): object {
  return {
    operationId: id,
    summary: does,
    tags: [tag],
    security: SECURITY[token ?? 'none'],
    parameters: parametersOf(path, query),
    requestBody: body && { required: !body.safeParse({}).success, content: contentOf(body) },
    responses: {
      [answer ? 200 : 204]: { description: 'Done.', content: answer && contentOf(answer) },
      default: { description: 'A refusal, whose message names the cause.', content: contentOf(SHAPES.Error) },
    },
  };
}

/** The OpenAPI description of every route. */
export function openApiDocument(): object {
  const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
  const paths: Record<string, object> = {};
  for (const [tag, operations] of Object.entries(OPERATIONS)) {
    for (const [route, operation] of Object.entries(operations)) {
      const [method, path] = route.split(' ');
      paths[path] = { ...paths[path], [method.toLowerCase()]: describe(path, tag, operation) };
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Coinop', version, description: 'The rules behind these routes are in docs/api.md.' },
    // Relative to this document's own address, so that it is right under any base path or proxy.
    servers: [{ url: '..' }],
    paths,
    components: { schemas: namedSchemas(), securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}
