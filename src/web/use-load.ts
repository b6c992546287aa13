import { useEffect, useState } from 'react';

/** Something that is on its way from the server. `<Loaded>` shows each state. */
export type Loadable<Value> =
  | { readonly status: 'loading' }
  | { readonly status: 'failed'; readonly error: unknown; readonly retry: () => void }
  | { readonly status: 'ready'; readonly value: Value };

const LOADING = { status: 'loading' } as const;

/** Runs `load`, and again whenever it is another function: keep it stable with `useCallback`. */
export function useLoad<Value>(load: (() => Promise<Value>) | undefined): Loadable<Value> {
  const [last, setLast] = useState<{ load: unknown; state: Loadable<Value> }>();
  useEffect(() => {
    let wanted = true;
    const settle = (state: Loadable<Value>): void => {
      if (wanted) setLast({ load, state });
    };
    const attempt = (): void => {
      settle(LOADING);
      load?.().then(
        (value) => settle({ status: 'ready', value }),
        (error: unknown) => settle({ status: 'failed', error, retry: attempt }),
      );
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [load]);
  return last && last.load === load ? last.state : LOADING;
}
