import { useEffect, useRef } from 'react';
import { Refusal } from '../../room/refusal.ts';
import { callApi } from '../api.ts';
import { roomHref } from '../routes.ts';
import { tournamentHref } from './links.ts';
import type { RoomConnection } from './use-room-link.ts';

/** How long a tournament's result stays up. */
const RESULT_MS = 7000;

/** Takes the page out of a room that has done its job: to the quick match that was found, or back to its tournament. */
export function useOnward(code: string, connection: RoomConnection): void {
  const room = connection.status === 'in' ? connection.state.room : undefined;
  const { movedTo, tournament } = room ?? {};
  const isPlayed = room?.results !== undefined;
  const isGone =
    connection.status === 'closed' &&
    connection.cause instanceof Refusal &&
    connection.cause.code === 'no-such-room';
  const lastTournament = useRef<string>(undefined);

  useEffect(() => {
    if (movedTo) location.replace(roomHref(movedTo));
  }, [movedTo]);

  useEffect(() => {
    lastTournament.current = tournament ?? lastTournament.current;
    if (!tournament || !isPlayed) return undefined;
    const timer = setTimeout(() => location.replace(tournamentHref(tournament)), RESULT_MS);
    return () => clearTimeout(timer);
  }, [tournament, isPlayed]);

  useEffect(() => {
    if (!isGone) return undefined;
    let wanted = true;
    // Its tournament has closed it. Or what was typed as a room's code is a tournament's.
    const likely = lastTournament.current ?? code;
    callApi('GET api/tournaments/:code', { params: { code: likely }, query: {} }).then(
      () => wanted && location.replace(tournamentHref(likely)),
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [isGone, code]);
}
