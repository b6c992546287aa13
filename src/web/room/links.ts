import { roomHref } from '../routes.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function inviteLink(code: string): string {
  return location.origin + location.pathname + roomHref(code);
}

export function screenLink(code: string): string {
  return `${location.origin}${location.pathname}#/screen/${code}`;
}

/** Whether those links work only on this computer. */
export function linksAreLocal(): boolean {
  return LOOPBACK.test(location.hostname);
}
