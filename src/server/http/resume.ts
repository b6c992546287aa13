// Tells a page who it is, and keeps a copy of its tokens in a cookie. Safari clears a site's storage after a week with
// no visit, but spares cookies that a server has set. No route takes the cookie for a token, so it can forge no request.
import { createHash, createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Credentials } from '../../api/answers.ts';
import { type Keyring, mergeKeyrings, parseKeyring } from '../../room/keyring.ts';
import type { Person } from '../store/identities.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';

/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 3600;
/** Of a longer list, this many from each end are looked up and kept, so that two lists fit a cookie's 4 kB. */
const TOKENS_PER_END = 16;

function endsOf(list: readonly string[]): string[] {
  return [...new Set([...list.slice(0, TOKENS_PER_END), ...list.slice(-TOKENS_PER_END)])];
}

/** Cookies ignore ports and schemes, so the name keeps apart the sites that storage keeps apart. */
function cookieName({ headers }: FastifyRequest): string {
  const site = createHash('sha256').update(headers.origin ?? '');
  return `coinop-${site.digest('hex').slice(0, 12)}`;
}

function readCookie(request: FastifyRequest): Keyring {
  const value = request.cookies[cookieName(request)];
  const [choices, tokens = '', former = ''] = (value ?? '').split(':');
  return parseKeyring({ choices: Number(choices), tokens: tokens.split('.'), former: former.split('.') });
}

/** With no `Path`, a browser sends it only under the `api/players` that set it, whatever a proxy calls that. */
function makeCookie(request: FastifyRequest, { choices, tokens, former }: Keyring): string {
  const value = [choices, tokens.join('.'), former.join('.')].join(':');
  const secure = request.headers.origin?.startsWith('https:') ? '; Secure' : '';
  return `${cookieName(request)}=${value}; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Strict${secure}`;
}

export async function resumeRoute(route: Router, { store }: Services): Promise<void> {
  const secret = await store.days.seedKey();
  const arcade = createHmac('sha256', secret).update('arcade id').digest('hex').slice(0, 16);

  async function known(tokens: readonly string[]): Promise<Credentials[]> {
    const found: Credentials[] = [];
    for (const token of tokens) {
      const player = await store.players.byToken(token);
      if (player) found.push({ id: player.id, token, name: player.name });
    }
    return found;
  }

  /** Puts a token of a person's own player first. */
  async function signedIn(keyring: Keyring, person: Person): Promise<Keyring> {
    const held = endsOf(keyring.tokens);
    const players = [];
    for (const token of held) players.push(await store.players.byToken(token));
    const own = players.findIndex((player) => player?.identity === person.identity);
    const first = players.findIndex(Boolean);
    if (own >= 0 && own === first) return keyring;
    const earlier = players[first]?.identity ? undefined : players[first]?.id;
    const token =
      own >= 0 && !earlier ? held[own] : (await store.identities.signIn(person, earlier, Date.now())).token;
    return {
      ...keyring,
      choices: keyring.choices + 1,
      tokens: [token, ...keyring.tokens.filter((other) => other !== token)],
    };
  }

  route('POST api/players/resume', async (request, reply) => {
    const { person } = request.admitted ?? {};
    const merged = mergeKeyrings(request.body, readCookie(request));
    const all = person ? await signedIn(merged, person) : merged;
    const keyring = { ...all, tokens: endsOf(all.tokens), former: endsOf(all.former) };
    const [player, ...later] = await known(keyring.tokens);
    const others = person ? [] : [...later, ...(await known(keyring.former))];
    // Someone who only looks around gets no cookie.
    if (keyring.tokens.length + keyring.former.length > 0) {
      reply.header('set-cookie', makeCookie(request, keyring));
    }
    return { arcade, keyring, player, others };
  });
}
