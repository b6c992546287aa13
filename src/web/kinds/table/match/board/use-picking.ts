import { useEffect, useState } from 'react';
import { nextSpots, pickSpot } from '../../../../../kinds/table/board/moves.ts';
import { useTableActions, useTableContext } from '../context.ts';

/** A move that has had no answer for this long was refused or lost. */
const PATIENCE_MS = 4000;

type Spots = readonly string[];

export interface Picking {
  /** The spots picked so far, and those that can come next. */
  readonly begun: Spots;
  readonly legal: Spots;
  /** A move that has been sent, and is shown as made until the server answers. */
  readonly sent?: Spots;
  pick(spot: string | undefined): void;
}

const NONE: Spots = [];

/** Gathers the spots of the viewer's move, and sends it once it is whole. */
export function usePicking(): Picking {
  const { view } = useTableContext();
  const { click } = useTableActions();
  const { id: prompt, moves = [] } = view.prompt ?? {};
  const [state, setState] = useState<{ prompt?: number; begun: Spots; move?: Spots }>({ begun: NONE });
  const { begun = NONE, move: sent } = state.prompt === prompt ? state : {};
  useEffect(() => {
    if (!sent) return undefined;
    const timer = setTimeout(() => setState({ begun: NONE }), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [sent]);

  function pick(spot: string | undefined): void {
    if (sent) return;
    const picked = spot === undefined ? { begun: NONE } : pickSpot(moves, begun, spot);
    setState({ prompt, ...picked });
    if (picked.move) click({ type: 'move', spots: picked.move });
  }
  return { begun, legal: sent ? NONE : nextSpots(moves, begun), sent, pick };
}
