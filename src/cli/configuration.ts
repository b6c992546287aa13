// Gathers an arcade's settings: flags first, then the environment, then the config file.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type { ArcadeOptions } from '../server/settings.ts';

type Values = Record<string, unknown>;

/** The environment variable of each setting that has one. */
const VARIABLES = {
  port: 'PORT',
  host: 'HOST',
  data: 'DATA_DIR',
  databaseUrl: 'DATABASE_URL',
  redisUrl: 'REDIS_URL',
  publicAddress: 'PUBLIC_ADDRESS',
  clusterHosts: 'CLUSTER_HOSTS',
  leaseSeconds: 'LEASE_SECONDS',
  voidAfterSeconds: 'VOID_AFTER_SECONDS',
  games: 'GAMES_DIR',
  assets: 'ASSETS_DIR',
  basePath: 'BASE_PATH',
  serverUrl: 'SERVER_URL',
  allowedOrigins: 'ALLOWED_ORIGINS',
  trustProxy: 'TRUST_PROXY',
  defaultGame: 'DEFAULT_GAME',
  timeZone: 'TIME_ZONE',
  schedule: 'SCHEDULE_FILE',
  logLevel: 'LOG_LEVEL',
} satisfies Partial<Record<keyof ArcadeOptions, string>>;

const PATH_SETTINGS = ['data', 'games', 'assets', 'schedule'];
const NUMBER_SETTINGS = ['port', 'leaseSeconds', 'voidAfterSeconds'];
const LIST_SETTINGS = ['allowedOrigins', 'trustProxy', 'clusterHosts'];

/** A file's text, whichever way an editor or a shell saved it. */
function readText(file: string): string {
  const bytes = readFileSync(file);
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** JSON, with comments and trailing commas allowed. Its folders are relative to the file. */
function fromFile(file: string): Values {
  let text: string;
  try {
    text = readText(file);
  } catch (error) {
    throw new Error(`The config file ${file} cannot be read: ${(error as Error).message}.`);
  }
  const errors: ParseError[] = [];
  const values = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  if (errors.length > 0) {
    const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
    const problem = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new Error(`The config file ${file} is not JSON: ${problem} on line ${line}.`);
  }
  if (typeof values !== 'object' || Array.isArray(values)) {
    throw new Error(`The config file ${file} must hold an object, such as {"port": 8080}.`);
  }
  for (const name of PATH_SETTINGS) {
    if (typeof values[name] === 'string') values[name] = resolve(dirname(file), values[name]);
  }
  return values;
}

function fromEnvironment(environment: NodeJS.ProcessEnv): Values {
  const set = Object.entries(VARIABLES).filter(([, variable]) => environment[variable]?.trim());
  return Object.fromEntries(set.map(([name, variable]) => [name, environment[variable]?.trim()]));
}

/** The options are not checked yet: `createArcade` does that. */
export function gatherOptions({ config, ...flags }: Values, environment: NodeJS.ProcessEnv): ArcadeOptions {
  const values = {
    ...(typeof config === 'string' ? fromFile(config) : {}),
    ...fromEnvironment(environment),
    ...flags,
  };
  // Flags and variables are always text.
  for (const name of NUMBER_SETTINGS) {
    const value = values[name];
    if (typeof value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(value)) values[name] = Number(value);
  }
  for (const name of LIST_SETTINGS) {
    const value = values[name];
    if (typeof value === 'string') values[name] = value.split(/[\s,]+/).filter(Boolean);
  }
  return values;
}
