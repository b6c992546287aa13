import { createContext, type ReactNode, use, useEffect, useState, useSyncExternalStore } from 'react';
import { Outbox } from './outbox.ts';
import { Player } from './player.ts';

const Current = createContext<Player | undefined>(undefined);
const TheirOutbox = createContext<Outbox | undefined>(undefined);

export function PlayerProvider({ children }: { children: ReactNode }): ReactNode {
  const [player] = useState(() => new Player());
  const [outbox] = useState(() => new Outbox(player));
  useEffect(() => outbox.watch(), [outbox]);
  useEffect(() => {
    addEventListener('hashchange', player.carryOver);
    return () => removeEventListener('hashchange', player.carryOver);
  }, [player]);
  return (
    <Current value={player}>
      <TheirOutbox value={outbox}>{children}</TheirOutbox>
    </Current>
  );
}

/** The page's one player. The component is drawn again when their name changes. */
export function usePlayer(): Player {
  const player = use(Current);
  if (!player) throw new Error('usePlayer needs a PlayerProvider above it.');
  useSyncExternalStore(player.subscribe, () => player.name);
  return player;
}

/** The player's finished runs. The component is drawn again whenever one of them moves on. */
export function useOutbox(): Outbox {
  const outbox = use(TheirOutbox);
  if (!outbox) throw new Error('useOutbox needs a PlayerProvider above it.');
  useSyncExternalStore(outbox.subscribe, () => outbox.deliveries);
  return outbox;
}
