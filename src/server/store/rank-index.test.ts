import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Rng } from '../../engine/rng.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { openDatabase } from './database.ts';
import { RankIndex, sortKey } from './rank-index.ts';

describe('a sort key', () => {
  it('sorts as its cost does, and then as its arrival', () => {
    const cost = fc.oneof(fc.double({ noNaN: true }), fc.constantFrom(0, -0, 1, -1));
    const run = fc.tuple(cost, fc.nat());
    fc.assert(
      fc.property(
        run,
        run,
        (a, b) => sortKey(...a) < sortKey(...b) === (a[0] === b[0] ? a[1] < b[1] : a[0] < b[0]),
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describeOnBothDatabases('a rank index', (newDatabase) => {
  it('agrees with a sorted list on every rank and page, as its sections split and empty', async () => {
    const store = await openDatabase((await newDatabase()).location);
    onTestFinished(() => store.destroy());
    await store.transaction().execute(async (db) => {
      const board = { id: 'b', game: 'g', version: 1, mode: '', day: '', rank_by: 'score', arrivals: 0 };
      await db.insertInto('boards').values(board).execute();
      const ranks = new RankIndex(db, 'b', 4);
      const rng = new Rng(7);
      const keys = new Map();
      for (let arrival = 1; arrival <= 300; arrival++) {
        const player = `p${rng.int(60)}`;
        // Scores rise, so that old sections empty, and are few, so that ties span sections.
        const key = sortKey(-rng.int(3) - Math.floor(arrival / 100), arrival);
        if (rng.int(5) === 0) {
          await ranks.remove(player);
          keys.delete(player);
        } else {
          const better = !(keys.get(player) < key);
          expect(await ranks.offer({ sort_key: key, player_id: player, run_id: 'r' })).toBe(better);
          if (better) keys.set(player, key);
        }
        if (arrival % 60 !== 0) continue;
        const sorted = [...keys.values()].sort();
        for (const [who, own] of keys) {
          const offset = sorted.indexOf(own);
          const { from, skip } = await ranks.seek(offset);
          expect([await ranks.rankOf(who), sorted.filter((other) => other >= from)[skip]]).toEqual([
            offset + 1,
            own,
          ]);
          expect(skip).toBeLessThan(4);
        }
        expect([await ranks.size(), await ranks.seek(keys.size)]).toEqual([keys.size, undefined]);
      }
    });
  });
});
