import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { player, post } from './players.ts';
import { describeCluster } from './servers.ts';

const ENTRANTS = 64;

describeCluster('a tournament in a cluster', (cluster) => {
  it('ends with one champion, and each match counted once, though a process is killed', async () => {
    const { a, url, through, databaseUrl } = cluster();
    const entrants = await Promise.all(Array.from({ length: ENTRANTS }, (_, n) => player(url, `P${n}`)));
    const [{ token }] = entrants;
    const { code } = (await post(through.a, 'api/tournaments', { game: 'relay', format: 'knockout' }, token))
      .body;
    await Promise.all(entrants.map((each) => post(url, `api/tournaments/${code}/join`, {}, each.token)));
    let view = (await post(through.b, `api/tournaments/${code}/start`, {}, token)).body;
    for (const each of entrants) each.policy.choose = () => undefined;

    const db = new pg.Client(databaseUrl);
    await db.connect();
    onTestFinished(() => db.end());
    const rows = async (query) => (await db.query(query)).rows;
    const sent = new Set();
    while (view.phase !== 'ended') {
      for (const { room, sides } of view.pairings.filter(({ room }) => room && !sent.has(room))) {
        sent.add(room);
        const ids = view.entrants.filter(({ number }) => sides.includes(number)).map((each) => each.player);
        for (const each of entrants.filter(({ id }) => ids.includes(id)))
          each.join(room).catch(() => sent.delete(room));
      }
      // In the second round, while it has matches in play.
      const inPlay = "select 1 from rooms join leases using (code) where round > 0 and address = '/arcade/a'";
      if (a.running && sent.size >= 48 && (await rows(inPlay)).length > 0) await a.end('SIGKILL');
      await sleep(50);
      view = await (await fetch(`${through.b}api/tournaments/${code}`)).json();
    }

    expect([a.running, view.champions.length]).toEqual([false, 1]);
    const played = view.rounds.flat().flatMap(({ pairings }) => pairings);
    expect(played.map(({ ending }) => ending)).toEqual(Array(ENTRANTS - 1).fill('played'));
    expect((await rows('select id from matches')).map(({ id }) => id).sort()).toEqual(
      played.map(({ match }) => match).sort(),
    );
    const { entries } = await (await fetch(`${through.b}api/ratings/relay?limit=100`)).json();
    expect(Object.fromEntries(entries.map(({ name, matches }) => [name, matches]))).toEqual(
      Object.fromEntries(view.entrants.map(({ name, wins, losses }) => [name, wins + losses])),
    );
    expect(entries[0]).toMatchObject({ name: view.entrants[0].name, matches: 6, provisional: false });
  }, 180_000);
});
