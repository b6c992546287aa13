import { useLayoutEffect, useReducer, useState } from 'react';
import { type DevSimulation, MoveHistory } from './move-history.ts';

/**
 * A history that is replayed whenever `begin` is another function, and a function that shows its changes.
 * Another `take` is another match altogether, and starts an empty history.
 */
export function useMoveHistory<Move, Kind extends DevSimulation<Move>>(
  begin: () => Kind,
  take: string,
): [history: MoveHistory<Move, Kind>, redraw: () => void] {
  const [kept, keep] = useState(() => ({ take, history: new MoveHistory<Move, Kind>() }));
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const history = kept.take === take ? kept.history : new MoveHistory<Move, Kind>();
  if (history !== kept.history) keep({ take, history });
  useLayoutEffect(() => {
    history.load(begin);
    redraw();
  }, [history, begin]);
  return [history, redraw];
}
