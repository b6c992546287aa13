import { expect, it } from 'vitest';
import { describeWithPostgres } from '../../src/server/fixtures/postgres.ts';
import { inspect, move, movesOf, player, playing, post } from './players.ts';
import { startLone } from './servers.ts';

const WARNING = /Another server is using this database/g;

describeWithPostgres('two servers on one database, with no Redis', (postgres) => {
  it('are warned of, leave each other their rooms, and hand them over on stopping or crashing', async () => {
    const env = { DATABASE_URL: await postgres().newDatabase(), LEASE_SECONDS: '60' };
    const old = await startLone(env);
    const { ann, bo, code } = await playing('relay', old.url);
    const next = await startLone(env);
    await expect.poll(() => next.server.output).toMatch(WARNING);
    expect(old.server.output).not.toMatch(WARNING);

    await move(bo, ann);
    const cy = await player(next.url, 'Cy');
    const join = () => post(next.url, `api/rooms/${code}/join`, { watch: true }, cy.token);
    expect([(await join()).status, (await join()).status]).toEqual([503, 503]);
    expect(await (await inspect(env.DATABASE_URL)).lease(code)).toMatchObject({ fence: 1 });
    await expect.poll(() => next.server.output.match(/A room is open on another server/g)).toHaveLength(1);

    await old.server.end('SIGTERM');
    await cy.join(code, { watch: true });
    await expect.poll(() => movesOf(cy)).toBe(2);

    await next.server.end('SIGKILL');
    await next.server.start();
    expect((await join()).status).toBe(200);
    expect(next.server.output.match(WARNING)).toHaveLength(1);
  });
});
