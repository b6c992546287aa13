import { useEffect, useMemo, useRef, useState } from 'react';
import type { TournamentView } from '../../api/tournaments.ts';
import { usePlayer } from '../player/context.tsx';
import { type AsyncAction, useAction } from '../ui/use-action.ts';
import { type Loadable, useLoad } from '../use-load.ts';

const LOOK_EVERY_MS = 2000;
/** Once it has ended, only a correction changes it. */
const ENDED_MS = 15_000;

/** A tournament as it was last heard of, and the way to change it. */
export interface Followed extends Pick<AsyncAction, 'busy' | 'error'> {
  readonly view: TournamentView;
  /** When it came, on `performance.now()`. */
  readonly at: number;
  /** The last look got no answer. */
  readonly stale: boolean;
  act(call: (params: { code: string }) => Promise<TournamentView>): Promise<void>;
}

type Heard = Pick<Followed, 'view' | 'at'>;

/** Follows a tournament. `entrant` is one whose pairings are all wanted. */
export function useTournament(code: string, entrant?: number): Loadable<Followed> {
  const player = usePlayer();
  const id = player.current?.id;
  const action = useAction();
  const [latest, setLatest] = useState<Heard>();
  const [stale, setStale] = useState(false);
  /** Counts changes, so that a look that crossed with one is thrown away. */
  const changes = useRef(0);
  const look = useMemo(
    () =>
      async (also?: number): Promise<Heard> => {
        const view = await player.look('GET api/tournaments/:code', {
          params: { code },
          query: { entrant: also },
        });
        return { view, at: performance.now() };
      },
    [player, code],
  );
  const first = useLoad(look);
  const heard = latest ?? (first.status === 'ready' ? first.value : undefined);
  const phase = heard?.view.phase;

  useEffect(() => {
    if (!phase) return undefined;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function again(): Promise<void> {
      const before = changes.current;
      const fresh = await look(entrant).catch(() => undefined);
      if (!wanted) return;
      setStale(!fresh);
      if (fresh && before === changes.current) setLatest(fresh);
      timer = setTimeout(again, phase === 'ended' ? ENDED_MS : LOOK_EVERY_MS);
    }
    timer = setTimeout(again, entrant ? 0 : LOOK_EVERY_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [look, phase, entrant, id]);

  if (!heard) return first as Loadable<never>;
  const act: Followed['act'] = (call) =>
    action.run(async () => {
      const view = await call({ code });
      changes.current++;
      setLatest({ view, at: performance.now() });
    });
  return { status: 'ready', value: { ...heard, stale, busy: action.busy, error: action.error, act } };
}
