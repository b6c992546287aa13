import { useMemo } from 'react';
import { type Loadable, useLoad } from '../use-load.ts';
import { usePlayer } from './context.tsx';

/** What a route such as `'api/days'` answers this player. With no path, it stays loading. */
export function useLook<Answer>(path: string | undefined): Loadable<Answer> {
  const player = usePlayer();
  return useLoad(useMemo(() => (path ? () => player.look<Answer>(path) : undefined), [player, path]));
}
