import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openArcade, scratchFolder } from '../fixtures/arcade.ts';

/** A game that ends at the first press, with the score that its rules give. */
const rules = (points: number) => `export default class {
  static id = 'mine'; static title = 'Mine';
  score = 0; over = false; won = false; events = [];
  update(mask) { if (mask) { this.score = ${points}; this.over = true; } }
  render() {}
}`;

it('plays the next match on the new bundle, in a page that stayed in its room while the rules changed', async () => {
  const games = scratchFolder();
  writeFileSync(join(games, 'mine.js'), rules(11));
  const arcade = await openArcade({ games });
  const ann = await arcade.player('Ann');
  await ann.host('mine');
  ann.send({ type: 'start' });
  const { match: first } = await ann.until(({ match }) => match);

  await arcade.restart(() => writeFileSync(join(games, 'mine.js'), rules(22)));
  const { bundle } = (await arcade.request('GET', 'api/games')).body.find(({ id }) => id === 'mine');
  expect(bundle).not.toBe(first.setup.bundle);
  ann.policy.input = () => 1;
  // The match that was under way ends on the rules that it began with.
  const { room } = await ann.until((state) => state.room.results);
  expect([room.results.standings[0].score, room.game.bundle]).toEqual([11, bundle]);

  ann.send({ type: 'start' });
  await ann.until((state) => state.room.phase === 'playing');
  const next = await ann.until((state) => state.room.phase === 'results' && state.match?.finished);
  expect(next.match.setup.bundle).toBe(bundle);
  expect([next.match.boards[0].game.score, next.room.results.standings[0].score]).toEqual([22, 22]);
});
