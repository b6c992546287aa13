// Sign-in with the host's own OpenID Connect provider: the authorization code flow, with PKCE.
import * as client from 'openid-client';
import type { Logger } from 'pino';
import { messageOf } from '../../engine/message-of.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Settings } from '../settings.ts';
import type { Person } from '../store/identities.ts';
import { type Admitted, type Lock, personOf } from './lock.ts';
import { Passes } from './passes.ts';

/** So someone whom the provider has dropped is out within a week. */
const PASS_SECONDS = 7 * 24 * 3600;
const ASK_SECONDS = 365 * 24 * 3600;
const FLOW_SECONDS = 15 * 60;
/** Other tabs' sign-ins that are kept beside a new one, and their longest page, so that all fit a cookie's 4 kB. */
const EARLIER_FLOWS = 3;
const EARLIER_PAGE_LENGTH = 200;
const PROVIDER_SECONDS = 10;
const CALLBACK = 'signed-in';

type Oidc = NonNullable<Settings['oidc']>;

interface Session {
  readonly person: Person;
  readonly subject: string;
  /** Only one that the provider has verified. */
  readonly email?: string;
}

/** A sign-in that has begun. */
interface Flow {
  readonly verifier: string;
  readonly state: string;
  readonly nonce: string;
  /** The page that began it, with its hash. */
  readonly page: string;
}

function discover({ issuer, clientId, clientSecret }: Oidc): Promise<client.Configuration> {
  // The settings allow plain http only on this machine.
  const execute = issuer.startsWith('http:') ? [client.allowInsecureRequests] : [];
  const secret = client.ClientSecretBasic(clientSecret);
  return client.discovery(new URL(issuer), clientId, undefined, secret, {
    execute,
    timeout: PROVIDER_SECONDS,
  });
}

async function finish(provider: client.Configuration, flow: Flow, query: string): Promise<Session> {
  const tokens = await client.authorizationCodeGrant(provider, new URL(`${CALLBACK}?${query}`, flow.page), {
    pkceCodeVerifier: flow.verifier,
    expectedState: flow.state,
    expectedNonce: flow.nonce,
  });
  const token = tokens.claims() as client.IDToken;
  const hasMore = provider.serverMetadata().userinfo_endpoint;
  const claims = {
    ...token,
    ...(hasMore && (await client.fetchUserInfo(provider, tokens.access_token, token.sub))),
  };
  const person = personOf(token.iss, token.sub, claims.name ?? claims.preferred_username);
  const email =
    claims.email_verified === true && typeof claims.email === 'string'
      ? claims.email.toLowerCase()
      : undefined;
  return { person, subject: token.sub, email };
}

/** For the host's log. The error itself may hold the provider's whole answer. */
function reasonOf(error: unknown): string {
  const { error: code, status } = Object(error);
  return code === 'invalid_client' ||
    (error instanceof client.WWWAuthenticateChallengeError &&
      status === 401 &&
      !error.cause.some(({ scheme }) => scheme === 'bearer'))
    ? 'the provider does not accept oidc.clientId with this oidc.clientSecret'
    : (code ?? messageOf(error));
}

/** Throws if the provider does not answer as one. */
export async function oidcLock(oidc: Oidc, key: string, log: Logger): Promise<Lock> {
  const provider = await discover(oidc).catch((error) => {
    const why = error.cause?.code ?? messageOf(error);
    throw new Error(
      `A setting is wrong. oidc.issuer: no OpenID provider answers at ${new URL(oidc.issuer).origin} under that name (${why}).`,
    );
  });
  const terms = `${oidc.issuer} ${oidc.clientId}`;
  const sessions = new Passes<Session>(key, 'session', terms, PASS_SECONDS);
  const flows = new Passes<Flow[]>(key, 'flows', terms, FLOW_SECONDS);
  // The provider remembers who was last here. After a sign-out or a refusal, it must ask who this is.
  const askAgain = new Passes<true>(key, 'ask', terms, ASK_SECONDS);
  const isWelcome = ({ email }: Session): boolean =>
    oidc.emailDomains?.some((domain) => email?.endsWith(`@${domain.toLowerCase().replace(/^@/, '')}`)) ??
    true;

  /** Gives who has come in, or else what the door's page is to say. */
  async function conclude(flow: Flow, query: string): Promise<Session | 'cancelled' | 'broken' | 'refused'> {
    try {
      const session = await finish(provider, flow, query);
      if (isWelcome(session)) return session;
      const why = session.email
        ? 'its address is outside oidc.emailDomains'
        : 'the provider gave no verified address, which oidc.emailDomains needs';
      log.warn(`An account was refused: ${why}.`);
      return 'refused';
    } catch (error) {
      const reason = reasonOf(error);
      log.warn(`A sign-in failed: ${reason}.`);
      return reason === 'access_denied' ? 'cancelled' : 'broken';
    }
  }

  return {
    kind: 'oidc',
    async admit(request): Promise<Admitted | undefined> {
      const session = sessions.read(request);
      if (!session || !isWelcome(session)) return undefined;
      const admin = oidc.admins.some((who) => who === session.subject || who.toLowerCase() === session.email);
      return { person: session.person, admin };
    },
    routes(route): void {
      route('POST sign-in', async (request, reply) => {
        const { page } = request.body;
        // The page says where it is, which a proxy may hide from us. The provider holds that to its own list.
        if (new URL(page).origin !== request.headers.origin)
          throw new Refusal('bad-request', 'A sign-in returns to the page that began it.');
        const flow = {
          verifier: client.randomPKCECodeVerifier(),
          state: client.randomState(),
          nonce: client.randomNonce(),
          page,
        };
        const earlier = (flows.read(request) ?? []).filter((each) => each.page.length <= EARLIER_PAGE_LENGTH);
        flows.give(reply, [flow, ...earlier.slice(0, EARLIER_FLOWS)], page.startsWith('https:'));
        const url = client.buildAuthorizationUrl(provider, {
          redirect_uri: new URL(CALLBACK, page).href,
          scope: 'openid profile email',
          code_challenge: await client.calculatePKCECodeChallenge(flow.verifier),
          code_challenge_method: 'S256',
          state: flow.state,
          nonce: flow.nonce,
          ...(askAgain.read(request) && { prompt: 'login' }),
        });
        return { url: url.href };
      });

      route('GET signed-in', async (request, reply) => {
        const query = request.url.split('?')[1] ?? '';
        const begun = flows.read(request) ?? [];
        const flow = begun.find(({ state }) => state === new URLSearchParams(query).get('state'));
        if (!flow) {
          reply.status(303).header('location', './?sign-in=lapsed');
          return '';
        }
        const secure = flow.page.startsWith('https:');
        const outcome = await conclude(flow, query);
        if (typeof outcome !== 'string') {
          sessions.give(reply, outcome, secure);
          askAgain.takeBack(reply);
        } else if (outcome === 'refused') askAgain.give(reply, true, secure);
        const others = begun.filter((other) => other !== flow);
        if (others.length > 0) flows.give(reply, others, secure);
        else flows.takeBack(reply);
        const problem = typeof outcome === 'string' ? `?sign-in=${outcome}` : '';
        reply.status(303).header('location', `./${problem}${new URL(flow.page).hash}`);
        return '';
      });

      route('POST sign-out', async ({ headers }, reply) => {
        sessions.takeBack(reply);
        askAgain.give(reply, true, headers.origin?.startsWith('https:') ?? false);
        reply.status(204);
        return '';
      });
    },
  };
}
