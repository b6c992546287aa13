import { readdirSync } from 'node:fs';
import proxyAddr from '@fastify/proxy-addr';
import { closest, distance } from 'fastest-levenshtein';
import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { cleanTyped } from '../engine/typed-text.ts';
import { firstProblem } from '../room/commands.ts';
import { CHAT_MODES } from '../room/house-rules.ts';
import { EVENT_NAMES } from './events/events.ts';
import { fileFault } from './file-faults.ts';
import { entryProblem } from './house/refused-words.ts';
import { readWordList } from './house/word-list.ts';
import type { Identify, Share } from './options.ts';
import { packageFile } from './package-files.ts';
import { isTimeZone } from './scores/calendar.ts';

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
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error(issue: z.core.$ZodRawIssue): string {
      if (issue.code !== 'unrecognized_keys') return `it must be an object of ${known.join(', ')}`;
      const [typed] = issue.keys;
      const plain = typed.toLowerCase();
      const meant = closest(plain, known);
      const near = distance(plain, meant.toLowerCase()) <= Math.max(2, meant.length / 3);
      const advice = near ? `, but there is "${meant}"` : `, only ${known.join(', ')}`;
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

function isWebhookSecret(secret: string): boolean {
  try {
    return Boolean(new Webhook(secret));
  } catch {
    return false;
  }
}

const filled = z.string('it must be text, in quotes').min(1, 'it must not be empty');
const names = (example: string): z.ZodArray<z.ZodString> =>
  z.array(filled, `it must be a list such as ["${example}"]`);

const OIDC = group({
  issuer: webAddress.refine(
    (url) => /^(https:|http:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$))/.test(url),
    'it must begin with https://, unless it is on this machine',
  ),
  clientId: filled,
  clientSecret: z.string('it must be text, here or in OIDC_CLIENT_SECRET').pipe(filled),
  emailDomains: names('example.org').min(1, 'it must not be empty').optional(),
  admins: names('someone@example.org').default([]),
});

const WEBHOOK = group({
  url: webAddress.refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'it must not hold a user name or a password'),
  secret: filled
    .refine(isWebhookSecret, 'it must be base64, as from: echo whsec_$(openssl rand -base64 32)')
    .optional(),
  events: z
    .array(z.enum(EVENT_NAMES, `it must be one of ${EVENT_NAMES.join(', ')}`))
    .default([...EVENT_NAMES]),
  format: z.enum(['slack', 'discord'], 'it must be slack or discord').optional(),
}).refine(({ secret, format }) => secret || format, {
  path: ['secret'],
  error: 'it is needed, to sign each delivery',
});

const REFUSED_WORDS = z
  .union([filled, z.array(z.string())], 'it must be a list of words, or the path of a file of them')
  .transform((given, context) => {
    if (typeof given !== 'string') {
      for (const [index, entry] of given.entries()) {
        const message = entryProblem(entry);
        if (message) context.addIssue({ code: 'custom', message, path: [index] });
      }
      return given;
    }
    try {
      return readWordList(given);
    } catch (error) {
      context.addIssue(`the file ${given} cannot be used: ${fileFault(error).replace(/\.$/, '')}`);
      return z.NEVER;
    }
  });

const SETTINGS = group({
  name: filled.transform(cleanTyped).pipe(filled.max(40, 'it must be at most 40 characters')).optional(),
  password: filled.trim().min(1, 'it must not be empty').optional(),
  oidc: OIDC.optional(),
  identify: z.custom<Identify>((value) => typeof value === 'function', 'it must be a function').optional(),
  webhooks: z.array(WEBHOOK, 'it must be a list of { url, secret }').default([]),
  backups: z.int('it must be a whole number from 0').min(0).default(7),
  only: names('blocks').min(1, 'it must name a game').optional(),
  except: names('blocks').default([]),
  chat: z.enum(CHAT_MODES, 'it must be "on", "phrases" or "off"').default('on'),
  publicRooms: z.boolean('it must be true or false').default(true),
  refusedWords: REFUSED_WORDS.default([]),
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
  pace: z.enum(['auto', 'thrifty'], 'it must be auto or thrifty').default('auto'),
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
  defaultGame: z.string().optional(),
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
  const [lock, other] = locksOf(parsed.data);
  if (other) throw new Error(`A setting is wrong. ${other}: it cannot be used together with ${lock}.`);
  if (lock && parsed.data.allowedOrigins.length > 0)
    throw new Error(`A setting is wrong. allowedOrigins: with ${lock}, the arcade must serve its own site.`);
  return parsed.data;
}

/** The settings that close the arcade. There is at most one. */
export function locksOf(settings: Settings): ('password' | 'oidc' | 'identify')[] {
  return (['password', 'oidc', 'identify'] as const).filter((name) => settings[name] !== undefined);
}
