import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundleGame } from '../../../server/bundling.ts';
import { scratchFolder } from '../../../server/fixtures/arcade.ts';
import { loadBundle } from '../../../server/game-files.ts';
import { examineWorld } from './examine.ts';

/** Checks a small world, with some lines added to its module, its class, its `update` and its `render`. */
async function check({ top = '', members = '', update = '', render = '', seats = '[1, 2]' }) {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'game.js'),
    `class Shot { constructor(x) { this.x = x; } fly() { return ++this.x < 9; } }
    ${top}
    export default class Game {
      static kind = 'world'; static id = 'game'; static title = 'Game'; static seats = [1, 2];
      over = false; events = []; shots = []; ticks = 0;
      ${members}
      constructor(seed, map, { seats }) { this.scores = Array(seats).fill(0); }
      update(inputs) {
        this.over = ++this.ticks > 100;
        this.shots = this.shots.filter((shot) => shot.fly());
        inputs.forEach(({ mask }, seat) => { if (mask) this.shots.push(new Shot(this.scores[seat]++ % 5)); });
        ${update}
      }
      render(r) { ${render} }
    }`,
  );
  const { rules } = await loadBundle(await bundleGame(join(folder, 'game.js')));
  rules.seats = JSON.parse(seats);
  const [findings, remarks] = [[], []];
  const context = {
    goldens: folder,
    effort: 1,
    pulse() {},
    find: (found) => findings.push(found),
    remark: (remark) => remarks.push(remark),
  };
  examineWorld(rules, '', context);
  return { findings, remarks };
}

it('passes a sound world whose classes appear only in mid-match, and says what a rollback costs', async () => {
  const { findings, remarks } = await check({});
  expect(findings).toEqual([]);
  expect(remarks[0]).toMatch(/a copy takes [\d.]+ ms and a tick [\d.]+ ms/);
});

it.each([
  ['contract', '"static seats"', { seats: '[2, 17]' }],
  ['contract', '"scores"', { update: 'this.scores.length = 1;' }],
  ['contract', '"places()"', { members: 'places() { return [0, 0]; }' }],
  ['throw', 'boom', { update: 'if (inputs.length > 1 && this.ticks > 50) throw new Error("boom");' }],
  ['repeat', 'this.count', { top: 'let count = 0;', update: 'this.count = ++count;' }],
  [
    'repeat',
    'this.luck',
    { members: 'static bot(game) { return () => { game.luck = game.ticks; return 0; }; }' },
  ],
  ['render', 'this.drawn', { render: 'this.drawn = true;' }],
  ['clone', 'rollback', { members: '#hidden = 0;', update: 'this.#hidden++;' }],
  [
    'clone',
    'this.last',
    { top: 'let last = 0;', update: 'this.last = this.ticks > 1 ? last : 0; last = this.ticks;' },
  ],
  [
    'clone',
    'this.same',
    { top: 'const RED = {};', members: 'side = RED;', update: 'this.same = this.side === RED;' },
  ],
  ['snapshot', 'this.ease', { members: 'ease = Math.abs;' }],
  [
    'slow',
    'more than a frame',
    {
      update:
        'if (this.ticks > 80 && this.ticks < 90) for (const end = performance.now() + 3; performance.now() < end; );',
    },
  ],
])('finds a fault of the kind %s: %s', async (kind, words, parts) => {
  expect((await check(parts)).findings).toMatchObject([{ kind, message: expect.stringContaining(words) }]);
});
