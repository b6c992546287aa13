// Links to pass on to others, and what their previews show.
import { queryOf } from '../query.ts';
import { roomHref } from '../routes.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function linkTo(href: string): string {
  return location.origin + location.pathname + href;
}

/** What a link is, for the preview that a chat app shows: a game's id, or for a challenge or a replay, its own. */
export type Preview = readonly ['invite' | 'tournament' | 'play' | 'challenge' | 'replay', string];

/** A link to pass on. A chat app sends its query to the server, and never its hash. */
export function sharedLink(href: string, [kind, subject]: Preview): string {
  const language = document.documentElement.lang;
  return linkTo(queryOf({ [kind]: subject, in: language === 'en' ? undefined : language }) + href);
}

export function inviteLink(code: string): string {
  return linkTo(roomHref(code));
}

export function screenLink(code: string): string {
  return linkTo(`#/screen/${code}`);
}

/** Whether those links work only on this computer. */
export function linksAreLocal(): boolean {
  return LOOPBACK.test(location.hostname);
}
