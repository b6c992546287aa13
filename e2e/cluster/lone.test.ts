import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { expect, it } from 'vitest';
import { describeWith, findProgram } from '../browser.ts';
import { answer, committed, move, movesOf, pair, player, playing, post, resumed } from './players.ts';
import { startLone } from './servers.ts';

it('loses nothing to SIGTERM, and after SIGKILL does not wait for its own dead lease', async () => {
  const { server, url } = await startLone({ LEASE_SECONDS: '60' });
  const [duel, relay] = await Promise.all([playing('duel', url), playing('relay', url)]);
  duel.ann.send({ type: 'chat', text: 'last words' });
  await duel.bo.until(({ chat }) => chat.length === 1);

  expect(await server.end('SIGTERM')).toBe(0);
  const before = await duel.bo.until(({ status }) => status === 'reconnecting');
  await relay.bo.until(({ status }) => status === 'reconnecting');
  const [[after]] = await Promise.all([resumed(duel.bo), resumed(relay.ann, relay.bo), server.start()]);
  // The match goes on from its furthest tick, and a seat that was a beat behind is brought up to that.
  expect(after.match.timetable.countdownTo).toBe(Math.max(committed(before, 0), committed(before, 1)));
  before.match.followers[0].catchUp();
  expect(after.match.boards[0].game.score).toBe(before.match.boards[0].game.score);
  expect(after.chat).toMatchObject([{ text: 'last words' }]);
  await move(relay.bo, relay.ann);

  await server.end('SIGKILL');
  await server.start();
  const late = await player(url, 'Cy');
  expect((await post(url, `api/rooms/${relay.code}/join`, {}, late.token)).body).toMatchObject({
    error: { code: 'room-full' },
  });
  await late.join(relay.code, { watch: true });
  await expect.poll(() => movesOf(late)).toBe(2);
});

it('answers a request that is under way when SIGTERM comes', async () => {
  const { server, url } = await startLone();
  const { ann } = await pair('relay', url);
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const upload = request(`${url}api/players`, { method: 'POST', headers });
  await once(upload, 'continue');
  const ended = server.end('SIGTERM');
  await ann.until(({ status }) => status === 'reconnecting');
  const [response] = await once(upload.end('{}'), 'response');
  expect([response.resume().statusCode, await ended]).toEqual([200, 0]);
});

it.each([
  [{ REDIS_URL: 'redis://127.0.0.1:1' }, 'databaseUrl: each process of a cluster needs it'],
  [{ DATABASE_URL: 'mysql://127.0.0.1/coinop' }, 'databaseUrl: it must be an address such as postgres://'],
  [{ LEASE_SECONDS: '0' }, 'leaseSeconds'],
])('does not start with %j, and says why', async (env, reason) => {
  await expect(startLone(env)).rejects.toThrow(reason);
});

const prlimit = findProgram('prlimit');

describeWith('prlimit', prlimit, 'a full disk', () => {
  it('gives an error and never a false success, and service returns with the space', async () => {
    const { server, url } = await startLone();
    // Under this limit every write to a file fails, as on a full disk, and setting it needs no rights.
    const limitFiles = (bytes) => execFileSync(prlimit, ['--pid', `${server.pid}`, `--fsize=${bytes}:`]);
    const { ann, bo } = await playing('relay', url);

    limitFiles(0);
    answer(bo);
    for (const each of [ann, bo]) await each.until(({ unsaved }) => unsaved);
    for (const path of ['api/players', 'api/rooms']) {
      expect(await post(url, path, {}, ann.token)).toEqual({
        status: 503,
        body: { error: { code: 'unavailable', message: expect.stringContaining('away or full') } },
      });
    }
    expect([ann, bo].map(movesOf)).toEqual([1, 1]);

    limitFiles('unlimited');
    await ann.until(({ unsaved }) => !unsaved && movesOf(ann) === 2);
    await server.end('SIGKILL');
    await Promise.all([resumed(ann), server.start()]);
    expect(movesOf(ann)).toBe(2);
  });
});
