// A world's state as text, so that a page or a server can begin in the middle of a match.
import { parse, stringify } from 'devalue';
import type { WorldGame, WorldGameClass } from './contract.ts';

/** The bundler gives each class of a world game this static member: the list of all the classes in its bundle. */
export const CLASS_LIST = 'coinop.classes';

function prototypesOf(Game: WorldGameClass): object[] {
  const classes: readonly { prototype: object }[] = Reflect.get(Game, Symbol.for(CLASS_LIST)) ?? [Game];
  return classes.map(({ prototype }) => prototype);
}

/** Throws for a state that holds a function, or an object whose class is not in the bundle. */
export function saveWorld(Game: WorldGameClass, game: WorldGame): string {
  const reducers = prototypesOf(Game).map((prototype, number) => [
    `c${number}`,
    (value: unknown): object | false =>
      typeof value === 'object' &&
      value !== null &&
      Object.getPrototypeOf(value) === prototype && { ...value },
  ]);
  return stringify(game, Object.fromEntries(reducers));
}

export function restoreWorld(Game: WorldGameClass, snapshot: string): WorldGame {
  const revivers = prototypesOf(Game).map((prototype, number) => [
    `c${number}`,
    (fields: object): object => Object.setPrototypeOf(fields, prototype),
  ]);
  return parse(snapshot, Object.fromEntries(revivers));
}
