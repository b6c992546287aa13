import { readFileSync } from 'node:fs';
import { GAME_IDS } from '../../src/games/index.ts';
import { openApiDocument } from '../../src/server/http/openapi/document.ts';
import { commandFacts } from './commands.ts';
import { fact, SNAPSHOT } from './facts.ts';
import { type Description, routeFacts } from './routes.ts';
import { typeFacts } from './types.ts';

/** The declaration file of each import path, from package.json. */
function entries(): Record<string, string> {
  const paths: Record<string, { types?: string }> = JSON.parse(readFileSync('package.json', 'utf8')).exports;
  return Object.fromEntries(
    Object.entries(paths).flatMap(([path, { types }]) =>
      types && !path.includes('*') ? [[`coinop${path.slice(1)}`, types]] : [],
    ),
  );
}

/** All that the build in dist/ promises. */
export async function readSurface(): Promise<string[]> {
  const facts = [
    ...Object.keys(entries()).map((path) => fact(`import ${path}`, 'exists')),
    ...GAME_IDS.map((id) => fact(`import coinop/games/${id}`, 'default')),
    ...typeFacts(entries()),
    ...(await commandFacts()),
    ...routeFacts(openApiDocument() as Description),
  ];
  return [...new Set(facts)].sort();
}

export function readSnapshot(): string[] {
  return readFileSync(SNAPSHOT, 'utf8').split(/\r?\n/).filter(Boolean);
}
