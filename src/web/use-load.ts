import { useEffect, useState } from 'react';
import { Refusal } from '../room/refusal.ts';
import { isUnreachable } from './api.ts';

/** Something that is on its way from the server. `<Loaded>` shows each state. */
export type Loadable<Value> =
  | { readonly status: 'loading' }
  | { readonly status: 'failed'; readonly error: unknown; readonly retry: () => void }
  | { readonly status: 'ready'; readonly value: Value };

const LOADING = { status: 'loading' } as const;
const RETRY_MS = 5000;
/** Longer, so that the pages that wait do not use up the limit themselves. */
const BUSY_RETRY_MS = 30_000;

/**
 * Runs `load`, and again whenever it is another function: keep it stable with `useCallback`.
 * While the server cannot be reached or has had too many requests, it keeps trying behind the failure that it shows.
 */
export function useLoad<Value>(load: (() => Promise<Value>) | undefined): Loadable<Value> {
  const [last, setLast] = useState<{ load: unknown; state: Loadable<Value> }>();
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const settle = (state: Loadable<Value>): void => {
      if (wanted) setLast({ load, state });
    };
    const attempt = (): void => {
      load?.().then(
        (value) => settle({ status: 'ready', value }),
        (error: unknown) => {
          settle({ status: 'failed', error, retry });
          clearTimeout(timer);
          const busy = error instanceof Refusal && error.code === 'too-many';
          if (wanted && (busy || isUnreachable(error)))
            timer = setTimeout(attempt, busy ? BUSY_RETRY_MS : RETRY_MS);
        },
      );
    };
    const retry = (): void => {
      clearTimeout(timer);
      settle(LOADING);
      attempt();
    };
    retry();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [load]);
  return last && last.load === load ? last.state : LOADING;
}
