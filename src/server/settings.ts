import { statSync } from 'node:fs';
import { z } from 'zod';
import { firstProblem } from '../online/commands.ts';
import { packageFile } from './package-files.ts';
import { isTimeZone } from './scores/calendar.ts';

/** How an arcade is set up. docs/hosting.md describes each setting. */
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
  /** The game of a new room. */
  readonly defaultGame?: string;
  /** Whose midnight begins a day's challenge, such as `Europe/Madrid`. Default `UTC`. */
  readonly timeZone?: string;
  /** A file of featured games, in place of content/schedule.txt. */
  readonly schedule?: string;
  /** Default `info`. */
  readonly logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
  readonly limits?: {
    /** Open rooms in this process. Default 2000. */
    readonly rooms?: number;
    /** API requests from one address. Default 12000, enough for a class of 100. */
    readonly requestsPerMinute?: number;
    /** Messages on one socket. Default 60. */
    readonly messagesPerSecond?: number;
    /** Runs that wait to be replayed in this process. Default 500. */
    readonly verifyQueue?: number;
    /** The time that replaying one run may take. Default 20. */
    readonly verifySeconds?: number;
    /** The heap that replaying one run may take. Default 256. */
    readonly verifyMegabytes?: number;
  };
}

const folder = z.string().refine((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory(), {
  error: ({ input }) => `there is no folder ${input}`,
});
const webAddress = z.url({
  protocol: /^https?$/,
  error: 'it must be an address such as https://example.org',
});
const positive = z.int().min(1);

const SETTINGS = z.strictObject({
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
  leaseSeconds: z.number().min(1).max(60).default(5),
  voidAfterSeconds: z.number().positive().default(60),
  games: folder.optional(),
  assets: folder.optional(),
  basePath: z
    .string()
    .regex(/^[\w/.~-]*$/, 'it must be a path such as /arcade/')
    .transform((path) => `/${path}/`.replace(/\/+/g, '/'))
    .default('/'),
  serverUrl: webAddress.transform((url) => url.replace(/\/*$/, '/')).optional(),
  allowedOrigins: z.array(webAddress.transform((url) => new URL(url).origin)).default([]),
  defaultGame: z.string().default('blocks'),
  timeZone: z.string().refine(isTimeZone, 'it must be a time zone such as Europe/Madrid').default('UTC'),
  schedule: z.string().min(1).default(packageFile('content/schedule.txt')),
  logLevel: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  limits: z
    .strictObject({
      rooms: positive.default(2000),
      requestsPerMinute: positive.default(12_000),
      messagesPerSecond: positive.default(60),
      verifyQueue: positive.default(500),
      verifySeconds: positive.default(20),
      verifyMegabytes: z.int().min(32).default(256),
    })
    .prefault({}),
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
