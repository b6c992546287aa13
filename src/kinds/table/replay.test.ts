import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseAnyReplay } from '../replay-file.ts';
import { toy, turns } from './fixtures/toy.ts';
import { TablePlayback, verifyTableReplay } from './replay.ts';

/** Never rewrite this file: whatever it holds, players hold too. */
const FORMAT_1 = readFileSync(new URL('./fixtures/format-1.table.replay.json', import.meta.url), 'utf8');

it('opens a table replay of format 1, which deals the same cards and gives its places', () => {
  const replay = parseAnyReplay(FORMAT_1);
  const { ok, seats } = verifyTableReplay(toy(turns), replay);
  expect([ok, seats.map(({ recorded }) => recorded.place)]).toEqual([true, [1, 3, 1]]);
  const playback = new TablePlayback(toy(turns), replay);
  const { cards } = playback.view(playback.moves, 'all').cardPiles.board;
  expect(cards.map(({ face }) => face)).toEqual(['hen', 'eel', 'gnu', 'kiwi', 'bee']);
});

it('refuses a place that is not a number', () => {
  expect(() => parseAnyReplay(FORMAT_1.replace('"place":3', '"place":"3"'))).toThrow(
    'seats[1].place must be',
  );
});
