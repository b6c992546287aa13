import type { AnswerOf, InputOf, RouteName } from '../api/routes.ts';
import { TOKEN_HEADER } from '../api/token-header.ts';
import { Refusal, type RefusalCode } from '../room/refusal.ts';
import { HAS_SERVER, SERVER_URL } from './config.ts';
import { queryOf } from './query.ts';

const TIMEOUT_MS = 20_000;

/** No answer came from the server itself, so the same request may work later. */
export class Unreachable extends Error {}

/** Whether a request failed for want of a connection. Browsers say so of a script only in a message, each in its own. */
export function isUnreachable(error: unknown): boolean {
  return error instanceof Unreachable || /imported module|module script|preload CSS/.test(String(error));
}

/**
 * Only a new page fetches a script that has failed once, but a reload with no connection would swap this page for the
 * browser's own error. So it asks for the page first, and throws if that does not come.
 */
export async function reloadIfReachable(): Promise<void> {
  const { ok } = await fetch(location.href, { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!ok) throw new Unreachable('The page cannot be fetched.');
  location.reload();
}

interface RequestParts {
  readonly params?: Readonly<Record<string, string>>;
  readonly query?: Parameters<typeof queryOf>[0];
  readonly body?: unknown;
  readonly token?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** Sends and takes cookies even where the server has another origin. */
  readonly cookies?: boolean;
}

/** The arguments of a call: a route's name, and whatever that route takes. */
export type ApiCall<Name extends RouteName> = keyof InputOf<Name> extends never
  ? [name: Name, request?: Pick<RequestParts, 'token' | 'cookies'>]
  : [name: Name, request: InputOf<Name> & Pick<RequestParts, 'token' | 'cookies'>];

/** Calls a route such as `'GET api/games'`. Throws the server's `Refusal`, or `Unreachable`. */
export function callApi<Name extends RouteName>(...[name, request]: ApiCall<Name>): Promise<AnswerOf<Name>> {
  return fetchJson(name, request as RequestParts) as Promise<AnswerOf<Name>>;
}

/** The same without types, for a route that is not an arcade's. */
export async function fetchJson(route: string, request: RequestParts = {}): Promise<unknown> {
  const { params = {}, query = {}, body, token } = request;
  const [method, template] = route.split(' ');
  const path = template.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name])) + queryOf(query);
  if (!HAS_SERVER) throw new Unreachable(`${method} ${path} needs a server, and this site has none.`);
  const headers = new Headers(request.headers);
  if (token) headers.set(TOKEN_HEADER, token);
  if (body !== undefined) headers.set('content-type', 'application/json');

  let response: Response;
  let answer: { error?: { code: RefusalCode; message: string } } | null;
  try {
    response = await fetch(SERVER_URL + path, {
      method,
      headers,
      credentials: request.cookies ? 'include' : 'same-origin',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch (cause) {
    throw new Unreachable(`${method} ${path} got no answer from the server.`, { cause });
  }
  if (response.ok) return answer;
  // The page that a reload then gets asks for the password, or a sign-in.
  if (answer?.error?.code === 'locked') location.reload();
  if (answer?.error?.code) throw new Refusal(answer.error.code, answer.error.message);
  throw new Unreachable(`${method} ${path} got status ${response.status}.`);
}
