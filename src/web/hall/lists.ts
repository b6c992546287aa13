// The games that a player has starred, and those that they have played lately.
import { saved } from '../../client/storage.ts';

const MAX_RECENT = 10;

export type ListName = 'favourites' | 'recent';

/** Game ids, the newest first. */
export function readList(name: ListName): string[] {
  const ids = saved.read(`hall:${name}`);
  return Array.isArray(ids) ? [...new Set(ids.filter((id) => typeof id === 'string'))] : [];
}

function without(name: ListName, id: string): string[] {
  return readList(name).filter((other) => other !== id);
}

export function setFavourite(id: string, favourite: boolean): void {
  saved.write('hall:favourites', [...(favourite ? [id] : []), ...without('favourites', id)]);
}

export function notePlayed(id: string): void {
  saved.write('hall:recent', [id, ...without('recent', id)].slice(0, MAX_RECENT));
}
