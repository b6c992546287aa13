// Real arcades, Redis and nginx, each a process of the test's own on loopback.
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { scratchFolder } from '../../src/server/fixtures/arcade.ts';
import { describeWithPostgres } from '../../src/server/fixtures/postgres.ts';
import type { Postgres } from '../../src/server/fixtures/postgres-server.ts';
import { Daemon, describeWith, findProgram, freePort } from '../../src/server/fixtures/programs.ts';

const LEASE_SECONDS = 2;

const redisServer = findProgram('redis-server');
export const nginx = findProgram('nginx');

/** `coinop serve`, with none of the settings of whoever runs the tests. */
function arcadeProcess(env: Record<string, string>, flags: string[]) {
  const command = [process.execPath, 'dist/cli.js', 'serve', '--games', join(import.meta.dirname, 'games')];
  return new Daemon([...command, ...flags], /is open at/, { env });
}

/** A process on SQLite, by itself. It ends with the test. */
export async function startLone(env: Record<string, string> = {}, flags: string[] = []) {
  const [port, data] = [await freePort(), scratchFolder()];
  const server = arcadeProcess({ PORT: `${port}`, DATA_DIR: data, ...env }, flags);
  onTestFinished(async () => void (await server.end('SIGKILL')));
  await server.start();
  return { server, data, url: `http://127.0.0.1:${port}/` };
}

/** The configuration that hosts are given, with only its ports changed. */
function proxySite(ports: { proxy: number; a: number; b: number }) {
  return readFileSync('deploy/nginx.conf', 'utf8')
    .replace('listen 8080', `listen 127.0.0.1:${ports.proxy}`)
    .replaceAll(':8081', `:${ports.a}`)
    .replaceAll(':8082', `:${ports.b}`);
}

/** nginx, with `site` in its `http` block and its own files in `folder`. */
export function nginxProcess(folder: string, site: string) {
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const whole = `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${scratch.join(' ')}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), whole);
  // Started by root, its workers run as nobody.
  chmodSync(folder, 0o755);
  return new Daemon(
    [nginx as string, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    /start worker process/,
  );
}

async function startCluster(databaseUrl: string, flags: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'coinop-cluster-'));
  const [proxy, a, b, redisPort] = await Promise.all([freePort(), freePort(), freePort(), freePort()]);
  const redisFlags = ['--bind', '127.0.0.1', '--port', `${redisPort}`, '--save', '', '--dir', folder];
  const member = (name: string, port: number) =>
    arcadeProcess(
      {
        PORT: `${port}`,
        BASE_PATH: '/arcade/',
        TRUST_PROXY: 'loopback',
        PUBLIC_ADDRESS: `/arcade/${name}`,
        DATABASE_URL: databaseUrl,
        REDIS_URL: `redis://127.0.0.1:${redisPort}`,
        LEASE_SECONDS: `${LEASE_SECONDS}`,
      },
      flags,
    );
  const url = `http://127.0.0.1:${proxy}/arcade/`;
  const servers = {
    redis: new Daemon([redisServer as string, ...redisFlags], /Ready to accept/),
    nginx: nginxProcess(folder, proxySite({ proxy, a, b })),
    a: member('a', a),
    b: member('b', b),
  };
  return {
    ...servers,
    databaseUrl,
    /** Either process answers here. */
    url,
    /** Still through nginx, but to one process only. */
    through: { a: `${url}a/`, b: `${url}b/` },
    /** Starts whatever is not running. The arcades start together, as after a power cut. */
    async mend() {
      const start = (server: Daemon) => (server.running ? server.signal('SIGCONT') : server.start());
      await Promise.all([servers.redis, servers.nginx].map(start));
      await Promise.all([servers.a, servers.b].map(start));
    },
    async stop() {
      await Promise.all([servers.a, servers.b, servers.redis].map((server) => server.end('SIGKILL')));
      await servers.nginx.end('SIGTERM');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>> & { postgres: Postgres };

/** A suite with two processes behind nginx under /arcade/, on PostgreSQL and Redis. All are up as each test begins. */
export function describeCluster(name: string, suite: (cluster: () => Cluster) => void, flags: string[] = []) {
  describeWith(redisServer ? 'nginx' : 'Redis', redisServer && nginx, name, () =>
    describeWithPostgres('behind nginx', (postgres) => {
      let cluster: Cluster;
      beforeAll(async () => {
        cluster = { ...(await startCluster(await postgres().newDatabase(), flags)), postgres: postgres() };
      });
      beforeEach(() => cluster.mend());
      afterAll(() => cluster?.stop());
      suite(() => cluster);
    }),
  );
}
