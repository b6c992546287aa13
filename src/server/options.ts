// What a host can set. settings.ts checks it, and fills in the defaults.
import type { EventName } from './events/events.ts';

/** Someone whom the host's own program knows. */
export interface Identity {
  /** The same for one person on every device. It is never shown. */
  readonly id: string;
  /** What they are called at first. */
  readonly name?: string;
  /** They may use the admin page. */
  readonly admin?: boolean;
}

/** Part of Node's `IncomingMessage`, written out so that a program needs no types for Node. */
interface HttpRequest {
  readonly headers: {
    readonly [name: string]: string | string[] | undefined;
    readonly authorization?: string;
    readonly cookie?: string;
  };
  readonly url?: string;
  readonly socket: { readonly remoteAddress?: string };
}

export type Identify = (request: HttpRequest) => ReturnType<NonNullable<ArcadeOptions['identify']>>;

interface Oidc {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** Lets in only those with a verified address at one of these, such as `example.org`. Default: all whom the provider signs in. */
  readonly emailDomains?: readonly string[];
  /** Who may use the admin page: verified email addresses, or the provider's ids. */
  readonly admins?: readonly string[];
}

interface Webhook {
  readonly url: string;
  /** Signs each delivery: `whsec_` and some base64. A chat's hook needs none. */
  readonly secret?: string;
  /** Default: all. */
  readonly events?: readonly EventName[];
  /** Sends a line for a chat's channel, in place of the event. */
  readonly format?: 'slack' | 'discord';
}

/** The most that one player, one address or a whole process may have. docs/hosts/limits.md gives the defaults. */
export interface Share {
  /** Open rooms, each counted against whoever made or revived it. */
  readonly rooms?: number;
  /** Bots in running matches, beyond the first three of each. They count against whoever the room does. */
  readonly bots?: number;
  readonly sockets?: number;
  readonly requestsPerMinute?: number;
  readonly messagesPerSecond?: number;
}

/** How an arcade is set up. docs/makers/reference.md lists each setting. */
export interface ArcadeOptions {
  /** Default 8080. With 0 the system picks one. */
  readonly port?: number;
  /** Default 127.0.0.1, which only this machine can reach. */
  readonly host?: string;
  /** The folder of the database. Default `data`. */
  readonly data?: string;
  /** A PostgreSQL database to use instead, such as `postgres://user:password@host/coinop`. */
  readonly databaseUrl?: string;
  /** Makes this process one of a cluster, such as `redis://host:6379`. It needs `databaseUrl` and `publicAddress`. */
  readonly redisUrl?: string;
  /** Where pages reach this one process of a cluster: a path such as `/arcade/a`, or `a.example.org/arcade`. */
  readonly publicAddress?: string;
  /** The hosts of the other processes' public addresses, such as `b.example.org` or `*.example.org`. */
  readonly clusterHosts?: readonly string[];
  /** How long a silent process keeps its rooms. Default 5. */
  readonly leaseSeconds?: number;
  /** A real-time match that is down for longer is void. Default 60. */
  readonly voidAfterSeconds?: number;
  /** `auto`, the default, shows rivals' moves sooner while the process is idle. `thrifty` always sends least. */
  readonly pace?: 'auto' | 'thrifty';
  /** What the site calls itself. Default `Coinop`. */
  readonly name?: string;
  /** Closes the arcade to those who do not know this. */
  readonly password?: string;
  /** Closes it to those who have not signed in with this OpenID Connect provider. */
  readonly oidc?: Oidc;
  // As a method, it also takes a function of Node's whole request.
  /** Closes it to those for whom this gives nothing. It is asked of every request. */
  identify?(request: HttpRequest): Identity | null | undefined | Promise<Identity | null | undefined>;
  /** Where to tell of events. */
  readonly webhooks?: readonly Webhook[];
  /** How many daily backups of an SQLite database to keep. Default 7, and 0 makes none. */
  readonly backups?: number;
  /** The ids of the only games to offer. */
  readonly only?: readonly string[];
  /** The ids of games not to offer. */
  readonly except?: readonly string[];
  /** With `phrases`, players can send only set phrases. Default `on`. */
  readonly chat?: 'on' | 'phrases' | 'off';
  /** With false, no room is listed and there is no quick match. Default true. */
  readonly publicRooms?: boolean;
  /** Words that nobody may write: a list, or the path of a file of them. */
  readonly refusedWords?: readonly string[] | string;
  /** A folder of more games. */
  readonly games?: string;
  /** A folder of files that replace the logo, favicon, theme, icons, sounds and music. */
  readonly assets?: string;
  /** The path that everything is served under. Default `/`. */
  readonly basePath?: string;
  /** The server's address as pages should use it, where that is not their own. */
  readonly serverUrl?: string;
  /** Other origins whose pages may use this server. */
  readonly allowedOrigins?: readonly string[];
  /** The proxies whose `X-Forwarded-For` is believed: addresses, subnets, `loopback` or `uniquelocal`. */
  readonly trustProxy?: readonly string[];
  /** The game of a new room. */
  readonly defaultGame?: string;
  /** Whose midnight begins a day's challenge, such as `Europe/Madrid`. Default `UTC`. */
  readonly timeZone?: string;
  /** A file of featured games, in place of content/schedule.txt. */
  readonly schedule?: string;
  /** What Prometheus must send as its Bearer token, of 16 characters or more. Without one, `metrics` is off. */
  readonly metricsToken?: string;
  /** Default `info`. */
  readonly logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
  readonly limits?: {
    readonly perPlayer?: Share;
    /** By default, enough for a class of 100. */
    readonly perAddress?: Share;
    readonly inAll?: Share;
    /** Runs that wait to be replayed in this process. Default 500. */
    readonly verifyQueue?: number;
    /** The time that replaying one run may take. Default 20. */
    readonly verifySeconds?: number;
    /** The heap that replaying one run may take. Default 256. */
    readonly verifyMegabytes?: number;
  };
}
