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
const FLOW_SECONDS = 15 * 60;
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
  const flows = new Passes<Flow>(key, 'flow', terms, FLOW_SECONDS);
  const isWelcome = ({ email }: Session): boolean =>
    oidc.emailDomains?.some((domain) => email?.endsWith(`@${domain.toLowerCase().replace(/^@/, '')}`)) ??
    true;
  return {
    kind: 'oidc',
    async admit(request): Promise<Admitted | undefined> {
      const session = sessions.read(request);
      if (!session || !isWelcome(session)) return undefined;
      const admin = oidc.admins.some((who) => who === session.subject || who.toLowerCase() === session.email);
      return { person: session.person, admin };
    },
    routes(route): void {
      route('POST sign-in', async ({ body: { page }, headers }, reply) => {
        // The page says where it is, which a proxy may hide from us. The provider holds that to its own list.
        if (new URL(page).origin !== headers.origin)
          throw new Refusal('bad-request', 'A sign-in returns to the page that began it.');
        const flow = {
          verifier: client.randomPKCECodeVerifier(),
          state: client.randomState(),
          nonce: client.randomNonce(),
          page,
        };
        flows.give(reply, flow, page.startsWith('https:'));
        const url = client.buildAuthorizationUrl(provider, {
          redirect_uri: new URL(CALLBACK, page).href,
          scope: 'openid profile email',
          code_challenge: await client.calculatePKCECodeChallenge(flow.verifier),
          code_challenge_method: 'S256',
          state: flow.state,
          nonce: flow.nonce,
        });
        return { url: url.href };
      });

      route('GET signed-in', async (request, reply) => {
        const flow = flows.read(request);
        const session =
          flow &&
          (await finish(provider, flow, request.url.split('?')[1] ?? '').catch((error) => {
            // The error itself may hold the provider's whole answer.
            log.warn(`A sign-in failed: ${error.error ?? messageOf(error)}.`);
          }));
        const outcome = !session ? '?sign-in=failed' : isWelcome(session) ? '' : '?sign-in=refused';
        if (session && !outcome) sessions.give(reply, session, flow.page.startsWith('https:'));
        flows.takeBack(reply);
        reply.status(303).header('location', `./${outcome}${flow ? new URL(flow.page).hash : ''}`);
        return '';
      });

      route('POST sign-out', async (_request, reply) => {
        sessions.takeBack(reply);
        reply.status(204);
        return '';
      });
    },
  };
}
