// Finds what rules may not use, by parsing a game's bundle.
import { type AnyNode, parse } from 'acorn';
import { drawingTest } from '../kinds/arcade/drawing-code.ts';
import type { Finding, SourcePosition } from './finding.ts';
import { keyOf, walk } from './syntax.ts';

type Ban = Pick<Finding, 'kind' | 'message' | 'fix'>;

/** Every engine gives the same answers for these. */
const EXACT_MATHS = /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|[A-Z\d_]+)$/;
const CHANCE = ['crypto'];
const CLOCKS = ['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame'];
const OUTSIDE = ['window', 'document', 'navigator', 'localStorage', 'process', 'fetch', 'Intl'];
const BY_LOCALE = /^(localeCompare|toLocale\w+)$/;

const MATHS_FIXES: readonly (readonly [RegExp, string])[] = [
  [/^(sin|cos|atan2)$/, "Use the kit's exact one: import { $1 } from 'coinop'."],
  [/^tan$/, "Use sin(x) / cos(x), both from 'coinop'."],
  [/^(atan|asin|acos)$/, "Use atan2 from 'coinop': the arctangent of x is atan2(x, 1)."],
  [/^hypot$/, 'Use Math.sqrt(x * x + y * y).'],
  [/^pow$/, 'Multiply instead, as in x * x, or in a loop.'],
  [/^.*$/, 'Use + - * /, Math.sqrt and rounding, or a table of numbers.'],
];

/**
 * Has the bundler write each watched global as `globalThis.name`. It knows the scopes,
 * so a game's own variable of the same name is left alone.
 */
export const WATCHED_GLOBALS: Readonly<Record<string, string>> = Object.fromEntries(
  ['Math', ...CHANCE, ...CLOCKS, ...OUTSIDE].map((name) => [name, `globalThis.${name}`]),
);

function inexact(what: string, name: string): Ban {
  const [pattern, fix] = MATHS_FIXES.find(([each]) => each.test(name)) ?? MATHS_FIXES[0];
  return {
    kind: 'maths',
    message: `${what} gives other digits in other browsers.`,
    fix: name.replace(pattern, fix),
  };
}

function unseeded(what: string): Ban {
  const fix =
    "Keep this.rng = new Rng(seed), from 'coinop', and use this.rng.next(). At a table, use table.random.";
  return { kind: 'chance', message: `${what} gives other numbers in a replay.`, fix };
}

function outside(what: string): Ban {
  const fix = 'Rules know only their seed, options and inputs. Use it in render, or not at all.';
  return { kind: 'outside', message: `${what} differs from one machine to another.`, fix };
}

function mathsBans(use: AnyNode): Ban[] {
  let names: (string | undefined)[] = [undefined];
  if (use.type === 'MemberExpression') names = [keyOf(use)];
  if (use.type === 'VariableDeclarator' && use.id.type === 'ObjectPattern') {
    names = use.id.properties.map((property) => (property.type === 'Property' ? keyOf(property) : undefined));
  }
  return names.flatMap((name) => {
    if (name === undefined) {
      const message = 'Math is used in a way that hides which of its functions is called.';
      return { kind: 'maths', message, fix: 'Name each in full, as in Math.floor(x).' };
    }
    if (name === 'random') return unseeded('Math.random');
    return EXACT_MATHS.test(name) ? [] : inexact(`Math.${name}`, name);
  });
}

/** A power such as `2 ** 16`, which is a whole number that every engine gets right. */
function isWholeConstant(base: AnyNode, exponent: AnyNode): boolean {
  if (base.type !== 'Literal' || exponent.type !== 'Literal') return false;
  const [left, right] = [Number(base.value), Number(exponent.value)];
  return [left, right, left ** right].every(Number.isSafeInteger);
}

function bansOf(node: AnyNode, parent: AnyNode): Ban[] {
  if ('operator' in node && node.operator.startsWith('**') && 'left' in node) {
    return isWholeConstant(node.left, node.right) ? [] : [inexact('The operator **', 'pow')];
  }
  if (node.type !== 'MemberExpression') return [];
  const name = keyOf(node) ?? '';
  if (BY_LOCALE.test(name)) return [outside(name)];
  if (node.object.type !== 'Identifier' || node.object.name !== 'globalThis') return [];
  if (name === 'Math') return mathsBans(parent);
  if (CHANCE.includes(name)) return [unseeded(name)];
  if (OUTSIDE.includes(name)) return [outside(name)];
  if (!CLOCKS.includes(name)) return [];
  const fix = 'Count ticks in a field instead: update is called tickRate times a second.';
  return [{ kind: 'clock', message: `${name} follows the clock, and a replay does not.`, fix }];
}

/** Searches a bundle that was built with `WATCHED_GLOBALS`. `placeOf` takes a line and a column of it, from 1. */
export function findBanned(
  source: string,
  placeOf: (line: number, column: number) => SourcePosition | undefined,
): Finding[] {
  const program = parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  const uses: { ban: Ban; node: AnyNode; around: AnyNode[] }[] = [];
  walk(program, (node, around) => {
    for (const ban of bansOf(node, around[0])) uses.push({ ban, node, around: [...around] });
  });
  if (uses.length === 0) return [];
  const onlyDraws = drawingTest(program);
  return uses
    .filter(({ around }) => !onlyDraws(around))
    .map(({ ban, node: { loc } }) => ({
      ...ban,
      place: loc ? placeOf(loc.start.line, loc.start.column + 1) : undefined,
    }));
}
