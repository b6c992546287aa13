import { useEffect } from 'react';

/** Keeps the display on, where the browser can. It lets go whenever the page is hidden, so that is asked for again. */
export function useWakeLock(): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const ask = async (): Promise<void> => {
      if (document.hidden) return;
      // A page on plain http has none, and a low battery may refuse.
      const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
      if (signal.aborted) void lock?.release();
      else signal.addEventListener('abort', () => void lock?.release());
    };
    void ask();
    document.addEventListener('visibilitychange', ask, { signal });
    return () => listening.abort();
  }, []);
}
