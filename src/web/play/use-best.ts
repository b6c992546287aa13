import { useEffect, useReducer } from 'react';
import type { Best } from '../../client/bests.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { useOutbox, usePlayer } from '../player/context.tsx';
import { fetchBest, keepsBest, readBest } from './bests.ts';
import type { PlayChoice } from './choice.ts';

/** The player's best: at once as the browser has it, then with what they have done on other devices. */
export function useBest(Game: ArcadeGameClass, choice: PlayChoice): Best | undefined {
  const player = usePlayer();
  const { deliveries } = useOutbox();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const id = player.current?.id;
  const answered = [...deliveries.values()].filter(({ status }) => /verified|refused/.test(status)).length;
  // Another player, or a run that has been answered, changes what the server has.
  useEffect(() => void fetchBest(player, Game, choice).then(redraw), [player, Game, choice, id, answered]);
  return keepsBest(Game, choice) ? readBest(id, Game, choice) : undefined;
}
