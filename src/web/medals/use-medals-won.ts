import { useEffect, useReducer } from 'react';
import type { GameInfo, Medal } from '../../room/protocol.ts';
import { HAS_SERVER } from '../config.ts';
import { useGames } from '../game/catalog.tsx';
import { usePlayer } from '../player/context.tsx';
import { bestMedal, countWon, keepServerBests } from './won.ts';

/** Gives the player's best medal in a game: at once as the browser has it, then with those from other devices. */
export function useMedalsWon(): (game: GameInfo) => Medal | undefined {
  const player = usePlayer();
  const games = useGames();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const id = player.current?.id;
  useEffect(() => {
    if (!HAS_SERVER || !id || games.status !== 'ready') return;
    // The server may turn out not to know the stored player.
    const asking = player.ready.then(() => player.current && player.look('GET api/players/me'));
    asking.then(
      (records) => {
        // A player who has been left or deleted meanwhile must get nothing stored.
        if (!records || records.id !== player.current?.id) return;
        keepServerBests(records.id, games.value, records.bests);
        redraw();
      },
      // What the browser has will do.
      () => {},
    );
  }, [player, id, games]);
  return (game) => bestMedal(game, (targets) => countWon(id, game, targets));
}
