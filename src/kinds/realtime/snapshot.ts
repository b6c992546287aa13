// A game's state as text, so that a page or a server can begin in the middle of a match.
import { parse, stringify } from 'devalue';

/** The bundler gives each class of a game this static member: the list of all the classes in its bundle. */
export const CLASS_LIST = 'coinop.classes';

interface AnyClass {
  readonly prototype: object;
}

function prototypesOf(Game: AnyClass): object[] {
  const classes: readonly AnyClass[] = Reflect.get(Game, Symbol.for(CLASS_LIST)) ?? [Game];
  return classes.map(({ prototype }) => prototype);
}

/** Throws for a state that holds a function, or an object whose class is not in the bundle. */
export function saveState(Game: AnyClass, state: object): string {
  const reducers = prototypesOf(Game).map((prototype, number) => [
    `c${number}`,
    (value: unknown): object | false =>
      typeof value === 'object' &&
      value !== null &&
      Object.getPrototypeOf(value) === prototype && { ...value },
  ]);
  return stringify(state, Object.fromEntries(reducers));
}

export function restoreState<State>(Game: AnyClass, snapshot: string): State {
  const revivers = prototypesOf(Game).map((prototype, number) => [
    `c${number}`,
    (fields: object): object => Object.setPrototypeOf(fields, prototype),
  ]);
  return parse(snapshot, Object.fromEntries(revivers));
}
