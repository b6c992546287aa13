// Tests of a value's shape, and the words for one that fails them.

export type Test = (value: unknown) => boolean;
/** A member's name, what it must be in words, and the test of that. */
export type Term = readonly [name: string, wanted: string, test: Test];

export interface Problem {
  readonly message: string;
  readonly fix: string;
}

export const isString: Test = (value) => typeof value === 'string';
export const isBoolean: Test = (value) => typeof value === 'boolean';
export const isFunction: Test = (value) => typeof value === 'function';
export const isCount: Test = (value) => Number.isSafeInteger(value) && (value as number) > 0;
export const isText: Test = (value) =>
  isString(value) || (recordOf(isString)(value) && Object.keys(value as object).length > 0);

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function maybe(test: Test): Test {
  return (value) => value === undefined || test(value);
}

export function oneOf(...allowed: unknown[]): Test {
  return (value) => allowed.includes(value);
}

export function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

export function recordOf(test: Test): Test {
  return (value) => isRecord(value) && Object.values(value).every(test);
}

export function shaped(fields: Record<string, Test>): Test {
  return (value) => isRecord(value) && Object.entries(fields).every(([name, test]) => test(value[name]));
}

function describe(value: unknown): string {
  if (value === undefined) return 'missing';
  if (typeof value === 'function' || (typeof value === 'object' && value !== null))
    return 'of the wrong shape';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

export function breaches(holder: object, terms: readonly Term[], prefix: string = ''): Problem[] {
  const problems: Problem[] = [];
  for (const [name, wanted, test] of terms) {
    const value: unknown = Reflect.get(holder, name);
    if (!test(value))
      problems.push({ message: `"${prefix}${name}" is ${describe(value)}.`, fix: `Make it ${wanted}.` });
  }
  return problems;
}
