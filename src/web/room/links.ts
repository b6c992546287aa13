import { roomHref } from '../routes.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function linkTo(href: string): string {
  return location.origin + location.pathname + href;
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

export function tournamentHref(code: string): string {
  return `#/tournament/${code}`;
}

export function ladderHref(game: string, page: number = 1): string {
  return `#/ratings/${encodeURIComponent(game)}${page > 1 ? `?page=${page}` : ''}`;
}
