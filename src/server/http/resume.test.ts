import { expect, it } from 'vitest';
import { openArcade } from '../fixtures/arcade.ts';

const SITE = 'https://play.example.org';

async function openWithAnn() {
  const arcade = await openArcade({ allowedOrigins: [SITE, `${SITE}:8443`] });
  const ann = (await arcade.request('POST', 'api/players', { name: 'Ann' })).body;
  async function resume(keyring: object, headers = {}) {
    const response = await fetch(`${arcade.url}api/players/resume`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: SITE, ...headers },
      body: JSON.stringify(keyring),
    });
    const setCookie = response.headers.get('set-cookie');
    return {
      status: response.status,
      body: await response.json(),
      setCookie,
      cookie: setCookie?.split(';')[0],
    };
  }
  return { arcade, ann, resume };
}

it('names the first token that it knows, and keeps the unknown ones too in a cookie that it renews', async () => {
  const { ann, resume } = await openWithAnn();
  const keyring = { choices: 0, tokens: ['unknown', ann.token], former: ['gone'] };
  const first = await resume(keyring);
  expect(first.body).toMatchObject({ keyring, player: ann, others: [] });
  expect(first.setCookie).toMatch(/; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure$/);
  expect(await resume({}, { cookie: `other=1; ${first.cookie}` })).toEqual(first);
  expect((await resume({})).setCookie).toBe(null);
});

it('lets no copy from before a choice undo it', async () => {
  const { arcade, ann, resume } = await openWithAnn();
  const bo = (await arcade.request('POST', 'api/players', { name: 'Bo' })).body;
  const [before, after] = [{ tokens: [ann.token] }, { choices: 1, tokens: [bo.token], former: [ann.token] }];
  for (const [sent, kept] of [
    [before, after],
    [after, before],
  ]) {
    const { body } = await resume(sent, { cookie: (await resume(kept)).cookie });
    expect(body).toMatchObject({ keyring: after, player: bo, others: [ann] });
  }
});

it('takes the cookie for a token nowhere, and shows it to no other origin', async () => {
  const { arcade, ann, resume } = await openWithAnn();
  const { cookie } = await resume({ tokens: [ann.token] });
  const deletion = await fetch(`${arcade.url}api/players/me`, {
    method: 'DELETE',
    headers: { cookie, origin: SITE },
  });
  expect(deletion.status).toBe(401);
  expect(await resume({}, { cookie, origin: 'https://other.example.org' })).toMatchObject({
    status: 403,
    setCookie: null,
  });
  expect((await resume({}, { cookie, origin: `${SITE}:8443` })).body.keyring.tokens).toEqual([]);
});

it('fits any keyring in a cookie, ignores a broken cookie, and refuses what is no token', async () => {
  const { ann, resume } = await openWithAnn();
  const many = (letter: string) => Array.from({ length: 500 }, (_, at) => `${at}`.padEnd(48, letter));
  const full = await resume({ tokens: [...many('a'), ann.token], former: many('b') });
  expect(full.body.player).toEqual(ann);
  expect(full.setCookie.length).toBeLessThan(4096);
  const broken = await resume({ tokens: [ann.token] }, { cookie: full.cookie.replace(/=.*/, '=x:"%:') });
  expect(broken.body.keyring).toEqual({ choices: 0, tokens: [ann.token], former: [] });
  expect((await resume({ tokens: ['a; Domain=b'] })).body.error.message).toContain('it must be a token');
});
