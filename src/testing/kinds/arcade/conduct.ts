// Holds a running game to its contract: its state, what it gives out on each tick, and its results.

import type { Effect } from '../../../engine/drawing.ts';
import type { ArcadeGame } from '../../../kinds/arcade/contract.ts';
import { isSwap, type Runner } from '../../../kinds/arcade/runner.ts';
import { Found } from '../../check/finding.ts';
import {
  breaches,
  isBoolean,
  isFunction,
  isString,
  isText,
  listOf,
  maybe,
  oneOf,
  type Problem,
  shaped,
  type Term,
  type Test,
} from '../../check/shapes.ts';

const isPlainFunction: Test = (value) => isFunction(value) && !(Symbol.toStringTag in (value as object));

export const METHODS: readonly Term[] = [
  ['update', 'a method that plays one tick, and is not async: update(mask) { … }', isPlainFunction],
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

export const STATS: Term = [
  'stats()',
  'a list of { label, value }, each value a finite number',
  maybe(listOf(shaped({ label: isText, value: Number.isFinite }))),
];

const LETTER: readonly Term[] = [
  ['to', "'target', 'aim', 'next' or 'rivals'", oneOf('target', 'aim', 'next', 'rivals')],
  ['type', 'a string', isString],
  ['flash', '{ text, color }', maybe(shaped({ text: isText, color: isString }))],
];

const figures = (...names: string[]): Term[] =>
  names.map((name) => [name, 'a finite number', Number.isFinite]);
const PLACED: readonly Term[] = [
  ...figures('x', 'y'),
  ['color', "a CSS colour, such as '#ffd23f'", isString],
];
const EFFECTS: ReadonlyMap<unknown, readonly Term[]> = new Map<Effect['type'], readonly Term[]>([
  ['burst', PLACED],
  ['ring', [...PLACED, ...figures('radius')]],
  ['flash', [...PLACED, ...figures('width', 'height')]],
  ['text', [...PLACED, ['text', 'a string, or one for each language', isText]]],
  ['shake', figures('strength')],
]);
const UNKNOWN_EFFECT: readonly Term[] = [['type', `one of ${[...EFFECTS.keys()].join(', ')}`, () => false]];

export function outputProblems(events: readonly string[], effects: readonly Effect[]): Problem[] {
  const problems: Problem[] = [];
  for (const event of events) problems.push(...breaches({ event }, [['event', "a sound's name", isString]]));
  for (const effect of effects)
    problems.push(...breaches(Object(effect), EFFECTS.get(effect?.type) ?? UNKNOWN_EFFECT, 'effect.'));
  return problems;
}

export function insist([problem]: Problem[], when: string): void {
  if (problem) throw new Found('contract', `${problem.message.slice(0, -1)} ${when}.`, problem.fix);
}

/** Throws a finding when a game that has just been made breaks its contract. */
export function holdNewGame(game: ArcadeGame): void {
  insist(breaches(game, [...METHODS, ...STATE]), 'in a new game');
  if (game.over) throw new Found('contract', 'A new game is already over.', 'Begin with over = false.');
}

/** The same, after a tick, and for all that the tick gave out. */
export function holdTick({ game, tick, events, effects, sent }: Runner): void {
  const problems = breaches(game, STATE);
  problems.push(...outputProblems(events, effects));
  for (const letter of sent) {
    problems.push(...breaches(letter, LETTER, 'letter.'));
    if (game.receive || letter.flash || isSwap(game, letter.type)) continue;
    const message = `A letter of the type "${letter.type}" has no reader.`;
    problems.push({ message, fix: 'Add a method that reads letters: receive(letter) { … }.' });
  }
  if (problems.length > 0) insist(problems, `after ${tick} ticks`);
}

/** Asks for everything that the results screen does. */
export function holdResults(game: ArcadeGame): void {
  insist(breaches({ [STATS[0]]: game.stats?.() }, [STATS]), 'in the results');
  insist(
    breaches({ 'chartFigures()': game.chartFigures?.() }, [['chartFigures()', STATS[1], STATS[2]]]),
    'in the results',
  );
  game.shareText?.();
  game.remember?.();
}
