import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { breakingChanges } from '../scripts/surface/facts.ts';
import { routeFacts } from '../scripts/surface/routes.ts';
import { readSnapshot, readSurface } from '../scripts/surface/surface.ts';
import { typeFacts } from '../scripts/surface/types.ts';
import { scratchFolder } from '../src/server/fixtures/arcade.ts';

const ACCEPT = 'npm run accept-surface';

it('keeps every public type, flag and route', async ({ annotate }) => {
  const [snapshot, surface] = [readSnapshot(), await readSurface()];
  const added = surface.filter((line) => !snapshot.includes(line)).length;
  if (added > 0) await annotate(`${added} new lines are not held yet. To hold them: ${ACCEPT}`);
  for (const part of ['type ', 'command ', 'route '])
    expect(snapshot.some((line) => line.startsWith(part))).toBe(true);
  const advice = `This may break code that uses Coinop. Undo it or, if it is meant, run: ${ACCEPT}`;
  expect(breakingChanges(snapshot, surface), advice).toEqual([]);
});

describe('a change to the types', () => {
  const TYPES = `
    interface Hidden { size: number }
    export interface Setup { seed?: number; limits?: { rooms?: number }; goal?: 'score' | 'finish'; inner?: Hidden }
    export declare class Rng { private state; next(): number }`;

  function factsOf(source: string) {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'parts.d.ts'), source);
    writeFileSync(join(folder, 'index.d.ts'), "export { Rng, type Setup } from './parts.ts';");
    return typeFacts({ kit: join(folder, 'index.d.ts') });
  }

  it.each([
    ['seed?: number', 'seed?: string', true],
    ['seed?: number', 'seed: number', true],
    ['seed?: number', 'seed?: number; map: string', true],
    ['size: number', 'size: string', true],
    ["'score' | 'finish'", "'score' | 'end'", true],
    ["'finish'", "'finish' | null", true],
    ['next(): number', 'next(limit: number): number', true],
    ['class Rng', 'class Dice', true],
    ['seed?: number', '/** 種 */ seed?: number; map?: string', false],
    ['rooms?: number', 'rooms?: number; seats?: number', false],
    ["'score' | 'finish'", "'score' | 'survive' | 'finish'", false],
    ['private state', 'private word; int(count: number): number', false],
  ])('from "%s" to "%s" breaks: %s', (from, to, breaks) => {
    expect(breakingChanges(factsOf(TYPES), factsOf(TYPES.replace(from, to))).length > 0).toBe(breaks);
  });
});

describe('a change to the routes', () => {
  const json = (schema: object) => ({ content: { 'application/json': { schema } } });
  const text = { type: 'string' };
  const ROUTES = JSON.stringify({
    components: { Room: { type: 'object', properties: { code: text } } },
    paths: {
      '/rooms': {
        post: {
          requestBody: json({ type: 'object', properties: { game: text }, required: [] }),
          responses: { 200: json({ $ref: '#/components/Room' }) },
        },
      },
    },
  });

  it.each([
    ['"/rooms"', '"/halls"', true],
    ['"code"', '"id"', true],
    ['"required":[]', '"required":["game"]', true],
    ['"post":{', '"post":{"security":[{"token":[]}],', true],
    ['"game"', '"seats":{"type":"integer"},"game"', false],
    ['"post":', '"get":{"security":[{"token":[]}]},"post":', false],
  ])('from %s to %s breaks: %s', (from, to, breaks) => {
    const [before, after] = [ROUTES, ROUTES.replace(from, to)].map((each) => routeFacts(JSON.parse(each)));
    expect(breakingChanges(before, after).length > 0).toBe(breaks);
  });
});
