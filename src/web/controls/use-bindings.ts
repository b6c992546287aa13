import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { type Bindings, loadBindings, saveBindings } from '../../client/input/bindings.ts';

/** The browser's own `storage` event tells only the other tabs. */
const SAVED_HERE = 'coinop:bindings';

function subscribe(listener: () => void): () => void {
  const types = ['storage', SAVED_HERE];
  for (const type of types) window.addEventListener(type, listener);
  return () => {
    for (const type of types) window.removeEventListener(type, listener);
  };
}

/** This player's bindings for a game, wherever they are changed, and a way to save or forget them. */
export function useBindings(gameId: string): [Bindings, (bindings: Bindings | undefined) => void] {
  // As text, a snapshot is equal to the last one until something has changed.
  const text = useSyncExternalStore(subscribe, () => JSON.stringify(loadBindings(gameId)));
  const bindings = useMemo((): Bindings => JSON.parse(text), [text]);
  const save = useCallback(
    (changed: Bindings | undefined) => {
      saveBindings(gameId, changed);
      window.dispatchEvent(new Event(SAVED_HERE));
    },
    [gameId],
  );
  return [bindings, save];
}
