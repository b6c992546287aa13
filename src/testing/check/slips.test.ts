// A beginner's slips that throw nothing by themselves. Each trial runs here, which is much cheaper than a process.
import { expect, it } from 'vitest';
import { toy } from '../../kinds/table/fixtures/toy.ts';
import { tryMashing } from '../kinds/arcade/mashing.ts';
import { classProblems } from '../kinds/realtime/contract.ts';
import { checkTable } from '../kinds/table/check.ts';
import { watchForSlips } from '../kinds/table/slips.ts';
import { keepsContract } from './contract.ts';
import { Walker } from './fixtures/walker.js';

function walker(statics = {}, methods = {}) {
  const Game = Object.assign(
    class extends Walker {
      effects = [];
      outbox = [];
    },
    statics,
  );
  Object.assign(Game.prototype, methods);
  return Game;
}

/** Gives the remarks. */
function mash(Game) {
  const remarks = [];
  tryMashing({
    Game,
    effort: 1,
    goldens: '',
    pulse() {},
    find() {},
    remark: (remark) => remarks.push(remark),
  });
  return remarks;
}

const giving = (list: string, item: unknown) => ({
  update() {
    this[list].push(item);
  },
});

it.each([
  [{ controls: { buttons: [{ bit: 16, label: 'Go', keys: ['a'] }] } }, '"static controls"'],
  [{ assets: { images: { ship: 'ship.png' } } }, '"assets.images.ship" is not an imported file'],
  [{ assets: { music: { tune: './tune.txt' } } }, '"assets.music.tune" is not an imported file'],
  [{ assets: { music: { tune: 'lead: c d q' } } }, 'Line 1, column 11'],
  [{ keywords: 'sokoban' }, '"static keywords"'],
  [{ medals: [10, 20] }, '"static medals"'],
  [{ medals: [10, 20, 20] }, '"static medals"'],
  [{ medals: [0, 20, 30] }, '"static medals"'],
  [{ medals: ['10', '20', '30'] }, '"static medals"'],
  [{ medals: [1, 2, 3], modes: [{ id: 'a', title: 'A', opts: {}, rank: 'ticks' }] }, '"static medals"'],
  [
    { modes: [{ id: 'a', title: 'A', opts: {}, rank: 'ticks', medals: [1, 2, 3] }] },
    '"static modes[0].medals"',
  ],
])('refuses to declare %j', (statics, words) => {
  const [Game, found] = [walker(statics), []];
  keepsContract(Game, classProblems(Game), { find: (finding) => found.push(finding) });
  expect(found).toMatchObject([{ message: expect.stringContaining(words) }]);
});

it.each([
  ['"color" must be', { render: (r) => r.rect(0, 0, 8, 8) }],
  ['"color" must be', { render: (r) => r.rect(0, 0, 8, 8, 'greeen') }],
  ['"color" must be', { render: (r) => r.circle(0, 0, 8, '#12345') }],
  ['"color" must be', { render: (r) => r.text('Hi', 0, 0, { color: 'ffd23f' }) }],
  ['"color" must be', { render: (r) => r.circle(0, 0, 8, 0xff0000) }],
  ['"y" must be a number', { render: (r) => r.rect(0, undefined, 8, 8, 'red') }],
  ['{ rows, colors }', { render: (r) => r.sprite(['xx'], 0, 0) }],
  ['images: map.images', { render: (r) => r.image('tiles-0a1b2c', 0, 0, 8, 8) }],
  ['"shp" is not in "assets.images"', { render: (r) => r.image('shp', 0, 0, 8, 8) }],
  ['{ from: [x, y, width, height] }', { render: (r) => r.image('ship', 0, 0, 8, 8, 16, 16, 8, 8) }],
  ['"from" must be', { render: (r) => r.image('ship', 0, 0, 8, 8, { from: { x: 0, y: 0 } }) }],
  ['Did you mean "flipX"?', { render: (r) => r.image('ship', 0, 0, 8, 8, { flipx: true }) }],
  ['Did you mean "color"?', { render: (r) => r.text('Hi', 0, 0, { colour: 'red' }) }],
  ['no style', { render: (r) => r.text('Hi', 0, 0, 'red') }],
  ['Use r.image(name, x, y, width, height)', { render: (r) => r.drawImage('ship', 0, 0) }],
  ['"update" is', { async update() {} }],
  ['"event" is', giving('events', { name: 'coin' })],
  ['"effect.type" is "explode"', giving('effects', { type: 'explode' })],
  ['"effect.radius" is missing', giving('effects', { type: 'ring', x: 0, y: 0, color: 'red' })],
  ['"letter.to" is "all"', giving('outbox', { to: 'all', type: 'snow' })],
  ['"snow" has no reader', giving('outbox', { to: 'rivals', type: 'snow' })],
])('finds in play: %s', (words, methods) => {
  expect(() => mash(walker({}, methods))).toThrow(words);
});

it('finds a bot that gives an input instead of a function', () => {
  expect(() => mash(walker({ bot: () => 8 }))).toThrow('did not return a function');
});

it('finds a score that depends on what was remembered', () => {
  class Remembering extends Walker {
    constructor(_seed, _map, { memory }) {
      super();
      this.visits = memory?.visits ?? 0;
    }
    remember() {
      return { visits: this.visits + 1 };
    }
  }
  class HeadStart extends Remembering {
    score = this.visits;
  }
  expect(mash(Remembering)).toEqual([]);
  expect(() => mash(HeadStart)).toThrow('with what remember() gave');
});

it('says so when a world lacks its kind', () => {
  class Shared extends Walker {
    score = undefined;
    scores = [0, 0];
  }
  expect(() => mash(Shared)).toThrow('as a world does');
});

it('remarks on a silent event, and on nothing else', () => {
  expect(mash(walker({}, giving('events', 'moo:2')))).toEqual([expect.stringContaining('no sound: moo.')]);
  expect(mash(walker({ assets: { sounds: { moo: 'data:,' } } }, giving('events', 'moo:2')))).toEqual([]);
  expect(mash(walker({}, giving('events', 'coin')))).toEqual([]);
});

it.each([
  ['never put to its player', ({ players }) => players[0].confirm({ text: 'Sure?' })],
  ['never put to its player', ({ players }) => players[0].move({ text: 'Go.', moves: [['a']] }).at(-1)],
  ['Nothing fills {who}', (table) => table.log('{who} wins.', { player: table.players[0] })],
  ['Nothing fills {n}', ({ players }) => players[0].confirm({ text: { en: 'Sure?', es: '¿{n}?' } })],
  ['"pott" is NaN', (table) => table.counters.pott++],
])('finds at a table: %s', (words, slip) => {
  const game = toy(function* (table) {
    yield* table.players[0].confirm({ text: 'Ready?' });
    slip(table);
    return [];
  });
  expect(checkTable(watchForSlips(game), { matches: 1 })).toMatchObject([
    { message: expect.stringContaining(words) },
  ]);
});
