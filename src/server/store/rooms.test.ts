import { expect, it, onTestFinished } from 'vitest';
import { defaultSettings } from '../../room/lobby.ts';
import { emptyRoom } from '../../room/saved-room.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { openDatabase } from './database.ts';
import { RoomStore } from './rooms.ts';

const HOUR = 3_600_000;
const [a, b, c] = ['a', 'b', 'c'].map((id) => ({ id, address: `/${id}`, leaseMs: 5000 }));
const LOBBY = emptyRoom(defaultSettings('duel'));
const CLAIM = { code: 'ABCDEF', fence: 1 };
const MATCH = {
  replay: { seats: [] },
  id: 'match',
  game: 'duel',
  players: [null],
  standings: [{ seat: 0, name: 'Bot', place: 1, score: 0, ending: 'over' }],
};

const inRound = (round) => ({ ...LOBBY, plan: { round } });
const piece = (round, number, ...bytes) => ({
  round,
  piece: number,
  entries: bytes.map((byte) => Uint8Array.of(byte)),
});

describeOnBothDatabases('the store of rooms', (newDatabase) => {
  async function open() {
    const db = await openDatabase((await newDatabase()).location);
    onTestFinished(() => db.destroy());
    const store = new RoomStore(db);
    await store.create(a, CLAIM.code, LOBBY, 0);
    const take = async (owner, now) => store.take(owner, await store.lease(CLAIM.code, now), now);
    return { db, store, take };
  }

  it('gives a code to one room only', async () => {
    const { store } = await open();
    expect(await store.create(b, CLAIM.code, LOBBY, 1)).toBe(false);
    expect(await store.lease(CLAIM.code, 1)).toEqual({
      ...CLAIM,
      owner: 'a',
      address: '/a',
      renewedAt: 0,
      expiresAt: 5000,
    });
  });

  it("gives back the running round's journal, with a piece that came twice only once", async () => {
    const { db, store, take } = await open();
    await store.write(a, [{ ...CLAIM, state: inRound(1), journal: piece(1, 0, 9) }], 1);
    await store.write(a, [{ ...CLAIM, state: inRound(2), journal: piece(2, 0, 1) }], 2);
    await store.write(a, [{ ...CLAIM, journal: piece(2, 1, 2) }], 3);
    await store.write(a, [{ ...CLAIM, journal: piece(2, 1, 2, 3) }], 4);
    const { journal, ...stored } = await take(b, 9000);
    expect(journal.map(([byte]) => byte)).toEqual([1, 2, 3]);
    expect(stored).toEqual({ fence: 2, state: inRound(2), pieces: 2, renewedAt: 4 });
    expect(await db.selectFrom('journals').select('round').distinct().execute()).toEqual([{ round: 2 }]);
  });

  it.each([
    ['another process', b],
    ['its own process', a],
  ])('takes nothing under an old fence once %s has revived the room', async (_, taker) => {
    const { db, store, take } = await open();
    await store.create(a, 'OTHERS', LOBBY, 0);
    await take(taker, 6000);
    for (const state of [inRound(1), null]) {
      const stale = { ...CLAIM, state, journal: piece(1, 0, 1), finished: [MATCH] };
      expect(await store.write(a, [stale, { code: 'OTHERS', fence: 1 }], 6000)).toEqual(new Set(['OTHERS']));
    }
    await store.release([CLAIM], true, 6000);
    expect(await store.lease(CLAIM.code, 6000)).toMatchObject({
      owner: taker.id,
      fence: 2,
      expiresAt: 11_000,
    });
    expect((await take(c, 20_000)).state).toEqual(LOBBY);
    for (const table of ['journals', 'matches'])
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
  });

  it('lets one of two take a room, and neither once its owner has renewed the lease', async () => {
    const { store } = await open();
    const lapsed = await store.lease(CLAIM.code, 6000);
    await store.write(a, [CLAIM], 6000);
    expect(await store.take(b, lapsed, 6000)).toBeUndefined();
    const lease = await store.lease(CLAIM.code, 12_000);
    const taken = await Promise.all([b, c].map((owner) => store.take(owner, lease, 12_000)));
    expect(taken.filter(Boolean)).toHaveLength(1);
  });

  it('commits more rooms together than one statement holds, or none of them', async () => {
    const { db, store } = await open();
    const codes = Array.from({ length: 520 }, (_, number) => `ROOM${number}`);
    for (const code of codes) await store.create(a, code, LOBBY, 0);
    const writes = codes.map((code) => ({ code, fence: 1, state: inRound(1), journal: piece(1, 0, 1) }));
    const broken = { ...CLAIM, finished: [{ ...MATCH, game: null }] };
    await expect(store.write(a, [...writes, broken], 1)).rejects.toThrow(/null/i);
    expect(await db.selectFrom('journals').selectAll().execute()).toEqual([]);
    expect((await store.write(a, writes, 2)).size).toBe(520);
    expect(await db.selectFrom('journals').selectAll().execute()).toHaveLength(520);
  });

  it('passes the turn among the listed seats of some rooms, and leaves the others', async () => {
    const { db, store } = await open();
    const waiting = (turns, movedAt, isListed) => {
      const seats = [1, 10, 11].map((seat) => ({ seat, game: 'duel', player: null, botName: 'Bot' }));
      return {
        seats: seats.map((one) => ({ ...one, awaited: turns.includes(one.seat) })),
        movedAt,
        isListed,
      };
    };
    const write = (code, ...match) => ({ code, fence: 1, waiting: waiting(...match) });
    const codes = ['ABCDEF', 'NOBODY', 'OTHERS'];
    for (const code of codes) await store.create(a, code, LOBBY, 0);
    await store.write(
      a,
      codes.map((code) => write(code, [1], 1, false)),
      1,
    );
    await store.write(a, [write('ABCDEF', [10, 11], 2, true), write('NOBODY', [], 2, true)], 2);
    const rows = await db.selectFrom('waiting_seats').selectAll().orderBy('code').orderBy('seat').execute();
    expect(rows.map(({ awaited }) => awaited)).toEqual([0, 1, 1, 0, 0, 0, 1, 0, 0]);
    expect(rows.map(({ moved_at }) => moved_at)).toEqual([2, 2, 2, 2, 2, 2, 1, 1, 1]);
  });

  it('forgets a deserted room within the hour, and one with an unfinished match after 31 days', async () => {
    const { db, store } = await open();
    await store.create(a, 'VACANT', LOBBY, 0);
    await store.write(a, [{ ...CLAIM, state: inRound(1), journal: piece(1, 0, 1) }], 0);
    await store.release([{ code: 'VACANT', fence: 1 }], true, 0);
    expect(await store.lease('VACANT', HOUR)).toBeUndefined();
    await store.prune(HOUR);
    expect(await db.selectFrom('rooms').select('code').execute()).toEqual([{ code: CLAIM.code }]);
    await store.prune(30 * 24 * HOUR);
    expect(await store.lease(CLAIM.code, 30 * 24 * HOUR)).toBeDefined();
    await store.prune(31 * 24 * HOUR);
    for (const table of ['rooms', 'leases', 'journals']) {
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
  });
});
