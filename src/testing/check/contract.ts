// Holds what every game declares to its contract, for makers whom no compiler has told.

import { messageOf } from '../../engine/message-of.ts';
import { parseSong } from '../../engine/music/parse.ts';
import { type OptionSpec, optionProblem } from '../../engine/options.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { CheckContext } from './job.ts';
import {
  isCount,
  isFunction,
  isString,
  isText,
  listOf,
  maybe,
  oneOf,
  type Problem,
  recordOf,
  shaped,
  type Term,
  type Test,
} from './shapes.ts';

const isOption: Test = (value) =>
  shaped({
    label: isText,
    scope: maybe(oneOf('room', 'seat', 'player', 'mode')),
    when: maybe(recordOf(Array.isArray)),
  })(value) &&
  [
    shaped({ type: oneOf('toggle', 'lines') }),
    shaped({ type: oneOf('choice'), choices: recordOf(isText) }),
    shaped({ type: oneOf('number'), min: Number.isFinite, max: Number.isFinite }),
  ].some((test) => test(value));

const TEXT = "a string, or one for each language, as in { en: 'Go', es: 'Ya' }";

export const EVERY_GAME: readonly Term[] = [
  [
    'id',
    "up to 32 lower-case letters, digits and dashes, such as 'my-game'",
    (id) => typeof id === 'string' && /^[a-z0-9][a-z0-9-]{0,31}$/.test(id),
  ],
  ['title', TEXT, (title) => title !== '' && isText(title)],
  ['hint', TEXT, maybe(isText)],
  ['keywords', "a list of strings, such as ['sliding puzzle', 'taquin']", maybe(listOf(isString))],
  ['version', 'a whole number from 1', maybe(isCount)],
  ['help', 'a list of { name, text }', maybe(listOf(shaped({ name: isText, text: isText })))],
  [
    'options',
    "options by name, each with a label, a default and a type: 'toggle', 'lines', 'choice' with choices, or 'number' with min and max",
    maybe(recordOf(isOption)),
  ],
  [
    'assets',
    'imported files by kind and name, as in { images: { ship } }',
    maybe(recordOf(recordOf(isString))),
  ],
  ['bot', 'a function', maybe(isFunction)],
];

/** Defaults and modes must give values that the options themselves allow. */
function optionProblems({ options = {}, modes = [], practiceModes = [] }: ArcadeGameClass): Problem[] {
  const valuesOf = (name: string, option: OptionSpec): unknown[] => [
    option.default,
    ...(option.formerly === undefined ? [] : [option.formerly]),
    ...[...modes, ...practiceModes].flatMap(({ opts }) => opts[name] ?? []),
  ];
  return Object.entries(options)
    .flatMap(([name, option]) =>
      valuesOf(name, option).flatMap((value) => optionProblem(name, option, value) ?? []),
    )
    .map((message) => ({ message, fix: 'Change that default or mode, or widen the option.' }));
}

/** A page only shows a blank or stays silent for these, so nothing else would tell. */
function assetProblems({ assets = {} }: ArcadeGameClass): Problem[] {
  const problems: Problem[] = [];
  for (const kind of ['images', 'sounds', 'music'] as const) {
    for (const [name, file] of Object.entries(assets[kind] ?? {})) {
      if (file.startsWith('data:')) continue;
      if (kind !== 'music' || /^\S+\.\w+$/.test(file)) {
        const fix = "Import it, as in: import ship from './ship.png'. A path alone is not built in.";
        problems.push({ message: `"assets.${kind}.${name}" is not an imported file.`, fix });
        continue;
      }
      try {
        parseSong(file);
      } catch (error) {
        const message = `The song "${name}" cannot be played. ${messageOf(error)}`;
        problems.push({ message, fix: 'Mend that line. Songs are described in docs/makers/sound.md.' });
      }
    }
  }
  return problems;
}

/** Reports what is wrong with a game short of playing it, beginning with its kind's own `problems`. Says whether it is sound. */
export function keepsContract(game: unknown, problems: readonly Problem[], { find }: CheckContext): boolean {
  const declared = game as ArcadeGameClass;
  const all = problems.length > 0 ? problems : [...optionProblems(declared), ...assetProblems(declared)];
  for (const problem of all) find({ kind: 'contract', ...problem });
  return all.length === 0;
}

/** Reports members that nothing looks at. They spoil no other trial, so those go on. */
export function findIgnored(problems: readonly Problem[], { find }: CheckContext): void {
  for (const problem of problems) find({ kind: 'ignored', ...problem });
}
