import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import Provider from 'oidc-provider';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../src/server/fixtures/arcade.ts';
import { Daemon, freePort } from '../src/server/fixtures/programs.ts';
import { headlessPlayer } from '../src/testing/index.ts';
import { accessibilityFaults } from './accessibility.ts';
import { DESKTOP, describeInBrowser, PHONE } from './browser.ts';

const SECRET = 'the-secret-of-the-client';

async function serve(port, data, env, config = {}) {
  const file = join(scratchFolder(), 'config.json');
  writeFileSync(file, JSON.stringify(config));
  const command = [process.execPath, 'dist/cli.js', 'serve', '--config', file];
  const server = new Daemon(command, /is open at/, {
    env: { PORT: `${port}`, DATA_DIR: data, BASE_PATH: '/arcade/', LOG_LEVEL: 'debug', ...env },
  });
  onTestFinished(async () => void (await server.end('SIGKILL')));
  await server.start();
  return server;
}

/** A provider on loopback. Its page signs in whoever is typed, with the address `<login>@<login's domain>`. */
async function startProvider(redirect) {
  const port = await freePort();
  const issuer = `http://localhost:${port}`;
  const provider = new Provider(issuer, {
    clients: [{ client_id: 'arcade', client_secret: SECRET, redirect_uris: [redirect] }],
    claims: { profile: ['name'], email: ['email', 'email_verified'] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({ sub, name: sub.split('@')[0], email: sub, email_verified: true }),
    }),
  });
  const server = createServer(async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return provider.callback()(request, response);
    const accountId = new URL(request.url, issuer).searchParams.get('login');
    if (accountId === 'cancel')
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    if (!accountId)
      return response
        .setHeader('content-type', 'text/html')
        .end('<form><input name="login" aria-label="Login"></form>');
    const grant = new provider.Grant({ accountId, clientId: 'arcade' });
    grant.addOIDCScope('openid profile email');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }).listen(port, 'localhost');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return issuer;
}

async function beginSignIn(page) {
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByLabel('Login').waitFor();
}

async function logIn(page, login) {
  await page.getByLabel('Login').fill(login);
  await page.keyboard.press('Enter');
  await page.waitForURL('**/arcade/**');
}

async function signIn(page, login) {
  await beginSignIn(page);
  await logIn(page, login);
}

describeInBrowser('a closed arcade', (openPage) => {
  async function open(address, options = DESKTOP) {
    const page = await openPage(options);
    onTestFinished(() => page.close());
    await page.goto(address);
    return page;
  }

  it('takes an invite through its password, in the language of the phone', async () => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}/arcade/`;
    const server = await serve(port, scratchFolder(), {
      ARCADE_PASSWORD: 'hunter2',
      ARCADE_NAME: 'Class 7B Arcade',
    });
    const host = await headlessPlayer(url, { name: 'Teacher', password: 'hunter2' });
    onTestFinished(() => host.close());
    const code = await host.host();
    const page = await open(`${url}?invite=blocks#/room/${code}`, { ...PHONE, locale: 'es' });
    await page.getByLabel('Contraseña').fill('hunter');
    await page.getByRole('button', { name: 'Entrar' }).tap();
    await page.getByText('Esa no es la contraseña').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Contraseña').fill('hunter2');
    await page.keyboard.press('Enter');
    await page.getByLabel('Nombre').fill('Ana');
    await page.keyboard.press('Enter');
    await page.getByText('Teacher', { exact: true }).waitFor();
    expect([page.url(), await page.title()]).toEqual([
      `${url}#/room/${code}`,
      expect.stringMatching(/ · Class 7B Arcade$/),
    ]);
    expect(server.output).not.toContain('hunter');
  });

  it('signs people in with a provider, as one player on every device, and as the one that they were', async () => {
    const [port, data] = [await freePort(), scratchFolder()];
    const url = `http://127.0.0.1:${port}/arcade/`;
    const before = await serve(port, data, {});
    const laptop = await open(`${url}#/me`);
    await laptop.getByLabel('Name', { exact: true }).fill('Early');
    await laptop.keyboard.press('Enter');
    const ownPage = async (page) => {
      await page.goto(`${url}#/me`);
      await page.reload();
      return page.getByRole('link', { name: 'Your public page' }).getAttribute('href');
    };
    await laptop.getByRole('button', { name: 'Saved' }).waitFor();
    const earlier = await ownPage(laptop);
    await before.end('SIGTERM');

    const issuer = await startProvider(`${url}signed-in`);
    const env = { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: 'arcade', OIDC_CLIENT_SECRET: SECRET };
    const server = await serve(port, data, env, { oidc: { emailDomains: ['example.org'] } });
    await laptop.reload();
    await signIn(laptop, 'Ann@example.org');
    expect(await ownPage(laptop)).toBe(earlier);
    await laptop.goto(url);
    expect(await laptop.getByText('Pick a cabinet').textContent()).not.toContain('No account');

    const phone = await open(`${url}#/play/snake`, PHONE);
    await signIn(phone, 'Ann@example.org');
    await phone.getByRole('button', { name: 'Start', exact: true }).waitFor();
    expect(await ownPage(phone)).toBe(earlier);
    expect(await phone.getByLabel('Name', { exact: true }).inputValue()).toBe('Ann');

    // Someone else at the same phone, though the provider remembers who was there before.
    await phone.getByRole('button', { name: 'Sign out' }).tap();
    await signIn(phone, 'Eve@elsewhere.example');
    await phone.getByText('That account may not come in here.').waitFor();
    await signIn(phone, 'Bo@example.org');
    expect(await ownPage(phone)).not.toBe(earlier);

    const forged = await open(`${url}signed-in?code=made-up&state=made-up`);
    await forged.getByText('That did not work.').waitFor();
    expect(server.output).toContain('its address is outside oidc.emailDomains');
    expect(server.output).not.toContain(SECRET);
  }, 90_000);

  it('tells a cancelled sign-in from a wrong secret, and lets two tabs sign in at once', async () => {
    const [port, data] = [await freePort(), scratchFolder()];
    const url = `http://127.0.0.1:${port}/arcade/`;
    const env = { OIDC_ISSUER: await startProvider(`${url}signed-in`), OIDC_CLIENT_ID: 'arcade' };
    const wrong = await serve(port, data, { ...env, OIDC_CLIENT_SECRET: 'mistyped' });
    const first = await open(`${url}#/me`);
    await signIn(first, 'cancel');
    await first.getByText('The sign-in was cancelled').waitFor();
    await signIn(first, 'Ann@example.org');
    await first.getByText('tell whoever runs this arcade').waitFor();
    await expect.poll(() => wrong.output).toContain('oidc.clientSecret');
    await wrong.end('SIGTERM');

    await serve(port, data, { ...env, OIDC_CLIENT_SECRET: SECRET });
    await first.context().clearCookies();
    const second = await first.context().newPage();
    onTestFinished(() => second.close());
    await second.goto(`${url}#/tournament`);
    for (const page of [first, second]) await beginSignIn(page);
    for (const page of [first, second]) await logIn(page, 'Ann@example.org');
    await first.getByRole('heading', { name: 'Your page' }).waitFor();
    await second.getByRole('heading', { name: 'New tournament' }).waitFor();
  }, 90_000);
});
