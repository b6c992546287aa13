// Apart from use-bindings.ts, so that the home page can tell whether a player has bindings without the code that reads them.
import { useSyncExternalStore } from 'react';
import { saved } from '../../client/storage.ts';

/** The browser's own `storage` event tells only the other tabs. */
export const SAVED_HERE = 'coinop:bindings';

function subscribe(listener: () => void): () => void {
  const types = ['storage', SAVED_HERE];
  for (const type of types) addEventListener(type, listener);
  return () => {
    for (const type of types) removeEventListener(type, listener);
  };
}

/** What is stored of a game's bindings, if anything. As text, it is equal to the last until something has changed. */
export function useStoredBindings(gameId: string): string | undefined {
  return useSyncExternalStore(subscribe, () => JSON.stringify(saved.read(`bindings:${gameId}`)));
}
