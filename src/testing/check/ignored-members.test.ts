import { expect, it } from 'vitest';
import { ignoredInClass, ignoredInTable } from './ignored-members.ts';

const lines = (problems) => problems.map(({ message, fix }) => `${message} ${fix}`);

function inClass(kind, members) {
  const source = `class Game { over = false; update() {} render() {} ${members} }`;
  return lines(ignoredInClass(kind, new Function(`${source}; return new Game();`)(), source));
}

it.each([
  [
    'arcade',
    'static seats = [2, 4]; constructor(seed, map, opts) { opts?.seats; }',
    /"static seats".*kind = 'world'/,
  ],
  ['arcade', 'static tickrate = 60;', /Did you mean "tickRate"/],
  ['arcade', 'static control = {};', /Did you mean "controls"/],
  ['arcade', 'static titel = "Go";', /Did you mean "title"/],
  ['arcade', 'static zones = {};', /it is for a table game/],
  ['arcade', 'static stats() {}', /Remove the word "static"/],
  ['arcade', 'tickRate = 60;', /Write "static" before it/],
  ['arcade', 'recieve() {}', /Did you mean "receive"/],
  ['arcade', 'static assets = { image: {} };', /"static assets.image".*"images"/],
  ['arcade', 'static controls = { keys: [] };', /It may have buttons/],
  ['world', 'static modes = [];', /choice in "options"/],
  ['world', 'renderMini() {}', /"renderMini" is ignored in a world/],
  ['world', 'place() {}', /Did you mean "places"/],
])('in the kind %s, finds %s', (kind, members, words) => {
  expect(inClass(kind, members)).toEqual([expect.stringMatching(words)]);
});

it.each([
  'static speed = 2; lives = 3;',
  'static cards = []; deal() { return Game.cards; }',
  'static mode = 1; static bot() { return this.mode; }',
  'state = 0; levels = []; size = 3; go() { const { size } = this; return this.levels[this.state]; }',
])("leaves a game's own members alone: %s", (members) => {
  expect(inClass('arcade', members)).toEqual([]);
});

it.each([
  [{ controls: {} }, /give "spots"/],
  [{ sharedzones: {} }, /Did you mean "sharedZones"/],
  [{ render() {}, assets: { images: {}, sounds: {} } }, /"assets.sounds" is ignored.*It may have images/],
  [{ assets: { images: {} } }, /add "scene" and "render"/],
  [{ size: [8, 8] }, /add "scene" and "render"/],
])('at a table, finds %j', (members, words) => {
  expect(lines(ignoredInTable({ kind: 'table', handSize: 7, ...members }))).toEqual([
    expect.stringMatching(words),
  ]);
});
