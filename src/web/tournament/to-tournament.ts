// The way between a tournament's page and the rooms of its matches.
import { type MouseEvent, useLayoutEffect } from 'react';
import { goTo, roomHref, tournamentHref } from '../routes.ts';
import { readTab, writeTab } from '../tab.ts';

const SENT_TO = 'sentTo';
const CAME_FROM = 'cameFrom';

/** Does so once for each room, so that Back is not undone. */
export function sendToRoom(room: string): void {
  if (readTab(SENT_TO) === room) return;
  writeTab(SENT_TO, room);
  goTo(roomHref(room));
}

/** For a tournament's page: tells a page that is opened from it that it lies one step back. */
export function useWayBack(tournament: string, watch: boolean): void {
  useLayoutEffect(
    () => () => {
      const isNewEntry = history.state === null;
      if (isNewEntry) writeTab(CAME_FROM, tournamentHref(tournament, watch));
    },
    [tournament, watch],
  );
}

/** Leaves no step of Back behind, and the tournament's page does not send anyone straight back to the room. */
export function returnToTournament(tournament: string, room: string, watch: boolean = false): void {
  const href = tournamentHref(tournament, watch);
  if (readTab(CAME_FROM) === href) {
    // A double tap must not go back twice.
    writeTab(CAME_FROM, undefined);
    history.back();
  } else {
    location.replace(href);
    writeTab(SENT_TO, room);
  }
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
