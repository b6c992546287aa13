import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../src/server/fixtures/arcade.ts';
import { describeWithPostgres } from '../../src/server/fixtures/postgres.ts';
import { inspect, move, playing, resumed } from './players.ts';
import { startLone } from './servers.ts';

function copy(data: string, ...words: string[]) {
  const command = ['dist/cli.js', 'admin', 'copy', ...words, '--data', data];
  const { status, stderr } = spawnSync(process.execPath, command, { env: {}, encoding: 'utf8' });
  return [status, stderr];
}

async function rowCounts(location: string) {
  const { db } = await inspect(location);
  const counts = {};
  for (const { name } of await db.introspection.getTables()) {
    counts[name] = (await db.selectFrom(name).selectAll().execute()).length;
  }
  return counts;
}

describeWithPostgres('coinop admin copy', (postgres) => {
  it('moves every table to PostgreSQL, where a match goes on, and never writes over players', async () => {
    const { server, url, data } = await startLone();
    const { ann, bo } = await playing('relay', url);
    await server.end('SIGTERM');
    const databaseUrl = await postgres().newDatabase();
    expect(copy(data)).toEqual([1, expect.stringContaining('set DATABASE_URL')]);
    expect(copy(scratchFolder(), databaseUrl)).toEqual([1, expect.stringContaining('There is no database')]);
    expect(copy(data, databaseUrl)).toEqual([0, '']);
    // The copy is itself in the new database's log.
    expect(await rowCounts(databaseUrl)).toEqual({ ...(await rowCounts(data)), admin_log: 1 });
    expect(copy(data, databaseUrl)).toEqual([1, expect.stringContaining('already has players')]);

    await Promise.all([resumed(ann, bo), startLone({ PORT: new URL(url).port, DATABASE_URL: databaseUrl })]);
    await move(bo, ann);
  });
});
