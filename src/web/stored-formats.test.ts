// What releases have left in players' browsers: localStorage, key by key.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, it, vi } from 'vitest';
import { Sound } from '../client/audio/sound.ts';
import { loadBindings } from '../client/input/bindings.ts';
import { recall } from '../client/memory.ts';
import Blocks from '../games/blocks/index.ts';
import { readShelf } from './decks/shelf.ts';
import stored from './fixtures/format-1.storage.json';
import { readList } from './hall/lists.ts';
import { readBest } from './play/bests.ts';
import { usePlayerOptions } from './player/options.ts';
import { Outbox } from './player/outbox.ts';
import { Player } from './player/player.ts';
import { readLanguage } from './text/language.tsx';

vi.mock('./config.ts', () => ({ HAS_SERVER: true, SERVER_URL: '/' }));
afterEach(() => vi.unstubAllGlobals());

/** What a hook gives on the first render. */
function firstValue(useValue) {
  let value: unknown;
  function Probe() {
    value = useValue();
    return null;
  }
  renderToString(createElement(Probe));
  return value;
}

it('opens everything that a browser has saved', async () => {
  const unread = new Set(Object.keys(stored));
  const getItem = (key) => {
    unread.delete(key);
    return stored[key] ?? null;
  };
  const requests = [];
  vi.stubGlobal('localStorage', { getItem, setItem() {}, removeItem() {} });
  vi.stubGlobal('history', { state: null });
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('fetch', async (url, { headers, body }) => {
    requests.push([url, headers.get('coinop-token'), JSON.parse(body)]);
    return Response.json({});
  });

  expect(readLanguage()).toBe('ja');
  expect(new Sound().state.settings).toEqual({
    effects: { muted: true, volume: 0.25 },
    music: { muted: false, volume: 0.9 },
    tracksOff: ['paper-kite'],
  });
  expect(readList('favourites')).toEqual(['snake', 'blocks']);
  expect(readList('recent')).toEqual(['delve', 'snake']);
  expect(loadBindings('blocks')).toEqual({ keys: { 128: ['KeyG', 'ShiftLeft'], 64: [] }, pad: { 256: [5] } });
  expect(firstValue(() => usePlayerOptions(Blocks)[0])).toEqual({ das: 100, arr: 0 });
  expect(recall('delve')).toEqual({ memory: { i: 3, off: true } });
  const Race = { id: 'race', modes: [{ id: 'sprint' }], assets: { maps: { yard: 'xxx\nxpx' } } };
  expect(readBest(Race, {})).toEqual({ score: 5200, ticks: 4100 });
  expect(readBest(Race, { map: 'yard' })).toEqual({ score: 70, ticks: 900 });
  expect(readShelf('skirmish')).toEqual({
    own: [{ id: 2, name: '鳥', cards: { 'wind-up-wren': 3, 'mail-balloon': 1 } }],
    chosen: 2,
  });

  await new Outbox(new Player()).flush();
  expect(requests).toEqual([
    ['/api/players/me', 'a-token', { name: 'Añil' }],
    [
      '/api/runs',
      'a-token',
      {
        ticket: 'a-ticket',
        masks: [
          [0, 20],
          [1, 40],
        ],
      },
    ],
  ]);
  expect([...unread]).toEqual([]);
});

it('has a fixture for every module that saves something', () => {
  const source = join(import.meta.dirname, '..');
  const savers = readdirSync(source, { recursive: true })
    .filter((file) => /^(client|web).*(?<!\.test)\.tsx?$/.test(file))
    .filter((file) =>
      /\b(saved|storage)\.write\(|Storage\.setItem/.test(readFileSync(join(source, file), 'utf8')),
    );
  // A new one needs its keys in the fixture, and a line in the test above.
  expect(savers.map((file) => file.replaceAll('\\', '/')).sort()).toEqual([
    'client/audio/sound.ts',
    'client/input/bindings.ts',
    'client/memory.ts',
    'client/storage.ts',
    'web/decks/shelf.ts',
    'web/hall/lists.ts',
    'web/play/bests.ts',
    'web/player/options.ts',
    'web/player/outbox.ts',
    'web/player/player.ts',
    'web/text/language.tsx',
  ]);
});
