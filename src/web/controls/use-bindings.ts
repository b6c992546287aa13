import { useCallback, useMemo } from 'react';
import { type Bindings, parseBindings, saveBindings } from '../../client/input/bindings.ts';
import { SAVED_HERE, useStoredBindings } from './stored-bindings.ts';

/** This player's bindings for a game, wherever they are changed, and a way to save or forget them. */
export function useBindings(gameId: string): [Bindings, (bindings: Bindings | undefined) => void] {
  const stored = useStoredBindings(gameId);
  const bindings = useMemo(() => parseBindings(stored && JSON.parse(stored)), [stored]);
  const save = useCallback(
    (changed: Bindings | undefined) => {
      saveBindings(gameId, changed);
      window.dispatchEvent(new Event(SAVED_HERE));
    },
    [gameId],
  );
  return [bindings, save];
}
