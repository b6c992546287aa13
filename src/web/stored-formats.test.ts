// What releases have left in players' browsers: localStorage, key by key.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderToString } from 'preact-render-to-string';
import { createElement } from 'react';
import { afterEach, expect, it, vi } from 'vitest';
import { Sound } from '../client/audio/sound.ts';
import { loadBindings } from '../client/input/bindings.ts';
import { recall } from '../client/memory.ts';
import Blocks from '../games/blocks/index.ts';
import format1 from './fixtures/format-1.storage.json';
import format2 from './fixtures/format-2.storage.json';
import { readList } from './hall/lists.ts';
import { isClosed } from './house/closed-notice.ts';
import { readSavedDecks } from './kinds/table/decks/saved-decks.ts';
import { readBest } from './play/bests.ts';
import { usePlayerOptions } from './player/options.ts';
import { RunOutbox } from './player/outbox.ts';
import { LocalPlayer } from './player/player.ts';
import { readLanguage } from './text/language.tsx';

vi.mock('./config.ts', () => ({ HAS_SERVER: true, SERVER_URL: '/' }));
vi.mock('../client/site-path.ts', () => ({ SITE_PATH: '/arcade/' }));
afterEach(() => vi.unstubAllGlobals());

const ANN = { id: 'ann', token: 'a-token', name: 'Ann' };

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

/** A browser with this in its storage, and a server that knows Ann. Gives the keys yet unread, and the runs sent. */
function openBrowser(stored) {
  const unread = new Set(Object.keys(stored));
  const storage = Object.assign(
    Object.create({
      getItem(key) {
        unread.delete(key);
        return storage[key] ?? null;
      },
      setItem: (key, value) => Reflect.set(storage, key, value),
      removeItem: (key) => Reflect.deleteProperty(storage, key),
    }),
    stored,
  );
  const requests = [];
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('history', { state: null });
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('fetch', async (url, { headers, body }) => {
    const sent = JSON.parse(body);
    if (url !== '/api/players/resume') requests.push([url, headers.get('coinop-token'), sent]);
    const player = sent.tokens?.includes(ANN.token) ? ANN : undefined;
    return Response.json({ arcade: 'an-arcade', keyring: sent, player, others: [] });
  });
  return { unread, requests };
}

it.each([
  [1, format1],
  [2, format2],
])('opens everything that a browser has saved in format %i', async (format, stored) => {
  const { unread, requests } = openBrowser(stored);
  const player = new LocalPlayer();
  await player.ready;
  expect(player.current).toEqual(ANN);
  expect(readLanguage()).toBe('ja');
  expect(new Sound().state.settings).toEqual({
    effects: { muted: true, volume: 0.25 },
    music: { muted: false, volume: 0.9 },
    tracksOff: ['paper-kite'],
  });
  expect(isClosed(1_798_745_000_000)).toBe(format === 2);
  expect(readList('favourites')).toEqual(['snake', 'blocks']);
  expect(readList('recent')).toEqual(['delve', 'snake']);
  expect(loadBindings('blocks')).toEqual({ keys: { 128: ['KeyG', 'ShiftLeft'], 64: [] }, pad: { 256: [5] } });
  expect(firstValue(() => usePlayerOptions(Blocks)[0])).toEqual({ das: 100, arr: 0 });
  expect(recall('delve')).toEqual({ memory: { i: 3, off: true } });
  const Race = { id: 'race', modes: [{ id: 'sprint' }], assets: { maps: { yard: 'xxx\nxpx' } } };
  expect(readBest(ANN.id, Race, {})).toEqual({ score: 5200, ticks: 4100 });
  expect(readBest(ANN.id, Race, { map: 'yard' })).toEqual({ score: 70, ticks: 900 });
  expect(readSavedDecks('skirmish')).toEqual({
    own: [{ id: 2, name: '鳥', cards: { 'wind-up-wren': 3, 'mail-balloon': 1 } }],
    chosen: 2,
  });

  await new RunOutbox().flush();
  expect(requests).toEqual([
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

it.each([
  ['{"token":"","name":"Bo","told":""}', 'Bo'],
  ['{"token":"unknown","name":"Bo","told":""}', 'Bo'],
  ['{"token":"unknown","name":"Bo","told":"Bo"}', ''],
])('opens the format 1 player %s, whom the server does not know, as %j', async (stored, name) => {
  const { requests } = openBrowser({ 'coinop:player': stored });
  const player = new LocalPlayer();
  await player.ready;
  expect([player.name, requests]).toEqual([name, []]);
});

it('leaves in place the format 1 token and runs of another arcade', async () => {
  const stored = { 'coinop:player': '{"token":"elsewhere"}', 'coinop:outbox': format1['coinop:outbox'] };
  const { requests } = openBrowser(stored);
  await new LocalPlayer().ready;
  await new RunOutbox().flush();
  expect([{ ...localStorage }, requests]).toMatchObject([stored, []]);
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
    'client/stored-bests.ts',
    'web/hall/lists.ts',
    'web/house/closed-notice.ts',
    'web/kinds/table/decks/saved-decks.ts',
    'web/player/identity.ts',
    'web/player/inherit.ts',
    'web/player/options.ts',
    'web/player/pending-runs.ts',
    'web/text/language.tsx',
  ]);
});
