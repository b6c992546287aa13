import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openArcade, scratchFolder } from '../fixtures/arcade.ts';

const refusal = (status, code, words = '') => ({
  status,
  body: { error: { code, message: expect.stringContaining(words) } },
});

describe('the API', () => {
  it('makes players, who can be named later, and stores no token', async () => {
    const { request, data } = await openArcade();
    const { body: player } = await request('POST', 'api/players');
    const renamed = await request('PATCH', 'api/players/me', { name: " '; --\u202e " }, player.token);
    expect(renamed.body).toEqual({ id: player.id, name: "'; --" });
    const stored = readdirSync(data)
      .map((file) => readFileSync(join(data, file), 'latin1'))
      .join();
    expect(stored).toContain(player.id);
    expect(stored).not.toContain(player.token);
  });

  it('refuses what is wrong with a code and a cause, and serves on', async () => {
    const { request } = await openArcade();
    const { id, token } = (await request('POST', 'api/players', { name: 'Ann' })).body;
    const { code } = (await request('POST', 'api/rooms', {}, token)).body;
    const cases = [
      ['POST', 'api/players', { name: 'x'.repeat(17) }, token, refusal(400, 'name-too-long', '16')],
      ['POST', 'api/players', { name: ' ' }, token, refusal(400, 'name-needed')],
      ['POST', 'api/players', { name: 7 }, token, refusal(400, 'bad-request', 'name')],
      ['POST', 'api/players', '{"name":', token, refusal(400, 'bad-request', 'JSON')],
      ['POST', 'api/players', { name: 'x'.repeat(1_000_000) }, token, refusal(413, 'too-large', '1000000')],
      ['POST', 'api/rooms', {}, undefined, refusal(401, 'unauthorized')],
      ['POST', 'api/rooms', {}, id, refusal(401, 'unauthorized')],
      ['POST', 'api/rooms', { game: 'constructor' }, token, refusal(404, 'unknown-game', 'constructor')],
      ['POST', 'api/rooms/ZZZZZZ/join', {}, token, refusal(404, 'no-such-room', 'ZZZZZZ')],
      ['POST', 'api/rooms/nope/join', {}, token, refusal(400, 'bad-code')],
      ['POST', 'api/rooms/%E0/join', {}, token, refusal(400, 'bad-request')],
      ['POST', `api/rooms/${code}/join`, { protocol: 0 }, token, refusal(409, 'stale-page')],
      ['GET', 'api/nothing', undefined, token, refusal(404, 'not-found')],
      ['GET', 'bundles/00.js', undefined, token, refusal(404, 'not-found')],
    ];
    for (const [method, path, body, bearer, answer] of cases) {
      expect(await request(method, path, body, bearer), `${method} ${path}`).toEqual(answer);
    }
    const link = encodeURIComponent(`https://example.org/#/room/${code.toLowerCase()}`);
    expect((await request('POST', `api/rooms/${link}/join`, undefined, token)).status).toBe(200);
  });

  it('names the limit that a flood of requests or rooms has met', async () => {
    const { request } = await openArcade({ limits: { inAll: { requestsPerMinute: 3, rooms: 1 } } });
    const { token } = (await request('POST', 'api/players')).body;
    await request('POST', 'api/rooms', {}, token);
    expect(await request('POST', 'api/rooms', {}, token)).toEqual(refusal(429, 'too-many', '1 open rooms'));
    const games = () => request('GET', 'api/games', undefined, token);
    expect((await games()).status).toBe(200);
    expect(await games()).toEqual(refusal(429, 'too-many', '3 requests'));
    expect((await request('GET', 'healthz')).status).toBe(200);
  });
});

