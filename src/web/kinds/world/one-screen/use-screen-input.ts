import { useLayoutEffect, useMemo, useRef } from 'react';
import { ScreenInput } from '../../../../client/input/screen-input.ts';
import { withSpareKeys } from '../../../../client/input/stations.ts';
import { isStation, type Station } from '../../../../engine/stations.ts';
import type { WorldGameClass } from '../../../../kinds/world/contract.ts';
import { useBindings } from '../../../controls/use-bindings.ts';

/** The input of the people at this screen, one for each station. It stays the same object for as long as the game does. */
export function useScreenInput(
  Game: WorldGameClass,
  stations: readonly (Station | undefined)[],
  blocked?: () => boolean,
): ScreenInput {
  const [bindings] = useBindings(Game.id);
  // `blocked` must read only what is current, such as a ref, since the first one given is kept.
  const { current: isBlocked } = useRef(blocked);
  const input = useMemo(() => new ScreenInput(Game.controls, isBlocked), [Game, isBlocked]);
  // As text, so that a new list of the same stations lets go of no keys.
  const names = withSpareKeys(stations).join();
  useLayoutEffect(() => input.share(names.split(',').filter(isStation), bindings), [input, names, bindings]);
  return input;
}
