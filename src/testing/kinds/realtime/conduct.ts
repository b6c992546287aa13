// What a running game of either real-time kind is held to.
import type { Effect } from '../../../engine/drawing.ts';
import { Found } from '../../check/finding.ts';
import {
  breaches,
  isBoolean,
  isFunction,
  isString,
  isText,
  listOf,
  maybe,
  type Problem,
  shaped,
  type Term,
  type Test,
} from '../../check/shapes.ts';

const isPlainFunction: Test = (value) => isFunction(value) && !(Symbol.toStringTag in (value as object));

const METHODS: readonly Term[] = [
  ['update', 'a method that plays one tick, and is not async: update(mask) { … }', isPlainFunction],
  ['render', 'a method that draws: render(r) { … }', isFunction],
];

export const PROGRESS: readonly Term[] = [
  ['over', 'true or false, from the constructor on', isBoolean],
  ['won', 'true or false', maybe(isBoolean)],
  ['events', 'a list of the sounds of this tick: events = []', Array.isArray],
];

export const STATS: Term = [
  'stats()',
  'a list of { label, value }, each value a finite number',
  maybe(listOf(shaped({ label: isText, value: Number.isFinite }))),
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
export function holdNewGame(game: { readonly over: boolean }, state: readonly Term[] = []): void {
  insist(breaches(game, [...METHODS, ...state]), 'in a new game');
  if (game.over) throw new Found('contract', 'A new game is already over.', 'Begin with over = false.');
}

export function holdBot(bot: unknown): void {
  if (typeof bot === 'function') return;
  const fix = "Return a function that gives each tick's input: return () => …";
  throw new Found('bot', '"static bot" did not return a function.', fix);
}

/** What a trial's game threw, as a finding. */
export function foundInPlay(error: unknown, ticks: number, setup: string): Found {
  if (error instanceof Found) return error;
  const fix = 'A game and its bot must not throw, whatever is pressed: handle this case.';
  return new Found('throw', `${error} (after ${ticks} ticks, with ${setup})`, fix, error);
}
