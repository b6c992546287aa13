import { createContext, type ReactNode, use, useEffect, useState, useSyncExternalStore } from 'react';
import { Outbox } from './outbox.ts';
import { Player } from './player.ts';

const Current = createContext<Player | undefined>(undefined);
const TheirOutbox = createContext<Outbox | undefined>(undefined);

export function PlayerProvider({ children }: { children: ReactNode }): ReactNode {
  const [player] = useState(() => new Player());
  const [outbox] = useState(() => new Outbox());
  useEffect(() => outbox.watch(player.ready), [outbox, player]);
  useEffect(() => {
    addEventListener('hashchange', player.store.carryOver);
    addEventListener('storage', player.refresh);
    return () => {
      removeEventListener('hashchange', player.store.carryOver);
      removeEventListener('storage', player.refresh);
    };
  }, [player]);
  return (
    <Current value={player}>
      <TheirOutbox value={outbox}>{children}</TheirOutbox>
    </Current>
  );
}

/** The page's one player. The component is drawn again when they, or their name, change. */
export function usePlayer(): Player {
  const player = use(Current);
  if (!player) throw new Error('usePlayer needs a PlayerProvider above it.');
  useSyncExternalStore(player.subscribe, () => `${player.current?.id} ${player.name}`);
  return player;
}

/** The player's finished runs. The component is drawn again whenever one of them moves on. */
export function useOutbox(): Outbox {
  const outbox = use(TheirOutbox);
  if (!outbox) throw new Error('useOutbox needs a PlayerProvider above it.');
  useSyncExternalStore(outbox.subscribe, () => outbox.deliveries);
  return outbox;
}
