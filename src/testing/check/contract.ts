// Holds a game to its contract, for makers whom no compiler has told.
import type { ArcadeGame, ArcadeGameClass } from '../../engine/arcade.ts';
import { ALL_BUTTONS } from '../../engine/buttons.ts';
import { type OptionSpec, optionProblem } from '../../engine/options.ts';
import { tableGameProblems } from '../../engine/table/info.ts';
import { Found } from './finding.ts';

type Test = (value: unknown) => boolean;
/** A member's name, what it must be in words, and the test of that. */
type Term = readonly [name: string, wanted: string, test: Test];

export interface Problem {
  readonly message: string;
  readonly fix: string;
}

const isString: Test = (value) => typeof value === 'string';
const isBoolean: Test = (value) => typeof value === 'boolean';
const isFunction: Test = (value) => typeof value === 'function';
const isCount: Test = (value) => Number.isSafeInteger(value) && (value as number) > 0;
const isBit: Test = (value) => isCount(value) && (value as number) <= ALL_BUTTONS;
const isSize: Test = (value) => listOf(isCount)(value) && (value as number[]).length === 2;
const isText: Test = (value) =>
  isString(value) || (recordOf(isString)(value) && Object.keys(value as object).length > 0);

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function maybe(test: Test): Test {
  return (value) => value === undefined || test(value);
}

function oneOf(...allowed: unknown[]): Test {
  return (value) => allowed.includes(value);
}

function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

function recordOf(test: Test): Test {
  return (value) => isRecord(value) && Object.values(value).every(test);
}

function shaped(fields: Record<string, Test>): Test {
  return (value) => isRecord(value) && Object.entries(fields).every(([name, test]) => test(value[name]));
}

const isOption: Test = (value) =>
  shaped({ label: isText, scope: maybe(oneOf('room', 'player', 'mode')) })(value) &&
  [
    shaped({ type: oneOf('toggle') }),
    shaped({ type: oneOf('choice'), choices: recordOf(isText) }),
    shaped({ type: oneOf('number'), min: Number.isFinite, max: Number.isFinite }),
  ].some((test) => test(value));

const isControls = shaped({
  buttons: maybe(listOf(shaped({ bit: isBit, label: isText, keys: maybe(listOf(isString)) }))),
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
    "{ buttons: [{ bit, label, keys }], touch: 'buttons' | 'stick' | 'swipe', axes: 'stick' | 'pointer' }, or any part of that",
    maybe(isControls),
  ],
  ['modes', "a list of { id, title, opts, rank: 'score' | 'ticks' }", maybe(listOf(isMode))],
  [
    'assets',
    'imported files by kind and name, as in { images: { ship } }',
    maybe(recordOf(recordOf(isString))),
  ],
  ['levels', 'a function', maybe(isFunction)],
];

const METHODS: readonly Term[] = [
  ['update', 'a method that plays one tick: update(mask) { … }', isFunction],
  ['render', 'a method that draws: render(r) { … }', isFunction],
];

const STATE: readonly Term[] = [
  [
    'score',
    'a whole number, from the constructor on: round it, or count in smaller units',
    Number.isSafeInteger,
  ],
  ['over', 'true or false, from the constructor on', isBoolean],
  ['won', 'true or false', maybe(isBoolean)],
  ['events', 'a list of the sounds of this tick: events = []', Array.isArray],
];

const STATS: Term = [
  'stats()',
  'a list of { label, value }, each value a finite number',
  maybe(listOf(shaped({ label: isText, value: Number.isFinite }))),
];

function describe(value: unknown): string {
  if (value === undefined) return 'missing';
  if (typeof value === 'function' || (typeof value === 'object' && value !== null))
    return 'of the wrong shape';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

function breaches(holder: object, terms: readonly Term[], prefix: string = ''): Problem[] {
  const problems: Problem[] = [];
  for (const [name, wanted, test] of terms) {
    const value: unknown = Reflect.get(holder, name);
    if (!test(value))
      problems.push({ message: `"${prefix}${name}" is ${describe(value)}.`, fix: `Make it ${wanted}.` });
  }
  return problems;
}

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
  return problems.length > 0 ? problems : optionProblems(game as ArcadeGameClass);
}

function insist([problem]: Problem[], when: string): void {
  if (problem) throw new Found('contract', `${problem.message.slice(0, -1)} ${when}.`, problem.fix);
}

/** Throws a finding when a game that has just been made breaks its contract. */
export function holdNewGame(game: ArcadeGame): void {
  insist(breaches(game, [...METHODS, ...STATE]), 'in a new game');
  if (game.over) throw new Found('contract', 'A new game is already over.', 'Begin with over = false.');
}

/** The same, after a tick. */
export function holdState(game: ArcadeGame, tick: number): void {
  const problems = breaches(game, STATE);
  if (problems.length > 0) insist(problems, `after ${tick} ticks`);
}

/** Asks for everything that the results screen does. */
export function holdResults(game: ArcadeGame): void {
  insist(breaches({ [STATS[0]]: game.stats?.() }, [STATS]), 'in the results');
  game.shareText?.();
  game.remember?.();
}
