import { useEffect } from 'react';
import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { usePlayerOptions } from '../../player/options.ts';
import type { Membership } from '../../room/membership.ts';

/** The player's own options for a game, which the room is told of: now, on a change, and on each reconnection. */
export function usePreferences(
  Game: ArcadeGameClass,
  { online, send }: Membership,
): ReturnType<typeof usePlayerOptions> {
  const [opts, setOpts] = usePlayerOptions(Game);
  useEffect(() => {
    if (online) send({ type: 'prefer', game: Game.id, opts });
  }, [online, send, Game, opts]);
  return [opts, setOpts];
}
