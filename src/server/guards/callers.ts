import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';
import { normalizeIP } from '@fastify/rate-limit';
import type { Logger } from 'pino';
import type { Settings } from '../settings.ts';

/** The `error` of an answer. */
export interface ErrorBody {
  readonly code: string;
  readonly message: string;
}

/** Some proxies write a hop as `192.0.2.1:4711` or `[2001:db8::1]:4711`, with a new port for each connection. */
function withoutPort(hop: string): string {
  return hop.replace(/^\[(.*)\](?::\d+)?$|^(.*\.\d+):\d+$/, '$1$2');
}

/** Says where a request or a WebSocket upgrade comes from: which address, and which page. */
export class Callers {
  private readonly isProxy: (address: string, hop: number) => boolean;
  private readonly origins: ReadonlySet<string>;
  private readonly ownOrigin?: string;
  private readonly log: Logger;
  private readonly hasProxy: boolean;
  private readonly warnings = new Set<string>();

  constructor({ trustProxy, allowedOrigins, serverUrl }: Settings, log: Logger) {
    this.isProxy = proxyAddr.compile(trustProxy);
    this.origins = new Set(allowedOrigins);
    this.ownOrigin = serverUrl && new URL(serverUrl).origin;
    this.log = log;
    this.hasProxy = trustProxy.length > 0;
  }

  /** The nearest address that is not a trusted proxy's. One IPv6 customer has a whole /64, so that counts as one. */
  addressOf(request: IncomingMessage): string {
    if (!this.hasProxy && request.headers['x-forwarded-for']) {
      this.warnOnce(
        'X-Forwarded-For is ignored without trustProxy, so all behind a proxy share one address.',
      );
    }
    // A socket that has already closed has no address.
    if (!request.socket.remoteAddress) return '';
    const hops = proxyAddr.all(request, (hop, index) => this.isProxy(withoutPort(hop), index));
    // A hop that is no address, such as "unknown", counts against the proxy that passed it on.
    return normalizeIP(hops.map(withoutPort).findLast(isIP) ?? '');
  }

  /** Why the page that made a request may not use this arcade, if it may not. What is not a page sends no origin. */
  originRefusal(request: IncomingMessage): ErrorBody | undefined {
    const { origin } = request.headers;
    if (origin === undefined || this.origins.has(origin) || this.isOwnOrigin(origin, request))
      return undefined;
    this.warnOnce('A page of another origin was refused. See allowedOrigins, and the Host of any proxy.');
    const from = JSON.stringify(origin.slice(0, 100));
    return {
      code: 'foreign-origin',
      message: `Pages from ${from} may not use this arcade (allowedOrigins).`,
    };
  }

  /** Whether a request is from a page that this arcade served, or from no page at all. */
  isOwnPage(request: IncomingMessage): boolean {
    const { origin, 'sec-fetch-site': site = 'same-origin' } = request.headers;
    // The browser's word is better, but it gives none on plain http.
    return site === 'same-origin' && (origin === undefined || this.isOwnOrigin(origin, request));
  }

  /** The origin that a request was sent to, as far as a proxy tells. */
  originOf(request: IncomingMessage): string {
    const isSecure = /^https/.test(String(request.headers['x-forwarded-proto']));
    return `${isSecure ? 'https' : 'http'}://${this.hostOf(request)}`;
  }

  private isOwnOrigin(origin: string, request: IncomingMessage): boolean {
    if (request.headers['sec-fetch-site'] === 'same-origin' || origin === this.ownOrigin) return true;
    // A proxy may have taken off TLS, and the port too.
    const page = origin.replace(/^https?:\/\//, '');
    const host = this.hostOf(request);
    return host === page || host === page.replace(/:\d+$/, '');
  }

  private warnOnce(warning: string): void {
    if (!this.warnings.has(warning)) this.log.warn(warning);
    this.warnings.add(warning);
  }

  private hostOf({ headers, socket }: IncomingMessage): string | undefined {
    const forwarded = this.isProxy(socket.remoteAddress ?? '', 0) && headers['x-forwarded-host'];
    const host = forwarded ? String(forwarded).split(',')[0] : headers.host;
    return host
      ?.trim()
      .toLowerCase()
      .replace(/:(80|443)$/, '');
  }
}
