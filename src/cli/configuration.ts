// Gathers an arcade's settings: flags first, then the environment, then the config file.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  getLocation,
  type JSONVisitor,
  type ParseErrorCode,
  parse,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { fileText } from '../engine/file-text.ts';
import { fileFault } from '../server/file-faults.ts';
import type { ArcadeOptions } from '../server/options.ts';

type Values = Record<string, unknown>;

/** The environment variable of each setting that has one. */
const VARIABLES = {
  name: 'ARCADE_NAME',
  password: 'ARCADE_PASSWORD',
  only: 'ONLY_GAMES',
  except: 'EXCEPT_GAMES',
  backups: 'BACKUPS',
  chat: 'CHAT',
  publicRooms: 'PUBLIC_ROOMS',
  refusedWords: 'REFUSED_WORDS_FILE',
  port: 'PORT',
  host: 'HOST',
  data: 'DATA_DIR',
  databaseUrl: 'DATABASE_URL',
  redisUrl: 'REDIS_URL',
  publicAddress: 'PUBLIC_ADDRESS',
  clusterHosts: 'CLUSTER_HOSTS',
  leaseSeconds: 'LEASE_SECONDS',
  voidAfterSeconds: 'VOID_AFTER_SECONDS',
  pace: 'PACE',
  games: 'GAMES_DIR',
  assets: 'ASSETS_DIR',
  basePath: 'BASE_PATH',
  serverUrl: 'SERVER_URL',
  allowedOrigins: 'ALLOWED_ORIGINS',
  trustProxy: 'TRUST_PROXY',
  defaultGame: 'DEFAULT_GAME',
  timeZone: 'TIME_ZONE',
  schedule: 'SCHEDULE_FILE',
  metricsToken: 'METRICS_TOKEN',
  logLevel: 'LOG_LEVEL',
} satisfies Partial<Record<keyof ArcadeOptions, string>>;

const OIDC_VARIABLES = {
  issuer: 'OIDC_ISSUER',
  clientId: 'OIDC_CLIENT_ID',
  clientSecret: 'OIDC_CLIENT_SECRET',
};

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };
const PATH_SETTINGS = ['data', 'games', 'assets', 'schedule', 'refusedWords'];
const NUMBER_SETTINGS = ['port', 'leaseSeconds', 'voidAfterSeconds', 'backups'];
/** A folder that a flag names comes before a database that is named elsewhere, and before that database's cluster. */
const BEATEN_BY_DATA_FLAG = ['databaseUrl', 'redisUrl', 'publicAddress'];
const LIST_SETTINGS = ['allowedOrigins', 'trustProxy', 'clusterHosts', 'only', 'except'];

/** Throws at the first thing that is not JSON, or that JSON would read in silence as something not meant. */
function checkText(file: string, text: string): void {
  const seen = new Set<string>();
  const fault = (problem: string, offset: number): never => {
    const line = text.slice(0, offset).split('\n').length;
    const setting = getLocation(text, offset).path.filter(Boolean).join('.');
    throw new Error(`The config file ${file} ${problem} on line ${line}${setting && `, at ${setting}`}.`);
  };
  const visitor: JSONVisitor = {
    onError(code: ParseErrorCode, offset: number): void {
      const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      fault(`is not JSON: ${problem.toLowerCase()}`, offset);
    },
    onObjectProperty(name: string, offset: number): void {
      const path = getLocation(text, offset).path.with(-1, name).join('.');
      if (seen.has(path)) fault('repeats a setting', offset);
      seen.add(path);
    },
    onLiteralValue(value: unknown, offset: number): void {
      // As in "C:\new\temp".
      if (typeof value === 'string' && /\p{Cc}/u.test(value)) fault('needs / or \\\\ in place of \\', offset);
    },
  };
  visit(text, visitor, LENIENT);
}

/** JSON, with comments and trailing commas allowed. Its folders are relative to the file. */
function fromFile(file: string): Values {
  let text: string;
  try {
    text = fileText(readFileSync(file));
  } catch (error) {
    throw new Error(`The config file ${file} cannot be read: ${fileFault(error)}.`);
  }
  checkText(file, text);
  const values = parse(text, [], LENIENT) ?? {};
  if (typeof values !== 'object' || Array.isArray(values)) {
    throw new Error(`The config file ${file} must hold an object, such as {"port": 8080}.`);
  }
  for (const name of PATH_SETTINGS) {
    if (typeof values[name] === 'string') values[name] = resolve(dirname(file), values[name]);
  }
  return values;
}

function fromEnvironment(variables: Record<string, string>, environment: NodeJS.ProcessEnv): Values {
  const set = Object.entries(variables).filter(([, variable]) => environment[variable]?.trim());
  return Object.fromEntries(set.map(([name, variable]) => [name, environment[variable]?.trim()]));
}

/** The options are not checked yet: `createArcade` does that. */
export function gatherOptions({ config, ...flags }: Values, environment: NodeJS.ProcessEnv): ArcadeOptions {
  const values: Values = {
    ...(typeof config === 'string' ? fromFile(config) : {}),
    ...fromEnvironment(VARIABLES, environment),
  };
  const oidc = fromEnvironment(OIDC_VARIABLES, environment);
  if (Object.keys(oidc).length > 0) values.oidc = { ...Object(values.oidc), ...oidc };
  if (flags.data !== undefined) for (const name of BEATEN_BY_DATA_FLAG) delete values[name];
  Object.assign(values, flags);
  // Flags and variables are always text.
  for (const name of NUMBER_SETTINGS) {
    const value = values[name];
    if (typeof value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(value)) values[name] = Number(value);
  }
  if (/^(true|false)$/i.test(String(values.publicRooms)))
    values.publicRooms = /true/i.test(String(values.publicRooms));
  for (const name of LIST_SETTINGS) {
    const value = values[name];
    if (typeof value === 'string') values[name] = value.split(/[\s,]+/).filter(Boolean);
  }
  return values;
}
