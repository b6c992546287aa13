import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, it } from 'vitest';
import { openArcade, scratchFolder } from '../server/fixtures/arcade.ts';
import { parseSettings } from '../server/settings.ts';
import { openStore } from '../server/store/store.ts';
import { gatherOptions } from './configuration.ts';

function serve(...flags) {
  return new Promise((resolve) => {
    const command = ['dist/cli.js', 'serve', '--port', '0', '--data', scratchFolder(), ...flags];
    execFile(process.execPath, command, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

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

describe('coinop serve', () => {
  it.each([
    [() => ['--port', 'eighty'], 'port: it must be a whole number'],
    [() => ['--assets', 'nowhere'], 'assets: there is no folder nowhere'],
    [() => ['--config', configFile('{\n"port" 80}')], 'colon expected on line 2'],
    [() => ['--config', configFile('{"prot": 80}')], 'prot'],
    [() => ['--config', configFile('{"defaultGame": "nope"}')], 'defaultGame: there is no game "nope"'],
    [() => ['--data', join(configFile(''), 'data')], 'coinop.db cannot be opened'],
  ])('names a mistake in one line: %#', async (flags, words) => {
    expect(await serve(...flags())).toEqual(oneLine(words));
  });

  it('says when its port is in use', async () => {
    const { port } = new URL((await openArcade()).url);
    expect(await serve('--port', port)).toEqual(oneLine(`Port ${port} is in use`));
  });

  it('refuses a database from a newer version', async () => {
    const data = scratchFolder();
    await (await openStore(data)).close();
    const sqlite = new Sqlite(join(data, 'coinop.db'));
    sqlite.exec("INSERT INTO kysely_migration VALUES ('999-from-the-future', '2099-01-01')");
    sqlite.close();
    expect(await serve('--data', data)).toEqual(oneLine('newer version'));
  });
});
