import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../server/fixtures/arcade.ts';
import { checkGames } from './check-games.ts';

const table = (rules) => `export default { kind: 'table', id: 'a', title: 'A', seats: [1, 1], ${rules} };`;

it.each([
  ["import { Rgn } from 'coinop'; export default Rgn;", /Did you mean "Rng"/],
  ["import { Rng } from 'coinop/kit'; export default Rng;", /Import it from 'coinop'/],
  ["import art from './art.psd'; export default art;", /cannot hold a \.psd file.*\.png/],
  ['export default class { update() { }', /missing or extra bracket/],
  [table('play(t) { yield* t.players[0].confirm({}); }'), /Write a star/],
  [table("*play(t) { yield* t.log('Hi'); }"), /neither a prompt nor a generator.*remove "yield\*"/],
  [table('*play(t) { function turn() { return 3; } yield* turn(t); }'), /neither a prompt nor a generator/],
  [table('*play(t) { yield* t.players[0]; }'), /neither a prompt nor a generator/],
  [table('*play() { return []; }, tickRate: 60'), /"tickRate" is ignored/],
])('names the cause in: %s', async (source, words) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'art.psd'), '');
  writeFileSync(join(folder, 'game.js'), source);
  const { value } = await checkGames([join(folder, 'game.js')]).next();
  const [{ message, fix, place, kind }] = value.findings;
  expect(`${message} ${fix}`).toMatch(words);
  if (kind !== 'ignored') expect(place.line).toBe(1);
});
