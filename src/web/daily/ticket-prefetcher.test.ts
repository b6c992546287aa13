import { expect, it } from 'vitest';
import { TicketPrefetcher } from './ticket-prefetcher.ts';

const DAILY = { game: 'game', board: 'daily' } as const;
const MIDNIGHT = 5000;

/** A prefetcher on a device whose clock is an hour wrong, five seconds before the server's midnight. */
function openPrefetcher() {
  const server = { now: 0, issued: 0, down: false };
  const day = () => (server.now < MIDNIGHT ? 'first' : 'second');
  const player = {
    switches: 0,
    async request() {
      if (server.down) throw new Error('Down.');
      return { answer: { ticket: ++server.issued, day: day() } };
    },
    look: async () => ({ day: day(), now: server.now, endsAt: day() === 'first' ? MIDNIGHT : 1e9 }),
  };
  const prefetcher = new TicketPrefetcher(player, () => server.now + 3_600_000);
  return {
    server,
    player,
    prefetcher,
    next: async (request = DAILY) => (await prefetcher.next(request)).ticket,
  };
}

it('holds one ticket until it is played, or something else is asked for', async () => {
  const { prefetcher, next } = openPrefetcher();
  expect(await Promise.all([next(), next()])).toMatchObject([{ ticket: 1 }, { ticket: 1 }]);
  prefetcher.drop();
  expect(await next()).toMatchObject({ ticket: 2 });
  expect(await next({ ...DAILY, opts: { memory: 1 } })).toMatchObject({ ticket: 3 });
});

it("never starts yesterday's challenge after midnight", async () => {
  const { server, next } = openPrefetcher();
  await next();
  server.now = MIDNIGHT - 1;
  expect(await next()).toEqual({ ticket: 1, day: 'first' });
  server.now = MIDNIGHT;
  expect(await next()).toEqual({ ticket: 2, day: 'second' });
});

it('gives no player the ticket of the one before', async () => {
  const { player, next } = openPrefetcher();
  await next();
  player.switches++;
  expect(await next()).toMatchObject({ ticket: 2 });
});

it('asks again after a failure', async () => {
  const { server, next } = openPrefetcher();
  server.down = true;
  await expect(next()).rejects.toThrow('Down.');
  server.down = false;
  expect(await next()).toMatchObject({ ticket: 1 });
});
