// Reads the routes from an OpenAPI description: what each takes, and what each answers.
import { demand, fact } from './facts.ts';

interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly required?: readonly string[];
  readonly items?: Schema | boolean;
  readonly prefixItems?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
}

interface Body {
  readonly content?: Readonly<Record<string, { readonly schema?: Schema }>>;
}

interface Operation {
  readonly parameters?: readonly { name: string; in: string; required?: boolean; schema?: Schema }[];
  readonly requestBody?: Body;
  readonly responses?: Readonly<Record<string, Body>>;
  readonly security?: readonly object[];
}

export interface Description {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>;
}

/** A field at some path, with one type or value that it may have. */
type Visit = (path: string, kinds: string[], required: readonly string[]) => void;

function walkSchema(
  root: Description,
  schema: Schema | boolean | undefined,
  path: string,
  visit: Visit,
  within: readonly string[] = [],
): void {
  if (typeof schema !== 'object') return;
  const { $ref, properties = {}, prefixItems = [], anyOf = [], oneOf = [], allOf = [] } = schema;
  if ($ref) {
    const target = $ref
      .split('/')
      .slice(1)
      .reduce((node: object, key) => Reflect.get(node, key), root);
    if (!within.includes($ref)) walkSchema(root, target, path, visit, [...within, $ref]);
    return;
  }
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  visit(
    path,
    values?.map((value) => JSON.stringify(value)) ?? [schema.type ?? []].flat(),
    schema.required ?? [],
  );
  const inner = (part: Schema | boolean | undefined, step: string): void =>
    walkSchema(root, part, path + step, visit, within);
  for (const [name, part] of Object.entries(properties)) inner(part, `.${name}`);
  for (const [index, part] of prefixItems.entries()) inner(part, `[${index}]`);
  for (const part of [...anyOf, ...oneOf, ...allOf]) inner(part, '');
  inner(schema.items, '[]');
  inner(schema.additionalProperties, '.*');
}

function operationFacts(root: Description, route: string, operation: Operation): string[] {
  const { parameters = [], requestBody, responses = {}, security = [] } = operation;
  const facts = [fact(route, 'exists')];
  const takes: Visit = (path, kinds, required) => {
    facts.push(...kinds.map((kind) => fact(route, `takes ${path}: ${kind}`)));
    // Owned by the object, so that a new optional one may have required fields of its own.
    const owner = path === 'body' ? route : `${route} ${path}`;
    if (kinds.includes('object')) facts.push(fact(owner, 'exists'));
    facts.push(...required.map((name) => demand(owner, name)));
  };
  const gives: Visit = (path, kinds) =>
    facts.push(...kinds.map((kind) => fact(route, `gives ${path}: ${kind}`)));
  if (security.length > 0 && security.every((way) => Object.keys(way).length > 0))
    facts.push(demand(route, 'a token'));
  for (const parameter of parameters) {
    const path = `${parameter.in}.${parameter.name}`;
    if (parameter.required) facts.push(demand(route, path));
    walkSchema(root, parameter.schema, path, takes);
  }
  for (const { schema } of Object.values(requestBody?.content ?? {})) walkSchema(root, schema, 'body', takes);
  // Every error has the one shape, which the routes' own tests hold.
  for (const [status, { content = {} }] of Object.entries(responses).filter(([code]) =>
    code.startsWith('2'),
  )) {
    facts.push(fact(route, `gives ${status}`));
    for (const { schema } of Object.values(content)) walkSchema(root, schema, status, gives);
  }
  return facts;
}

export function routeFacts(description: Description): string[] {
  return Object.entries(description.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      operationFacts(description, `route ${method.toUpperCase()} ${path}`, operation),
    ),
  );
}
