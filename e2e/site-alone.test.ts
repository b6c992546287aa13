// The site on nginx, and the arcade at another origin, set up as docs/hosts/deploying.md says.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../src/server/fixtures/arcade.ts';
import { freePort } from '../src/server/fixtures/programs.ts';
import { startArcade } from './arcade.ts';
import { describeInBrowser, describeWith } from './browser.ts';
import { nginx, nginxProcess } from './cluster/servers.ts';
import { button, host, SMALL } from './guests.ts';

const TYPES = 'types { text/html html; text/css css; text/javascript js; image/svg+xml svg; }';

function writeSite(folder: string, SERVER_URL: string) {
  const [site, conf] = [join(folder, 'the site'), join(folder, 'site.conf')];
  cpSync('dist/site', site, { recursive: true });
  const env = { PATH: process.env.PATH, SERVER_URL };
  execFileSync('sh', ['deploy/write-site.sh', site, conf], { env, stdio: 'pipe' });
  return readFileSync(conf, 'utf8');
}

describeWith('nginx', nginx, 'the site on nginx alone', () => {
  it.each(['', 'api.example.org', 'https://example.org/";x="'])('refuses the SERVER_URL %j', (url) => {
    expect(() => writeSite(scratchFolder(), url)).toThrow('SERVER_URL');
  });

  describeInBrowser('in a browser', (openPage) => {
    it("plays at an arcade of another origin, under that arcade's own policy", async () => {
      const [folder, port, arcadePort] = [scratchFolder(), await freePort(), await freePort()];
      const [site, server] = [`http://127.0.0.1:${port}/`, `http://127.0.0.1:${arcadePort}/arcade/`];
      const settings = { ALLOWED_ORIGINS: site, SERVER_URL: server, BASE_PATH: '/arcade/' };
      const arcade = await startArcade(['--port', `${arcadePort}`], settings);
      onTestFinished(() => arcade.stop());
      const conf = writeSite(folder, server).replace('listen 8080', `listen 127.0.0.1:${port}`);
      const proxy = nginxProcess(folder, `${TYPES}\n${conf}`);
      onTestFinished(async () => void (await proxy.end('SIGTERM')));
      await proxy.start();
      const policyOf = async (url) => (await fetch(url)).headers.get('content-security-policy');
      expect(await policyOf(site), 'Update deploy/site.conf.').toBe(await policyOf(server));

      const page = await openPage(SMALL);
      expect(await host(page, site, 'Ann')).toContain(`${site}?invite=blocks#/room/`);
      await button(page, 'Add bot').click();
      await button(page, 'Start').click();
      await page.getByRole('timer').waitFor();
      expect(page.problems).toEqual([]);
    });
  });
});
