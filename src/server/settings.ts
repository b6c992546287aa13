import { readdirSync } from 'node:fs';
import proxyAddr from '@fastify/proxy-addr';
import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { firstProblem } from '../room/commands.ts';
import { fileFault } from './file-faults.ts';
import { packageFile } from './package-files.ts';
import { isTimeZone } from './scores/calendar.ts';

/** The most that one player, one address or a whole process may have. docs/hosting.md gives the defaults. */
interface Share {
  /** Open rooms, each counted against whoever made or revived it. */
  readonly rooms?: number;
  /** Bots in running matches, beyond the first three of each. They count against whoever the room does. */
  readonly bots?: number;
  readonly sockets?: number;
  readonly requestsPerMinute?: number;
  readonly messagesPerSecond?: number;
}

/** How an arcade is set up. docs/reference.md lists each setting. */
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

const folder = z.string().superRefine((path, context) => {
  try {
    readdirSync(path);
  } catch (error) {
    const missing = ['ENOENT', 'ENOTDIR'].includes(Object(error).code);
    context.addIssue(missing ? `there is no folder ${path}` : `${path} cannot be read: ${fileFault(error)}`);
  }
});
const webAddress = z.url({
  protocol: /^https?$/,
  error: 'it must be an address such as https://example.org',
});
const positive = z.int({ error: 'it must be a whole number from 1, without quotes' }).min(1);
const proxy = z.string().refine(isProxyAddress, {
  error: ({ input }) =>
    `${JSON.stringify(input)} is not an address, a subnet such as 10.0.0.0/8, or loopback`,
});

function isProxyAddress(address: string): boolean {
  try {
    proxyAddr.compile(address);
    return true;
  } catch {
    return false;
  }
}

/** An object of settings, which meets an unknown name with the one that was most likely meant. */
function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const names = Object.keys(shape);
  return z.strictObject(shape, {
    error(issue: z.core.$ZodRawIssue): string {
      if (issue.code !== 'unrecognized_keys') return `it must be an object of ${names.join(', ')}`;
      const [typed] = issue.keys;
      const plain = typed.toLowerCase();
      const meant = closest(plain, names);
      const near = distance(plain, meant.toLowerCase()) <= Math.max(2, meant.length / 3);
      const advice = near ? `, but there is "${meant}"` : `, only ${names.join(', ')}`;
      return `There is no setting ${JSON.stringify(typed)}${advice}`;
    },
  });
}

function share(defaults: Required<Share>): z.ZodPrefault<z.ZodType<Required<Share>, Share>> {
  return group({
    rooms: positive.default(defaults.rooms),
    bots: positive.default(defaults.bots),
    sockets: positive.default(defaults.sockets),
    requestsPerMinute: positive.default(defaults.requestsPerMinute),
    messagesPerSecond: positive.default(defaults.messagesPerSecond),
  }).prefault({});
}

const SETTINGS = group({
  port: z.int({ error: 'it must be a whole number from 0 to 65535' }).min(0).max(65_535).default(8080),
  host: z.string().min(1).default('127.0.0.1'),
  data: z.string().min(1).default('data'),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'it must be an address such as postgres://user:password@host/coinop')
    .optional(),
  redisUrl: z
    .url({ protocol: /^rediss?$/, error: 'it must be an address such as redis://host:6379' })
    .optional(),
  publicAddress: z
    .string()
    .transform((address) => address.replace(/^(http|ws)s?:\/\/|\/+$/g, ''))
    .pipe(z.string().regex(/^[\w/.:~[\]-]+$/, 'it must be a path such as /arcade/a, or a host and a path'))
    .optional(),
  clusterHosts: z
    .array(z.string().regex(/^(\*\.)?[\w.-]+(:\d+)?$/, 'it must be a host such as b.example.org'))
    .default([]),
  leaseSeconds: z.number('it must be a number from 1 to 60').min(1).max(60).default(5),
  voidAfterSeconds: z.number('it must be a number above 0').positive().default(60),
  games: folder.optional(),
  assets: folder.optional(),
  basePath: z
    .string()
    .regex(/^[\w/.~-]*$/, 'it must be a path such as /arcade/')
    .transform((path) => `/${path}/`.replace(/\/+/g, '/'))
    .default('/'),
  serverUrl: webAddress.transform((url) => url.replace(/\/*$/, '/')).optional(),
  allowedOrigins: z.array(webAddress.transform((url) => new URL(url).origin)).default([]),
  trustProxy: z.array(proxy, 'it must be a list such as ["loopback"]').default([]),
  defaultGame: z.string().default('blocks'),
  timeZone: z.string().refine(isTimeZone, 'it must be a time zone such as Europe/Madrid').default('UTC'),
  schedule: z.string().min(1).default(packageFile('content/schedule.txt')),
  metricsToken: z
    .string()
    .regex(
      /^[!-~]{16,}$/,
      'it must be 16 or more ASCII characters with no spaces, as from: openssl rand -hex 16',
    )
    .optional(),
  logLevel: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'it must be debug, info, warn, error or silent')
    .default('info'),
  limits: group({
    perPlayer: share({ rooms: 20, bots: 100, sockets: 10, requestsPerMinute: 1200, messagesPerSecond: 60 }),
    perAddress: share({
      rooms: 500,
      bots: 400,
      sockets: 500,
      requestsPerMinute: 12_000,
      messagesPerSecond: 10_000,
    }),
    inAll: share({
      rooms: 2000,
      bots: 500,
      sockets: 10_000,
      requestsPerMinute: 120_000,
      messagesPerSecond: 100_000,
    }),
    verifyQueue: positive.default(500),
    verifySeconds: positive.default(20),
    verifyMegabytes: z.int('it must be a whole number from 32').min(32).default(256),
  }).prefault({}),
});

export type Settings = z.output<typeof SETTINGS>;

/** Checks options and fills in their defaults. An error names the setting. */
export function parseSettings(options: unknown): Settings {
  const parsed = SETTINGS.safeParse(options);
  if (!parsed.success) throw new Error(`A setting is wrong. ${firstProblem(parsed.error)}.`);
  const { redisUrl, databaseUrl, publicAddress } = parsed.data;
  if (redisUrl && !(databaseUrl && publicAddress)) {
    const missing = databaseUrl ? 'publicAddress' : 'databaseUrl';
    throw new Error(
      `A setting is wrong. ${missing}: each process of a cluster needs it, as well as redisUrl.`,
    );
  }
  return parsed.data;
}
