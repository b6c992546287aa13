// Every built-in game passes `coinop check --strict`. For one game: npx vitest run src/games/games.test.ts -t snake
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { isWorldGame } from '../kinds/world/contract.ts';
import { checkGames } from '../testing/check/check-games.ts';
import { GAME_IDS, gameEntry } from './index.ts';

it.each(GAME_IDS)('%s passes the strict check', async (id) => {
  const entry = resolve(gameEntry(id));
  const reports = [];
  for await (const report of checkGames([entry], { strict: true })) reports.push(report);
  // Every world is told what a rollback costs it.
  const remarks = isWorldGame((await import(entry)).default)
    ? [expect.stringContaining('going back 300 ms')]
    : [];
  expect(reports).toEqual([{ entry, id, findings: [], remarks }]);
});
