import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, it } from 'vitest';
import { openArcade, scratchFolder } from '../server/fixtures/arcade.ts';
import { createArcade } from '../server/index.ts';
import { parseSettings } from '../server/settings.ts';
import { backUp } from '../server/store/backups.ts';
import { openStore } from '../server/store/store.ts';
import { gatherOptions } from './configuration.ts';

function node(command, env = process.env) {
  return new Promise((resolve) => {
    execFile(process.execPath, command, { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const serve = (...flags) =>
  node(['dist/cli.js', 'serve', '--port', '0', '--data', scratchFolder(), ...flags]);

function configFile(content) {
  const file = join(scratchFolder(), 'coinop.json');
  writeFileSync(file, content);
  return file;
}

const oneLine = (words) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)),
});

describe('settings', () => {
  it('come from flags, then the environment, then the config file', () => {
    const config = configFile('{"port": 1, "host": "file", "basePath": "/file/", "data": "db"}');
    const environment = {
      PORT: '2',
      HOST: 'variable',
      BASE_PATH: '',
      ALLOWED_ORIGINS: 'https://a.example, https://b.example',
    };
    expect(gatherOptions({ config, port: '3' }, environment)).toEqual({
      port: 3,
      host: 'variable',
      basePath: '/file/',
      data: join(config, '../db'),
      allowedOrigins: ['https://a.example', 'https://b.example'],
    });
  });

  it.each([
    ['a byte order mark and CRLF', '\ufeff{\r\n"port": 9\r\n}\r\n'],
    ['comments and a trailing comma', '// mine\n{"port": 9, /* why not */}'],
    ['UTF-16', Buffer.from('\ufeff{"port": 9}', 'utf16le')],
  ])('are read from a file with %s', (_, content) => {
    expect(gatherOptions({ config: configFile(content) }, {})).toEqual({ port: 9 });
  });

  it.each([
    ['{"DATABASE_URL": "x"}', 'no setting "DATABASE_URL", but there is "databaseUrl"'],
    ['{"limits": {"rooms": 5}}', 'limits: There is no setting "rooms", only perPlayer'],
    ['{"limits": {"inAll": {"rooms": 0}}}', 'limits.inAll.rooms: it must be a whole number'],
    ['{"limits": {"inAll": {\n"rooms": Infinity}}}', 'on line 2, at limits.inAll.rooms'],
    ['{"trustProxy": "loopback, nginx"}', 'trustProxy.1: "nginx" is not an address'],
    ['{"clusterHosts": ["a; script-src *"]}', 'clusterHosts.0: it must be a host'],
    ['{"port": 1,\n"port": 2}', 'repeats a setting on line 2, at port'],
    [String.raw`{"data": "C:\new"}`, 'in place of \\ on line 1, at data'],
  ])('name what is wrong in %s', (content, words) => {
    expect(() => parseSettings(gatherOptions({ config: configFile(content) }, {}))).toThrow(words);
  });

  it('may use one name in two groups', () => {
    const config = configFile('{"limits": {"inAll": {"rooms": 9}, "perPlayer": {"rooms": 3}}}');
    const { inAll, perPlayer } = parseSettings(gatherOptions({ config }, {})).limits;
    expect([inAll.rooms, perPlayer.rooms, perPlayer.sockets]).toEqual([9, 3, 10]);
  });
});

/** Why an arcade does not start, as `coinop serve` would print it. */
async function mistake(flags) {
  const options = { port: 0, data: scratchFolder(), logLevel: 'silent', ...flags };
  const start = async () => createArcade(gatherOptions(options, {})).listen();
  return (await start().catch((error) => error)).message;
}

/** A data folder whose database has had something done to it. */
async function dataWith(change) {
  const data = scratchFolder();
  await (await openStore(data)).close();
  const sqlite = new Sqlite(join(data, 'coinop.db'));
  sqlite.exec(change);
  sqlite.close();
  return data;
}

describe('a start', () => {
  it.each([
    ['port: it must be a whole number', () => ({ port: 'eighty' })],
    ['assets: there is no folder nowhere', () => ({ assets: 'nowhere' })],
    ['games: there is no folder package.json/x', () => ({ games: 'package.json/x' })],
    ['colon expected on line 2', () => ({ config: configFile('{\n"port" 80}') })],
    ['"prot", but there is "port"', () => ({ config: configFile('{"prot": 80}') })],
    ['nope.json cannot be read: there is no such file', () => ({ config: 'nope.json' })],
    ['src cannot be used: it is a folder', () => ({ schedule: 'src' })],
    ['defaultGame: there is no game "snak". The nearest is "snake"', () => ({ defaultGame: 'snak' })],
    ['coinop.db cannot be opened: a file is where', () => ({ data: join(configFile(''), 'data') })],
    ['not a valid address', () => ({ databaseUrl: 'postgres://me:a#b/c@127.0.0.1:1/db' })],
    [
      'newer version',
      async () => ({ data: await dataWith("INSERT INTO kysely_migration VALUES ('999-future', '2099')") }),
    ],
  ])('names a mistake in one line: %s', async (words, flags) => {
    expect(await mistake(await flags())).toMatch(new RegExp(`^.*${words}.*$`));
  });

  it('names a damaged database, wherever the damage is, and leaves it as it was', async () => {
    const { data, close } = await openArcade();
    await close();
    const backup = join(data, 'backup.db');
    await backUp(data, backup);
    const whole = readFileSync(backup);
    const half = whole.length / 2;
    for (const bytes of [
      Buffer.from('Some text.'.repeat(100)),
      whole.subarray(0, half),
      Buffer.from(whole).fill(7, half),
    ]) {
      const damaged = scratchFolder();
      writeFileSync(join(damaged, 'coinop.db'), bytes);
      expect(await mistake({ data: damaged })).toMatch(/^.*it is damaged.*coinop admin restore.*$/);
      expect(readFileSync(join(damaged, 'coinop.db')).subarray(100).equals(bytes.subarray(100))).toBe(true);
    }
  });
});

describe('coinop serve', () => {
  it('says in one line that a flag is mistyped, or that its port or its data is in use', async () => {
    const { url, data, request } = await openArcade();
    const { port } = new URL(url);
    const answers = [serve('--prot', '1'), serve('--port', port), serve('--data', data)];
    expect(await Promise.all(answers)).toEqual([
      oneLine('--prot.*--port'),
      oneLine(`Port ${port} is in use`),
      oneLine('is in use by a running arcade'),
    ]);
    expect((await request('POST', 'api/players')).status).toBe(200);
  });
});

/** A copy of the set-up script in a folder that looks installed, so that it never installs or builds anything. */
function setupScript() {
  const root = scratchFolder();
  mkdirSync(join(root, 'node_modules/tsx'), { recursive: true });
  cpSync('scripts/setup.js', join(root, 'scripts/setup.mjs'));
  return join(root, 'scripts/setup.mjs');
}

it('the command and npm start name a Node that is too old', async () => {
  const old = 'data:text/javascript,Object.defineProperty(process.features,"require_module",{value:false})';
  for (const script of ['dist/cli.js', setupScript()]) {
    expect(await node(['--import', old, script, '--no-build'])).toEqual(oneLine('needs Node 20.19'));
  }
});

it('npm start names a flag that npm has kept for itself', async () => {
  const env = { npm_lifecycle_event: 'prestart', npm_config_base_path: '/arcade/' };
  expect(await node([setupScript(), '--no-build'], env)).toEqual(oneLine('npm start -- --base-path'));
});
