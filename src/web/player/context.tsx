import { createContext, type ReactNode, use, useEffect, useState, useSyncExternalStore } from 'react';
import { RunOutbox } from './outbox.ts';
import { LocalPlayer } from './player.ts';

const Current = createContext<LocalPlayer | undefined>(undefined);
const TheirOutbox = createContext<RunOutbox | undefined>(undefined);

export function PlayerProvider({ children }: { children: ReactNode }): ReactNode {
  const [player] = useState(() => new LocalPlayer());
  const [outbox] = useState(() => new RunOutbox());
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
export function usePlayer(): LocalPlayer {
  const player = use(Current);
  if (!player) throw new Error('usePlayer needs a PlayerProvider above it.');
  useSyncExternalStore(player.subscribe, () => `${player.current?.id} ${player.name}`);
  return player;
}

/** The player's finished runs. The component is drawn again whenever one of them moves on. */
export function useOutbox(): RunOutbox {
  const outbox = use(TheirOutbox);
  if (!outbox) throw new Error('useOutbox needs a PlayerProvider above it.');
  useSyncExternalStore(outbox.subscribe, () => outbox.deliveries);
  return outbox;
}
