import { useEffect, useReducer } from 'react';

const TICK_MS = 250;

/** Whole seconds until a time of `performance.now()`. The component is drawn again as they pass. */
export function useSecondsLeft(until: number | undefined): number | undefined {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const isCounting = until !== undefined;
  useEffect(() => {
    const timer = isCounting ? setInterval(redraw, TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isCounting]);
  return until === undefined ? undefined : Math.max(0, Math.ceil((until - performance.now()) / 1000));
}
