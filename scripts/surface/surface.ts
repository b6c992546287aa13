import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAME_IDS } from '../../src/games/index.ts';
import { createArcade } from '../../src/server/index.ts';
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

/** Only a running arcade can describe its routes. */
async function readDescription(): Promise<Description> {
  const data = mkdtempSync(join(tmpdir(), 'coinop-'));
  const arcade = createArcade({ port: 0, data, logLevel: 'silent' });
  try {
    return await (await fetch(`${await arcade.listen()}api/openapi.json`)).json();
  } finally {
    await arcade.close();
    rmSync(data, { recursive: true, force: true });
  }
}

/** All that the build in dist/ promises. */
export async function readSurface(): Promise<string[]> {
  const facts = [
    ...Object.keys(entries()).map((path) => fact(`import ${path}`, 'exists')),
    ...GAME_IDS.map((id) => fact(`import coinop/games/${id}`, 'default')),
    ...typeFacts(entries()),
    ...(await commandFacts()),
    ...routeFacts(await readDescription()),
  ];
  return [...new Set(facts)].sort();
}

export function readSnapshot(): string[] {
  return readFileSync(SNAPSHOT, 'utf8').split(/\r?\n/).filter(Boolean);
}
