import { useLayoutEffect, useMemo, useRef } from 'react';
import { GameInput } from '../../client/input/game-input.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { useBindings } from './use-bindings.ts';

/**
 * A game's input, which follows this player's saved bindings. It stays the same object for as long as the game does.
 * While `blocked` says so, nothing new is pressed and the page keeps its keys.
 */
export function useGameInput(
  Game: Pick<ArcadeGameClass, 'id' | 'controls'>,
  blocked?: () => boolean,
): GameInput {
  const [bindings] = useBindings(Game.id);
  const latestBlocked = useRef(blocked);
  const input = useMemo(
    () => new GameInput(Game.controls, { blocked: () => latestBlocked.current?.() ?? false }),
    [Game],
  );
  useLayoutEffect(() => {
    latestBlocked.current = blocked;
  });
  useLayoutEffect(() => input.setBindings(bindings), [input, bindings]);
  return input;
}
