import { useLayoutEffect, useReducer, useState } from 'react';
import { Tape, type World } from './tape.ts';

/**
 * A tape that is replayed whenever `begin` is another function, and a function that shows its changes.
 * Another `take` is another match altogether, and starts an empty tape.
 */
export function useTape<Move, Kind extends World<Move>>(
  begin: () => Kind,
  take: string,
): [tape: Tape<Move, Kind>, redraw: () => void] {
  const [kept, keep] = useState(() => ({ take, tape: new Tape<Move, Kind>() }));
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const tape = kept.take === take ? kept.tape : new Tape<Move, Kind>();
  if (tape !== kept.tape) keep({ take, tape });
  useLayoutEffect(() => {
    tape.load(begin);
    redraw();
  }, [tape, begin]);
  return [tape, redraw];
}
