// Holds what a game declares to its contract, for makers whom no compiler has told.

import { ALL_BUTTONS } from '../../engine/buttons.ts';
import { parseSong } from '../../engine/music/parse.ts';
import { type OptionSpec, optionProblem } from '../../engine/options.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { messageOf } from '../../kinds/arcade/replay.ts';
import { tableGameProblems } from '../../kinds/table/info.ts';
import {
  breaches,
  isCount,
  isFunction,
  isRecord,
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

const isBit: Test = (value) => isCount(value) && (value as number) <= ALL_BUTTONS;
const isSize: Test = (value) => listOf(isCount)(value) && (value as number[]).length === 2;
/** `'a'` and `' '` are what a key types, and would never be pressed. */
const isKeyCode: Test = (value) => typeof value === 'string' && /^[A-Z]\w+$/.test(value);

const isOption: Test = (value) =>
  shaped({ label: isText, scope: maybe(oneOf('room', 'player', 'mode')) })(value) &&
  [
    shaped({ type: oneOf('toggle') }),
    shaped({ type: oneOf('choice'), choices: recordOf(isText) }),
    shaped({ type: oneOf('number'), min: Number.isFinite, max: Number.isFinite }),
  ].some((test) => test(value));

const isControls = shaped({
  buttons: maybe(listOf(shaped({ bit: isBit, label: isText, keys: maybe(listOf(isKeyCode)) }))),
  touch: maybe(oneOf('buttons', 'stick', 'swipe')),
  axes: maybe(oneOf('stick', 'pointer')),
});
const isMode = shaped({ id: isString, title: isText, opts: isRecord, rank: oneOf('score', 'ticks') });

const TEXT = "a string, or one for each language, as in { en: 'Go', es: 'Ya' }";
const SIZE = '[width, height] in whole pixels';

const EVERY_GAME: readonly Term[] = [
  [
    'id',
    "up to 32 lower-case letters, digits and dashes, such as 'my-game'",
    (id) => typeof id === 'string' && /^[a-z0-9][a-z0-9-]{0,31}$/.test(id),
  ],
  ['title', TEXT, (title) => title !== '' && isText(title)],
  ['hint', TEXT, maybe(isText)],
  ['version', 'a whole number from 1', maybe(isCount)],
  ['help', 'a list of { name, text }', maybe(listOf(shaped({ name: isText, text: isText })))],
  [
    'options',
    "options by name, each with a label, a default and a type: 'toggle', 'choice' with choices, or 'number' with min and max",
    maybe(recordOf(isOption)),
  ],
  ['bot', 'a function', maybe(isFunction)],
];

const ARCADE_CLASS: readonly Term[] = [
  ['kind', "'table' for a table game, and otherwise leave it out", maybe(oneOf('arcade'))],
  ['family', 'a string', maybe(isString)],
  ['tickRate', '30 or 60', maybe(oneOf(30, 60))],
  ['size', SIZE, maybe(isSize)],
  ['portraitSize', SIZE, maybe(isSize)],
  ['miniSize', SIZE, maybe(isSize)],
  ['goal', "'score', 'survive' or 'finish'", maybe(oneOf('score', 'survive', 'finish'))],
  ['maxTicks', 'a whole number from 1', maybe(isCount)],
  ['dailyTries', 'a whole number from 1', maybe(isCount)],
  [
    'controls',
    "{ buttons: [{ bit, label, keys: ['KeyC'] }], touch: 'buttons' | 'stick' | 'swipe', axes: 'stick' | 'pointer' }, or any part of that",
    maybe(isControls),
  ],
  ['modes', "a list of { id, title, opts, rank: 'score' | 'ticks' }", maybe(listOf(isMode))],
  [
    'assets',
    'imported files by kind and name, as in { images: { ship } }',
    maybe(recordOf(recordOf(isString))),
  ],
  ['hasOwnClock', 'a function', maybe(isFunction)],
  ['levels', 'a function', maybe(isFunction)],
];

/** Defaults and modes must give values that the options themselves allow. */
function optionProblems({ options = {}, modes = [] }: Pick<ArcadeGameClass, 'options' | 'modes'>): Problem[] {
  const valuesOf = (name: string, option: OptionSpec): unknown[] => [
    option.default,
    ...modes.flatMap(({ opts }) => opts[name] ?? []),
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
        problems.push({ message, fix: 'Mend that line. Songs are described in docs/sound.md.' });
      }
    }
  }
  return problems;
}

/** Everything that is wrong with a module's default export, short of playing it. */
export function contractProblems(game: unknown): Problem[] {
  let problems: Problem[];
  if (isRecord(game) && game.kind === 'table') {
    problems = tableGameProblems(game).map((message) => ({
      message,
      fix: 'Wrap the game in tableGame({ … }), and an editor shows its shape.',
    }));
    if (problems.length === 0) problems = breaches(game, EVERY_GAME);
  } else if (typeof game === 'function' && game.prototype) {
    problems = breaches(game, [...EVERY_GAME, ...ARCADE_CLASS], 'static ');
  } else {
    const fix = "Export the game's class itself, or tableGame({ kind: 'table', … }).";
    return [{ message: 'The default export is not a game.', fix }];
  }
  if (problems.length > 0) return problems;
  return [...optionProblems(game as ArcadeGameClass), ...assetProblems(game as ArcadeGameClass)];
}

/** Members that a class seems to have meant, and which the kit therefore passes over. */
export function misspellings(Game: ArcadeGameClass): string[] {
  const unset = [...EVERY_GAME, ...ARCADE_CLASS].map(([name]) => name).filter((name) => !(name in Game));
  const stem = (name: string): string => name.toLowerCase().replace(/_|s$/g, '');
  return Object.getOwnPropertyNames(Game).flatMap((written) =>
    unset
      .filter((name) => stem(name) === stem(written))
      .map((name) => `"static ${written}" means nothing to the kit. Did you mean "${name}"?`),
  );
}
