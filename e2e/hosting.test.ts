// One process, run as docs/hosts/deploying.md says.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../src/server/fixtures/arcade.ts';
import { describeWith, freePort } from '../src/server/fixtures/programs.ts';
import { playing, resumed } from './cluster/players.ts';
import { nginx, nginxProcess, startLone } from './cluster/servers.ts';

it('stops cleanly at SIGHUP, and loses nothing', async () => {
  const { server, url } = await startLone();
  const { ann, bo } = await playing('duel', url);
  ann.send({ type: 'chat', text: 'last words' });
  await bo.until(({ chat }) => chat.length === 1);
  expect(await server.end('SIGHUP')).toBe(0);
  await bo.until(({ status }) => status === 'reconnecting');
  const [[after]] = await Promise.all([resumed(bo), server.start()]);
  expect(after.chat).toMatchObject([{ text: 'last words' }]);
});

it('serves on, and stops cleanly, when its log has nowhere to go', async () => {
  const port = await freePort();
  const env = { PORT: `${port}`, DATA_DIR: scratchFolder(), LOG_LEVEL: 'debug' };
  const server = spawn(process.execPath, ['dist/cli.js', 'serve'], { env });
  onTestFinished(() => void server.kill('SIGKILL'));
  const exit = once(server, 'exit');
  await once(server.stdout, 'data');
  server.stdout.destroy();
  server.stderr.destroy();
  for (const path of ['healthz', 'readyz']) {
    expect((await fetch(`http://127.0.0.1:${port}/${path}`)).status).toBe(200);
  }
  server.kill('SIGHUP');
  expect(await exit).toEqual([0, null]);
});

describeWith('nginx', nginx, 'behind nginx', () => {
  it("leaves no reservation in either of the proxy's logs", async () => {
    const { server, url } = await startLone({ BASE_PATH: '/arcade/', TRUST_PROXY: 'loopback' });
    const [folder, port] = [scratchFolder(), await freePort()];
    const [recipe] = /^sed .* deploy\/nginx\.conf/m.exec(readFileSync('docs/hosts/deploying.md', 'utf8'));
    const log = join(folder, 'access.log');
    const site = execSync(recipe, { encoding: 'utf8' })
      .replace('listen 8080;', `listen 127.0.0.1:${port}; access_log ${log};`)
      .replaceAll(':8081', `:${new URL(url).port}`);
    const proxy = nginxProcess(folder, site);
    onTestFinished(async () => void (await proxy.end('SIGTERM')));
    await proxy.start();

    const arcade = `http://127.0.0.1:${port}/arcade/`;
    const { ann, bo, code } = await playing('duel', arcade);
    for (const player of [ann, bo]) player.close();
    await server.end('SIGTERM');
    // As when a process dies between a join and its socket.
    expect((await fetch(`${arcade}process/${code}-1?sessionId=unspent`)).status).toBe(502);
    await proxy.end('SIGQUIT');
    expect(readFileSync(log, 'utf8')).toContain('/join');
    expect(readFileSync(log, 'utf8') + proxy.output).not.toContain('sessionId');
  });
});
