import { useEffect, useState } from 'react';
import { loadGame } from '../game/catalog.tsx';
import type { Build } from './protocol.ts';

/** How each game stands, as of its last save. The browser reconnects by itself. */
export function useBuilds(): { builds: readonly Build[]; lost: boolean } {
  const [builds, setBuilds] = useState<readonly Build[]>([]);
  const [lost, setLost] = useState(false);
  useEffect(() => {
    const events = new EventSource('builds');
    events.onmessage = ({ data }) => {
      setBuilds(JSON.parse(data));
      setLost(false);
    };
    events.onerror = () => setLost(true);
    return () => events.close();
  }, []);
  return { builds, lost };
}

interface Latest {
  readonly game?: { readonly kind?: string };
  /** What a newer bundle threw as it loaded. */
  readonly failure?: { readonly error: unknown };
}

/** The game in a bundle. Until that has come it is the one before, so that a run is never dropped. */
export function useLatestGame(bundle: string | undefined): Latest {
  const [latest, setLatest] = useState<Latest>({});
  useEffect(() => {
    if (!bundle) return undefined;
    let wanted = true;
    loadGame(bundle).then(
      (game) => wanted && setLatest({ game }),
      (error: unknown) => wanted && setLatest(({ game }) => ({ game, failure: { error } })),
    );
    return () => {
      wanted = false;
    };
  }, [bundle]);
  return latest;
}
