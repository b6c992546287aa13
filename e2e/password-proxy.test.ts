// An arcade behind nginx with Basic authentication, as a host keeps one for friends alone.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../src/server/fixtures/arcade.ts';
import { freePort } from '../src/server/fixtures/programs.ts';
import { describeWith } from './browser.ts';
import { nginx, nginxProcess } from './cluster/servers.ts';
import { box, button, describeArcade, host, panel, SMALL, say, words } from './guests.ts';

const PASS = { username: 'friend', password: 'sesame' };

async function startProxy(arcade: string) {
  const [folder, port] = [scratchFolder(), await freePort()];
  writeFileSync(join(folder, 'passwords'), `${PASS.username}:{PLAIN}${PASS.password}\n`);
  const proxy = nginxProcess(
    folder,
    `server {
      listen 127.0.0.1:${port};
      auth_basic Arcade;
      auth_basic_user_file ${join(folder, 'passwords')};
      location / {
        proxy_pass ${new URL(arcade).origin};
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
      }
    }`,
  );
  onTestFinished(async () => void (await proxy.end('SIGTERM')));
  await proxy.start();
  return `http://127.0.0.1:${port}/arcade/`;
}

describeWith('nginx', nginx, 'a proxy that asks for a password', () => {
  describeArcade('in a browser', ['--base-path', '/arcade/'], (open, arcade) => {
    it('lets those who have it open a room, and talk over its socket', async () => {
      const url = await startProxy(arcade().url);
      expect((await fetch(`${url}api/games`)).status).toBe(401);
      const ann = await open({ ...SMALL, httpCredentials: PASS });
      const invite = await host(ann, url, 'Ann');

      // This browser has only what the link gave it, and nobody answers a second challenge.
      const bob = await open();
      await bob.goto(Object.assign(new URL(invite), PASS).href);
      await box(bob, 'Name').fill('Bob');
      await button(bob, 'Join').click();
      await say(bob, 'hello');
      await words(panel(ann, 'Players'), 'Bob').waitFor();
      await ann.getByText('hello').waitFor();
    });
  });
});
