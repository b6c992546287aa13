import { describe, expect, it } from 'vitest';
import { openArcade } from '../fixtures/arcade.ts';

/** Calls the API with some headers, as a player if given a token, and gives the status or the refusal's words. */
async function ask({ url }, path, headers = {}, token = undefined) {
  const response = await fetch(`${url}api/${path}`, {
    method: path === 'games' ? 'GET' : 'POST',
    headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
  });
  const { error } = await response.json();
  return error ? `${response.status} ${error.message}` : response.status;
}

const from = (address) => ({ 'x-forwarded-for': address });
const past = (setting) => expect.stringMatching(new RegExp(`^429 .*limits.${setting}`));

describe('requests', () => {
  it('are limited per player, per address and in all, and a refused one uses up no wider share', async () => {
    const each = (requestsPerMinute) => ({ requestsPerMinute });
    const limits = { perPlayer: each(1), perAddress: each(2), inAll: each(3) };
    const arcade = await openArcade({ trustProxy: ['loopback'], limits });
    const answers = [];
    for (const [token, host] of ['a1', 'a1', 'a1', 'b1', 'c1', 'd2', 'e3']) {
      answers.push(await ask(arcade, 'games', from(`192.0.2.${host}`), token));
    }
    const player = past('perPlayer.requestsPerMinute');
    expect(answers).toEqual([200, player, player, 200, past('perAddress'), 200, past('inAll')]);
    expect(Number((await fetch(`${arcade.url}api/games`)).headers.get('retry-after'))).toBeGreaterThan(0);
  });

  it.each([
    ['no proxy is trusted', [], '192.0.2.1', '192.0.2.2'],
    ['another proxy is trusted', ['10.0.0.0/8'], '192.0.2.1', '192.0.2.2'],
    ['a client writes its own hops', ['loopback'], '192.0.2.1, 192.0.2.9', '192.0.2.2, 192.0.2.9'],
    ['they share an IPv6 network', ['loopback'], '2001:db8::1', '2001:db8::2'],
    ['the proxy adds a port', ['loopback'], '192.0.2.1:4711', '192.0.2.1:4712'],
    ['only one has a port', ['loopback'], '192.0.2.1', '[::ffff:192.0.2.1]:4712'],
    ['an IPv6 address has a port', ['loopback'], '[2001:db8::1]:4711', '[2001:db8::2]'],
    ['the hops are no addresses', ['loopback'], '_one', '_other'],
  ])('count against one address when %s', async (_, trustProxy, first, second) => {
    const arcade = await openArcade({ trustProxy, limits: { perAddress: { requestsPerMinute: 1 } } });
    expect(await ask(arcade, 'games', from(first))).toBe(200);
    expect(await ask(arcade, 'games', from(second))).toEqual(past('perAddress'));
  });

  it('count against the client, past a trusted hop that has a port', async () => {
    const limits = { perAddress: { requestsPerMinute: 1 } };
    const arcade = await openArcade({ trustProxy: ['loopback', '10.0.0.0/8'], limits });
    expect(await ask(arcade, 'games', from('192.0.2.1:1, 10.0.0.1:443'))).toBe(200);
    expect(await ask(arcade, 'games', from('192.0.2.2:1, 10.0.0.1:443'))).toBe(200);
  });

  it.each([
    ['perAddress', 'no token', () => undefined],
    ['perAddress', 'made-up tokens', (index) => `made-up-${index}`],
    ['inAll', 'no token', () => undefined],
    ['inAll', 'made-up tokens', (index) => `made-up-${index}`],
  ])('of players keep their %s share through a flood with %s', async (scope, _, tokenAt) => {
    const arcade = await openArcade({ limits: { [scope]: { requestsPerMinute: 3 } } });
    const [ann, bo] = [await arcade.player('Ann'), await arcade.player('Bo')];
    const flood = await Promise.all([1, 2, 3, 4, 5].map((index) => ask(arcade, 'games', {}, tokenAt(index))));
    expect(flood.sort()).toEqual([200, ...Array(4).fill(past(scope))]);
    const answers = [];
    for (const { token } of [ann, bo, ann, bo]) answers.push(await ask(arcade, 'games', {}, token));
    expect(answers).toEqual([200, 200, 200, past(scope)]);
  });

  it('are taken only from the pages of the arcade, and of the origins that it allows', async () => {
    const arcade = await openArcade({
      allowedOrigins: ['https://friend.example'],
      serverUrl: 'https://own.example/arcade/',
    });
    const { origin: own } = new URL(arcade.url);
    for (const origin of [own, 'https://friend.example', 'https://own.example']) {
      expect(await ask(arcade, 'players', { origin }), origin).toBe(200);
    }
    for (const origin of ['null', 'http://friend.example', 'http://127.0.0.1:1', 'https://foe.example']) {
      const headers = { origin, 'x-forwarded-host': 'foe.example' };
      expect(await ask(arcade, 'players', headers), origin).toMatch(/^403 .*allowedOrigins/);
    }
    const refused = await fetch(`${arcade.url}api/games`, { headers: { origin: 'https://foe.example' } });
    expect((await refused.json()).error.code).toBe('foreign-origin');
  });

  it('are known for its own behind a trusted proxy that renames the host', async () => {
    const arcade = await openArcade({ trustProxy: ['127.0.0.1'] });
    const headers = { origin: 'https://own.example:8443', 'x-forwarded-host': 'own.example' };
    expect(await ask(arcade, 'players', headers)).toBe(200);
  });
});

describe('rooms', () => {
  it('are limited per player, per address and in all, even in a rush, and count only while open', async () => {
    const limits = { perPlayer: { rooms: 2 }, perAddress: { rooms: 3 }, inAll: { rooms: 4 } };
    const arcade = await openArcade({ trustProxy: ['loopback'], limits });
    const [ann, bo, cy] = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => arcade.player(name)));
    const make = ({ token }, headers = {}) => ask(arcade, 'rooms', headers, token);
    const rush = await Promise.all([ann, ann, ann, ann].map((player) => make(player)));
    expect(rush.sort()).toEqual([200, 200, past('perPlayer.rooms'), past('perPlayer.rooms')]);
    await bo.host();
    expect(await make(cy)).toEqual(past('perAddress.rooms'));
    expect(await make(cy, from('192.0.2.1'))).toBe(200);
    expect(await make(cy, from('192.0.2.2'))).toEqual(past('inAll.rooms'));
    bo.send({ type: 'leave' });
    await expect.poll(() => make(cy)).toBe(200);
  });
});

it('lets pages open sockets to the hosts of a cluster, and to no other', async () => {
  const { url } = await openArcade({ publicAddress: 'a.example/arcade', clusterHosts: ['b.example:81'] });
  expect((await fetch(url)).headers.get('content-security-policy')).toContain(
    "connect-src 'self' data: ws://a.example wss://a.example ws://b.example:81 wss://b.example:81;",
  );
});
