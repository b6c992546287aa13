// What lies behind the errors of the bundler and of JavaScript itself that makers meet most.
import type { Message } from 'esbuild';
import * as coinop from '../../index.ts';
import * as kit from '../../kit/index.ts';
import { FILE_LOADERS } from '../../server/bundling.ts';
import { meantName } from './meant-name.ts';
import type { Problem } from './shapes.ts';

const EXPORTS = { coinop: Object.keys(coinop), 'coinop/kit': Object.keys(kit) };

function exportFix(name: string): string {
  const [home] = Object.entries(EXPORTS).find(([, names]) => names.includes(name)) ?? [];
  if (home) return `Import it from '${home}'.`;
  const meant = meantName(name, Object.values(EXPORTS).flat());
  return meant
    ? `Did you mean "${meant}"?`
    : 'Check its spelling, and that its file exports it. A type needs "import type".';
}

const BUNDLING: readonly (readonly [RegExp, (found: string) => string])[] = [
  [
    /^Could not resolve/,
    () =>
      "Mend the path, or install the package. A game runs in browsers too, so it cannot import Node's modules.",
  ],
  [
    /^No matching export in .* for import "default"/,
    () => 'That file has no "export default". Import a name from it, in braces.',
  ],
  [/^No matching export in .* for import "(.*)"/, exportFix],
  [
    /^No loader is configured for "(.*)" files/,
    (ending) =>
      `A game cannot hold a ${ending} file. Save it as one of ${Object.keys(FILE_LOADERS).join(', ')} or .json.`,
  ],
  [
    /"yield"/,
    () =>
      'Only a generator can wait for a prompt. Write a star before the function that holds this, as in *play(table) or function* turn(). A callback, such as that of forEach, cannot be one: use a for loop.',
  ],
  [/"await"/, () => 'Rules never wait for a promise. Import what they need, and at a table use "yield*".'],
  [
    /has already been declared|^Multiple exports/,
    () => 'Two things have that name here: rename or remove one.',
  ],
  [
    /because it is a constant|^Cannot assign to import/,
    () => 'It cannot be changed. Keep what changes in a field of the game.',
  ],
  [/^Unterminated/, () => 'Its closing mark is missing.'],
  [
    /^(Expected|Unexpected|Syntax error)/,
    () =>
      'The syntax breaks here. Look at this spot and just before it for a missing or extra bracket, comma or quote. Types belong only in a .ts file.',
  ],
];

/** Why a game cannot be bundled, and what to do. Where nothing is added to a message, it names its own cause. */
export function bundlingProblem({ text, notes }: Message): Problem {
  const message = text.replace(/\.?$/, '.');
  for (const [pattern, fix] of BUNDLING) {
    const found = pattern.exec(text);
    if (found) return { message, fix: fix(found[1]) };
  }
  return {
    message,
    fix: notes[0]?.text ?? 'Change that in the file that is named: until then, the game cannot be loaded.',
  };
}

const NOT_RULES = /yield\* .*is not iterable/;

/** A problem whose message is JavaScript's own, in words that name the cause. */
export function withCause<Found extends Problem>(problem: Found): Found {
  if (!NOT_RULES.test(problem.message)) return problem;
  return {
    ...problem,
    message: 'Here "yield*" stands before something that is neither a prompt nor a generator.',
    fix: 'If the call asks nobody anything, as table.deal and table.log do not, remove "yield*". If it is your own function, write a star in it: function* turn(…).',
  };
}
