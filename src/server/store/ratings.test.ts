import { describe, expect, it, onTestFinished } from 'vitest';
import { defaultSettings } from '../../room/lobby.ts';
import { emptyRoom } from '../../room/saved-room.ts';
import { scratchFolder } from '../fixtures/arcade.ts';
import { describeWithPostgres } from '../fixtures/postgres.ts';
import { newId } from './ids.ts';
import { openStore } from './store.ts';

const OWNER = { id: 'one', address: '', leaseMs: 5000 };

function suite(location) {
  async function open(...names) {
    const store = await openStore(await location());
    onTestFinished(() => store.close());
    const ids = [];
    for (const name of names) ids.push((await store.players.create(name, 0)).id);
    for (const code of 'ABCD') await store.rooms.create(OWNER, code, emptyRoom(defaultSettings('duel')), 0);
    const match = (players, more = {}) => ({
      id: newId(),
      game: 'duel',
      rated: true,
      players,
      standings: players.map((_, seat) => ({ seat, name: `P${seat}`, place: seat + 1, ending: 'over' })),
      replay: { seats: [] },
      ...more,
    });
    const write = (finished, code = 'A') => store.rooms.write(OWNER, [{ code, fence: 1, finished }], 0);
    const ladder = async () =>
      (await store.ratings.page('duel', 0, 50)).map(
        ({ rank, name, matches }) => `${rank} ${name} ${matches}`,
      );
    return { store, ids, match, write, ladder };
  }

  it('rates a match once, however often it is written, and never an unrated one', async () => {
    const { store, ids, match, write, ladder } = await open('Ann', 'Bo');
    const first = match(ids);
    await write([first]);
    await write([first, match(ids.toReversed(), { rated: undefined })]);
    expect(await ladder()).toEqual(['1 Ann 1', '2 Bo 1']);
    const [{ standings }] = await store.matches.byIds([first.id], undefined);
    expect(standings).toMatchObject([
      { rating: 1658, change: 158 },
      { rating: 1342, change: -158 },
    ]);
  });

  it('loses no match when rooms of the same players end at once', async () => {
    const { store, ids, match, write } = await open('Ann', 'Bo', 'Cy');
    const games = (order) => order.map((game) => match(game === 'duel' ? ids : ids.toReversed(), { game }));
    const writeAll = async (code, order) => {
      for (let round = 0; round < 5; round++) await write(games(order), code);
    };
    await Promise.all(
      [...'ABCD'].map((code, n) => writeAll(code, n % 2 ? ['duel', 'other'] : ['other', 'duel'])),
    );
    for (const id of ids)
      expect(await store.ratings.of(id)).toMatchObject([{ matches: 20 }, { matches: 20 }]);
    expect(await store.ratings.size('duel')).toBe(3);
  });

  it('follows a rename, a ban, its lifting and a deletion', async () => {
    const { store, ids, match, write, ladder } = await open('Ann', 'Bo', 'Cy');
    await write([match(ids)]);
    await store.removals.replaceName(ids[1], 'Bea');
    await store.removals.setBanned(ids[0], true);
    expect(await ladder()).toEqual(['1 Bea 1', '2 Cy 1']);
    await write([match(ids)]);
    expect(await ladder()).toEqual(['1 Bea 2', '2 Cy 2']);
    await store.removals.setBanned(ids[0], false);
    await store.removals.deletePlayer(ids[1]);
    await write([match(ids)]);
    expect(await ladder()).toEqual(['1 Ann 3', '2 Cy 3']);
    expect(await store.ratings.size('duel')).toBe(2);
  });

  it("shows today's names in a public page's matches, and none that is banned", async () => {
    const { store, ids, match, write } = await open('Ann', 'Bo', 'Cy');
    await write([match(ids, { public: true })]);
    await store.players.rename(ids[1], 'Bea');
    await store.removals.setBanned(ids[2], true);
    const [{ standings }] = await store.matches.shownOf(ids[0], undefined, 9);
    expect(standings.map(({ name }) => name)).toEqual(['Ann', 'Bea', '']);
  });

  it('keeps the ban of someone who signs in, and nothing else, when they delete their data', async () => {
    const { store } = await open();
    const signIn = async (identity) =>
      store.players.byToken((await store.identities.signIn({ identity, name: 'Ann' }, undefined, 0)).token);
    for (const banned of [true, false]) {
      const { id } = await signIn(`${banned}`);
      await store.removals.setBanned(id, banned);
      await store.removals.deletePlayer(id);
      expect(await store.players.byId(id)).toBeUndefined();
      expect(await signIn(`${banned}`)).toMatchObject({ banned, name: banned ? null : 'Ann' });
    }
  });

  it("shows a player's private matches only to those who were in them", async () => {
    const { store, ids, match, write } = await open('Ann', 'Bo', 'Cy');
    const [ann, bo, cy] = ids;
    const [hidden, listed] = [match([ann, bo]), match([cy, ann], { public: true })];
    await write([hidden, listed]);
    const shown = async (viewer) => (await store.matches.shownOf(ann, viewer, 9)).map(({ id }) => id).sort();
    for (const viewer of [undefined, cy, ann]) expect(await shown(viewer)).toEqual([listed.id]);
    expect(await shown(bo)).toEqual([hidden.id, listed.id].sort());
    expect(await store.matches.record(bo, ann)).toEqual({ wins: 0, draws: 0, losses: 1 });
  });
}

describe('ratings in SQLite', () => suite(scratchFolder));
describeWithPostgres('ratings', (postgres) => suite(() => postgres().newDatabase()));
