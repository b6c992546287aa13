// The way between a tournament's page and the rooms of its matches.
import type { MouseEvent } from 'react';
import { goTo, roomHref, tournamentHref } from '../routes.ts';
import { readTab, writeTab } from '../tab.ts';

const SENT_TO = 'sentTo';

/** Does so once for each room, so that Back is not undone. */
export function sendToRoom(room: string): void {
  if (readTab(SENT_TO) === room) return;
  writeTab(SENT_TO, room);
  goTo(roomHref(room));
}

/** The tournament's page takes the room's place in the history, and does not send anyone straight back to it. */
export function returnToTournament(tournament: string, room: string): void {
  location.replace(tournamentHref(tournament));
  writeTab(SENT_TO, room);
}

/** The props of a link that does the same. */
export function linkToTournament(
  tournament: string,
  room: string,
): { href: string; onClick(event: MouseEvent): void } {
  return {
    href: tournamentHref(tournament),
    onClick(event): void {
      event.preventDefault();
      returnToTournament(tournament, room);
    },
  };
}
