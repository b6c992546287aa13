import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { A, B, DOWN } from '../../src/index.ts';
import { answer, inspect, move, movesOf, pair, player, playing, post, resumed } from './players.ts';
import { describeCluster } from './servers.ts';

const OUTAGE_MS = 10_000;

const listed = async (url) => (await (await fetch(`${url}api/rooms`)).json()).map(({ code }) => code);

describeCluster('a cluster', (cluster) => {
  it('lets players into a room through either process, with the refusals of the room itself', async () => {
    const { through, databaseUrl } = cluster();
    const { ann, bo, code } = await playing('relay', through.a, through.a, through.b);
    await move(bo, ann);
    const cy = await player(through.b, 'Cy');
    await expect(cy.join(code)).rejects.toMatchObject({ code: 'room-full' });
    await expect(cy.join('ZZZZZZ')).rejects.toMatchObject({ code: 'no-such-room' });
    expect(await (await inspect(databaseUrl)).lease(code)).toEqual({ address: '/arcade/a', fence: 1 });
  });

  it('lists a waiting game, and lets a big screen in, through the process that lacks the room', async () => {
    const { through } = cluster();
    const { ann, bo, code } = await playing('relay', through.a, through.a, through.b);
    const turnOf = async ({ token }) => {
      const headers = { authorization: `Bearer ${token}` };
      return (await fetch(`${through.b}api/players/me/games`, { headers })).json();
    };
    expect(await turnOf(bo)).toMatchObject([{ code, yourTurn: true, rivals: [{ name: 'Ann' }] }]);
    const screen = await player(through.b, 'TV');
    await screen.join(code, { screen: true });
    await move(bo, ann);
    expect(await turnOf(bo)).toMatchObject([{ code, yourTurn: false }]);
    await expect.poll(() => movesOf(screen)).toBe(2);
    expect(screen.state.room.members).toHaveLength(2);
  });

  it('shows its readiness through the proxy, but not its metrics', async () => {
    const { url, through } = cluster();
    const status = async (address) => (await fetch(address)).status;
    const addresses = [`${url}readyz`, `${url}metrics`, `${through.a}metrics`];
    expect(await Promise.all(addresses.map(status))).toEqual([200, 404, 404]);
  });

  it('gathers a quick match from both processes at once', async () => {
    const urls = Object.values(cluster().through);
    const players = await Promise.all([...urls, ...urls].map((url) => player(url, 'Ann')));
    const answers = await Promise.all(
      players.map(({ server, token }) => post(server, 'api/quick-match', { game: 'duel' }, token)),
    );
    const { code } = answers[0].body;
    expect(answers).toEqual(Array(4).fill({ status: 200, body: { code } }));
  });

  it('hands its matches and lobbies to the survivor when their owner is killed', async () => {
    const { a, url, through, databaseUrl } = cluster();
    const [duel, relay] = await Promise.all([
      playing('duel', through.a, url),
      playing('relay', through.a, url),
    ]);
    const lobby = (await post(through.a, 'api/rooms', {}, duel.ann.token)).body.code;
    await a.end('SIGKILL');
    await resumed(duel.ann, duel.bo, relay.ann, relay.bo);
    expect(movesOf(relay.ann)).toBe(1);
    await move(relay.bo, relay.ann);
    duel.bo.policy.input = () => DOWN;
    const { room } = await duel.ann.until((state) => state.room.results);
    expect(room.results.standings[0]).toMatchObject({ name: 'Ann', place: 1 });
    await relay.bo.join(lobby);
    expect(relay.bo.state.room.members.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
    expect(await (await inspect(databaseUrl)).lease(duel.code)).toEqual({ address: '/arcade/b', fence: 2 });
  });

  it('starts a quick match of a world, and hands it to the survivor from where it was', async () => {
    const { a, url, through } = cluster();
    const [ann, bo] = [await player(url, 'Ann'), await player(url, 'Bo')];
    const { code } = (await post(through.a, 'api/quick-match', { game: 'tally' }, ann.token)).body;
    expect((await post(through.b, 'api/quick-match', { game: 'tally' }, bo.token)).body).toEqual({ code });
    await Promise.all([ann.join(code), bo.join(code)]);
    ann.policy.input = ({ scores }, seat) => (scores[seat] === 0 ? A : 0);
    await bo.until(({ match }) => match?.prediction.confirmed.game.scores.includes(1));
    ann.policy.input = () => 0;
    // The journal is stored within a second.
    await sleep(1500);
    await a.end('SIGKILL');
    await resumed(ann, bo);
    bo.policy.input = () => B;
    const { room } = await ann.until((state) => state.room.results);
    expect(room.results.standings).toMatchObject([
      { name: 'Ann', score: 1 },
      { name: 'Bo', score: 0 },
    ]);
  });

  it('gives up its leases on SIGTERM, so that the very next join revives the room', async () => {
    const { b, through } = cluster();
    const { ann, bo, code } = await playing('relay', through.b);
    expect(await b.end('SIGTERM')).toBe(0);
    expect((await post(through.a, `api/rooms/${code}/join`, {}, ann.token)).status).toBe(200);
    await Promise.all([resumed(ann, bo), b.start()]);
    await move(bo, ann);
  });

  it('lets an owner that was suspended past its lease write nothing, and tell nothing', async () => {
    const { a, through, databaseUrl } = cluster();
    const { lease, results } = await inspect(databaseUrl);
    const { ann, bo, code } = await playing('relay', through.a, through.a, through.b);
    a.signal('SIGSTOP');
    // This waits in the sleeper's socket. It will end the match there, and try to store the result.
    ann.state.match.send({ type: 'concede' });
    await bo.join(code);
    await bo.until(({ match }) => match);
    answer(bo);
    await expect.poll(() => movesOf(bo)).toBe(2);

    const back = resumed(ann);
    a.signal('SIGCONT');
    await expect.poll(() => a.output).toMatch(new RegExp(`${code}.*has taken it over`));
    const [{ room }] = await back;
    expect([room.phase, room.results, movesOf(ann)]).toEqual(['playing', undefined, 2]);
    expect(await results(ann)).toEqual([]);
    await move(ann, bo);
    expect(await lease(code)).toEqual({ address: '/arcade/b', fence: 2 });
  });

  it('plays on without Redis, and finds its rooms again when Redis comes back empty', async () => {
    const { redis, through, databaseUrl } = cluster();
    const { ann, bo, code } = await pair('relay', through.a);
    ann.send({ type: 'configure', settings: { public: true } });
    ann.send({ type: 'start' });
    await expect.poll(() => listed(through.b)).toContain(code);
    const cy = await player(through.b, 'Cy');

    await redis.end('SIGKILL');
    await move(ann, bo);
    expect(await post(through.b, `api/rooms/${code}/join`, { watch: true }, cy.token)).toEqual({
      status: 503,
      body: { error: { code: 'unavailable', message: expect.stringContaining('out of reach') } },
    });
    expect(await listed(through.b)).not.toContain(code);
    const meanwhile = await playing('relay', through.a);

    await Promise.all([cy.join(code, { watch: true }), redis.start()]);
    await expect.poll(() => movesOf(cy)).toBe(1);
    await expect.poll(() => listed(through.b)).toContain(code);
    await cy.join(meanwhile.code, { watch: true });
    expect(await (await inspect(databaseUrl)).lease(code)).toEqual({ address: '/arcade/a', fence: 1 });
  });

  it('holds moves and results while PostgreSQL is away for ten seconds, says so, and goes on', async () => {
    const { postgres, url, through, databaseUrl } = cluster();
    const [duel, relay] = await Promise.all([playing('duel', through.a), playing('relay', through.a)]);
    const cy = await player(through.b, 'Cy');

    await postgres.crash();
    const outage = sleep(OUTAGE_MS);
    try {
      answer(relay.bo);
      duel.bo.policy.input = () => DOWN;
      for (const each of [duel.ann, relay.ann]) await each.until(({ unsaved }) => unsaved);
      expect(await post(url, 'api/players', {})).toMatchObject({
        status: 503,
        body: { error: { code: 'unavailable' } },
      });
      await outage;
      expect([movesOf(relay.ann), duel.ann.state.room.results]).toEqual([1, undefined]);
    } finally {
      await postgres.restart();
    }

    // Every lease has lapsed by now, yet this must not take the room from its living owner.
    await cy.join(relay.code, { watch: true });
    await relay.ann.until(({ unsaved }) => !unsaved && movesOf(relay.ann) === 2);
    await move(relay.ann, relay.bo);
    await duel.ann.until(({ room }) => room.results);
    const { lease, results } = await inspect(databaseUrl);
    expect(await results(duel.ann)).toMatchObject([{ place: 1 }]);
    expect(await lease(relay.code)).toEqual({ address: '/arcade/a', fence: 1 });
  });
});
