// Checks the fields of a replay file. By hand, so that a page needs no schema library to open one.
import { TEAMS } from './teams.ts';

/** A file cannot be used. The message is in English; a page can put `reason` into the player's words. */
export class ReplayError extends Error {
  readonly reason: 'too-large' | 'not-a-replay' | 'newer-format' | 'damaged' | 'too-long';

  constructor(reason: ReplayError['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

export type Fields = Readonly<Record<string, unknown>>;
/** What a field must be, in words and as a test. */
export type FieldRule = readonly [wanted: string, fits: (value: unknown) => boolean];

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isWords = (value: unknown): boolean => typeof value === 'string';

export const TEXT: FieldRule = ['text', isWords];
export const NUMBER: FieldRule = ['a number', Number.isFinite];
export const COUNT: FieldRule = [
  'a whole number',
  (value) => Number.isSafeInteger(value) && (value as number) >= 0,
];
export const TOGGLE: FieldRule = ['true or false', (value) => typeof value === 'boolean'];
export const OBJECT: FieldRule = ['an object', isObject];
export const LIST: FieldRule = ['a list', Array.isArray];

export const matching = (wanted: string, pattern: RegExp): FieldRule => [
  wanted,
  (value) => typeof value === 'string' && pattern.test(value),
];
export const optional = ([wanted, fits]: FieldRule): FieldRule => [
  wanted,
  (value) => value === undefined || fits(value),
];

export const below = (wanted: string, count: number): FieldRule => [
  wanted,
  (value) => COUNT[1](value) && (value as number) < count,
];

/** What a seat has, in any kind of game. */
export const SEAT_FIELDS = {
  name: TEXT,
  bot: optional(COUNT),
  team: optional(below('a team', TEAMS.length)),
  place: optional(COUNT),
  ending: optional(TEXT),
};

export function damaged(problem: string): ReplayError {
  return new ReplayError('damaged', `The replay is damaged: ${problem}.`);
}

/** Checks the named fields. Others pass, so that a later release can add labels without a new format. */
export function checkFields(value: unknown, path: string, rules: Record<string, FieldRule>): Fields {
  if (!isObject(value)) throw damaged(`${path.slice(0, -1)} must be an object`);
  for (const [name, [wanted, fits]] of Object.entries(rules)) {
    if (!fits(value[name])) throw damaged(`${path}${name} must be ${wanted}`);
  }
  return value;
}
