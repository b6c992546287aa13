import { useEffect, useRef } from 'react';
import { Refusal } from '../../room/refusal.ts';
import { callApi } from '../api.ts';
import { returnToTournament } from '../tournament/to-tournament.ts';
import type { RoomConnection } from './use-room-link.ts';

/** How long a tournament's result stays up. */
const RESULT_MS = 7000;

/** Takes the page out of a tournament's room that has done its job. A big screen goes on only to `watch`. */
export function useBackToTournament(code: string, connection: RoomConnection, watch: boolean = false): void {
  const room = connection.status === 'in' ? connection.state.room : undefined;
  const tournament = room?.tournament;
  const isPlayed = room?.results !== undefined;
  const isGone =
    connection.status === 'closed' &&
    connection.cause instanceof Refusal &&
    connection.cause.code === 'no-such-room';
  const lastTournament = useRef<string>(undefined);

  useEffect(() => {
    lastTournament.current = tournament ?? lastTournament.current;
    if (!tournament || !isPlayed) return undefined;
    const timer = setTimeout(() => returnToTournament(tournament, code, watch), RESULT_MS);
    return () => clearTimeout(timer);
  }, [tournament, isPlayed, code, watch]);

  useEffect(() => {
    if (!isGone) return undefined;
    let wanted = true;
    // Its tournament has closed it. Or what was typed as a room's code is a tournament's.
    const likely = lastTournament.current ?? code;
    callApi('GET api/tournaments/:code', { params: { code: likely }, query: {} }).then(
      () => wanted && returnToTournament(likely, code, watch),
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [isGone, code, watch]);
}
