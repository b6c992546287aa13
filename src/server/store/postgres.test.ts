import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openArcade, scratchFolder } from '../fixtures/arcade.ts';
import { describeWithPooler, describeWithPostgres } from '../fixtures/postgres.ts';
import { describeWith, findProgram } from '../fixtures/programs.ts';
import { openDaily, scoring } from '../scores/fixtures/daily.ts';
import { backUp, copyArcade, restore } from './backups.ts';
import { isOutage, openDatabase, openForUpkeep } from './database.ts';
import { PlayerStore } from './players.ts';
import { excludeArcades, RunningMark } from './postgres-mark.ts';

const IN_USE = 'An arcade is using the database';

const scratchFile = () => join(scratchFolder(), 'backup.db');

async function rowsOf(url, query) {
  const db = await openForUpkeep(url);
  return (
    await sql
      .raw(query)
      .execute(db)
      .finally(() => db.destroy())
  ).rows;
}

async function emptyBackup() {
  const file = scratchFile();
  await backUp(scratchFolder(), file);
  return file;
}

describeWithPostgres('an arcade on PostgreSQL', (postgres) => {
  it('is not written over while it runs, though all of its connections have been cut', async () => {
    const databaseUrl = await postgres().newDatabase();
    const file = await emptyBackup();
    const arcade = await openDaily({ databaseUrl });
    await expect(copyArcade(scratchFolder(), databaseUrl)).rejects.toThrow(IN_USE);
    await (await arcade.join('Ann')).play(scoring(5));
    await rowsOf(
      databaseUrl,
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`,
    );
    await expect(restore(databaseUrl, file, scratchFile())).rejects.toThrow(IN_USE);
    expect(await arcade.lines()).toEqual(['1 Ann 5']);
    await arcade.restart(() => restore(databaseUrl, file, scratchFile()));
    expect(await arcade.lines()).toEqual([]);
  });

  it('does not start during a restore', async () => {
    const databaseUrl = await postgres().newDatabase();
    const db = await openForUpkeep(databaseUrl);
    onTestFinished(() => db.destroy());
    await db.transaction().execute(async (restoring) => {
      expect(await excludeArcades(restoring)).toBe(true);
      await expect(openArcade({ databaseUrl })).rejects.toThrow('it is being restored');
    });
  });

  it('renews its mark, which holds up no vacuum', async () => {
    const databaseUrl = await postgres().newDatabase();
    const marks = () =>
      rowsOf(
        databaseUrl,
        `select virtualtransaction, backend_xmin from pg_locks join pg_stat_activity using (pid)
        where locktype = 'advisory' and state = 'idle in transaction' and datname = current_database()`,
      );
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const mark = await RunningMark.place(databaseUrl, false);
    const [first] = await marks();
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();
    await expect.poll(marks).toEqual([
      {
        virtualtransaction: expect.not.stringMatching(`^${first.virtualtransaction}$`),
        backend_xmin: null,
      },
    ]);
    await mark.remove();
    expect(await marks()).toEqual([]);
  });
});

describeWithPooler('an arcade behind PgBouncer', (newDatabase) => {
  it.each(['session', 'transaction'])('plays, backs up and restores, pooled by %s', async (mode) => {
    const databaseUrl = await newDatabase(mode);
    for (const db of await Promise.all([1, 2, 3].map(() => openDatabase(databaseUrl)))) await db.destroy();
    const arcade = await openDaily({ databaseUrl });
    await (await arcade.join('Ann')).play(scoring(5));
    const file = scratchFile();
    await backUp(databaseUrl, file);
    await (await arcade.join('Bo')).play(scoring(6));
    const host = await arcade.player('Cy');
    const code = await host.host('counter');
    await arcade.restart();
    await host.join(code);
    expect(host.state).toMatchObject({ room: { code } });
    host.close();

    await expect(restore(databaseUrl, file, scratchFile())).rejects.toThrow(IN_USE);
    await arcade.restart(async () => {
      expect(await rowsOf(databaseUrl, "select 1 from pg_locks where locktype = 'advisory'")).toEqual([]);
      await restore(databaseUrl, file, scratchFile());
    });
    expect(await arcade.lines()).toEqual(['1 Ann 5']);
  });

  it('loses its locks when it is suspended inside a transaction', async () => {
    const databaseUrl = await newDatabase('transaction');
    const db = await openDatabase(databaseUrl);
    onTestFinished(() => db.destroy());
    const { id } = await new PlayerStore(db).create('Ann', 1);
    const asleep = db.transaction().execute(async (inside) => {
      await new PlayerStore(inside).rename(id, 'Sleeper');
      await new PlayerStore(db).rename(id, 'Other');
    });
    await expect(asleep).rejects.toSatisfy(isOutage);
    expect(await new PlayerStore(db).byId(id)).toMatchObject({ name: 'Other' });
  });
});

const openssl = findProgram('openssl');

describeWith('OpenSSL', openssl, 'sslmode', () =>
  describeWithPostgres('prefer', (postgres) => {
    it('uses TLS where the server offers it, and goes without where it does not', async () => {
      const url = await postgres().newDatabase();
      const { options } = postgres();
      const encrypts = async (query) =>
        (await rowsOf(url + query, 'select ssl from pg_stat_ssl where pid = pg_backend_pid()'))[0].ssl;
      const certify = (name) => {
        const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`];
        execFileSync(
          openssl,
          ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=db', ...files],
          {
            ...options,
            stdio: 'ignore',
          },
        );
        return join(options.cwd, `${name}.crt`);
      };
      async function restartWith(file, text) {
        writeFileSync(join(options.cwd, file), text);
        await postgres().crash();
        await postgres().restart();
      }

      const arcade = await openDaily({ databaseUrl: `${url}?sslmode=prefer` });
      expect(await (await arcade.join()).play(scoring(1))).toMatchObject({ rank: 1 });
      await arcade.close();
      expect([await encrypts('?sslmode=prefer'), await encrypts('?sslmode=allow')]).toEqual([false, false]);
      vi.stubEnv('PGSSLMODE', 'prefer');
      expect(await encrypts('').finally(() => vi.unstubAllEnvs())).toBe(false);

      const [own, other] = [certify('server'), certify('other')];
      await restartWith('postgresql.auto.conf', 'ssl = on\n');
      expect(await encrypts('?sslmode=prefer')).toBe(true);
      expect(await encrypts('?sslmode=no-verify')).toBe(true);
      expect(await encrypts(`?sslmode=prefer&sslrootcert=${own}`)).toBe(true);
      await expect(encrypts(`?sslmode=prefer&sslrootcert=${other}`)).rejects.toThrow('Check sslmode');
      await expect(encrypts('?sslmode=require')).rejects.toThrow('Check sslmode');

      await restartWith('pg_hba.conf', 'hostnossl all all 127.0.0.1/32 trust\n');
      expect(await encrypts('?sslmode=prefer')).toBe(false);
    });
  }),
);
