import { createContext, type ReactNode, use, useState, useSyncExternalStore } from 'react';
import { Player } from './player.ts';

const Current = createContext<Player | undefined>(undefined);

export function PlayerProvider({ children }: { children: ReactNode }): ReactNode {
  const [player] = useState(() => new Player());
  return <Current value={player}>{children}</Current>;
}

/** The page's one player. The component is drawn again when their name changes. */
export function usePlayer(): Player {
  const player = use(Current);
  if (!player) throw new Error('usePlayer needs a PlayerProvider above it.');
  useSyncExternalStore(player.subscribe, () => player.name);
  return player;
}