describe('bundles', () => {
  const game = (id, score) =>
    `export default class { static id = '${id}'; static title = 'T'; score = ${score}; }`;

  it('are named by their content, and outlive a change of the rules', async () => {
    const games = scratchFolder();
    writeFileSync(join(games, 'mine.js'), game('mine', 1111));
    const { url, request, restart } = await openArcade({ games });
    const bundleOfMine = async () =>
      (await request('GET', 'api/games')).body.find(({ id }) => id === 'mine').bundle;
    const first = await bundleOfMine();
    await restart(() => writeFileSync(join(games, 'mine.js'), game('mine', 2222)));
    expect(await bundleOfMine()).not.toBe(first);
    const source = await (await fetch(`${url}bundles/${first}.js`)).text();
    expect(source).toContain('1111');
    expect(createHash('sha256').update(source).digest('hex')).toMatch(new RegExp(`^${first}`));
  });

  it('that fail to load are left out, and the rest are served', async () => {
    const games = scratchFolder();
    writeFileSync(join(games, 'good.js'), game('good', 0));
    writeFileSync(join(games, 'broken.js'), 'export default class {');
    writeFileSync(
      join(games, 'world.js'),
      "export default { id: 'world', kind: 'shared-world', title: 'T' }",
    );
    const { request } = await openArcade({ games });
    const ids = (await request('GET', 'api/games')).body.map(({ id }) => id);
    expect(ids.filter((id) => ['good', 'broken', 'world'].includes(id))).toEqual(['good']);
  });
});

describe('the site', () => {
  /** Where a browser whose address bar shows `shown` is sent, or else the answer's status. */
  async function navigate(address: string, shown = address) {
    const { status, headers } = await fetch(address, {
      headers: { accept: 'text/html,*/*' },
      redirect: 'manual',
    });
    return status === 302 ? new URL(headers.get('location'), shown).href : status;
  }

  it('lives under its base path alone, and gains its last slash', async () => {
    const { url } = await openArcade({ basePath: 'games/arcade' });
    expect(new URL(url).pathname).toBe('/games/arcade/');
    const page = await fetch(url.slice(0, -1));
    expect([page.url, page.status]).toEqual([url, 200]);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect((await fetch(new URL('/healthz', url))).status).toBe(404);
    expect(await navigate(`${url}play/snake`)).toBe(`${url}#/play/snake`);
    expect(await navigate(new URL('/room/ABCDEF', url).href)).toBe(`${url}#/room/ABCDEF`);
    expect(await navigate(`${url}api/nothing`)).toBe(404);
  });

  it("takes a browser from a mistyped address to the page, within a proxy's sub-path", async () => {
    const { url, request } = await openArcade();
    const proxy = 'https://example.org/fun/';
    for (const [path, landing] of [
      ['play/snake', `${proxy}#/play/snake`],
      ['room/ABCDEF/?watch&from=a/b', `${proxy}#/room/ABCDEF/?watch&from=a/b`],
      ['%23/room/ABCDEF', `${proxy}#/room/ABCDEF`],
      ['nothing.html', `${proxy}#/nothing.html`],
      ['play/%E0', `${proxy}#/play/%E0`],
      ['api/nothing', 404],
      ['assets/nothing.svg', 404],
      ['static/nothing.js', 404],
      ['bundles/00.js', 404],
    ]) {
      expect(await navigate(url + path, proxy + path), `${path}`).toBe(landing);
    }
    expect(await request('GET', 'play/snake')).toEqual(refusal(404, 'not-found'));
  });

  it("serves a host's files in place of its own, and lists them", async () => {
    const assets = scratchFolder();
    mkdirSync(join(assets, 'sounds'));
    for (const file of ['favicon.svg', 'sounds/eat.ogg', '.secret.txt'])
      writeFileSync(join(assets, file), 'mine');
    const { url } = await openArcade({ assets, serverUrl: 'https://example.org/arcade' });
    const text = async (path) => (await fetch(url + path)).text();
    expect(await text('assets/favicon.svg')).toBe('mine');
    expect(await text('assets/logo.svg')).toContain('<svg');
    expect(await text('assets/.secret.txt')).not.toBe('mine');
    expect(await text('config.js')).toBe(
      'window.COINOP = {"serverUrl":"https://example.org/arcade/","house":{"chat":"on","publicRooms":true,"featured":[]},"files":["favicon.svg","sounds/eat.ogg"]};\n',
    );
  });
});
