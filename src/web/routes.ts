// Pages are hash addresses, so that the site works under any path: `#/<page>/<id>?<query>`.
import { useMemo, useSyncExternalStore } from 'react';

export interface PageRoute {
  /** '' for the home page. */
  readonly page: string;
  readonly id: string;
  readonly query: URLSearchParams;
}

export const HOME = '#/';

export function roomHref(code: string, watch: boolean = false): string {
  return `#/room/${encodeURIComponent(code)}${watch ? '?watch' : ''}`;
}

export function playHref(game: string): string {
  return `#/play/${encodeURIComponent(game)}`;
}

export function decksHref(game: string): string {
  return `#/decks/${encodeURIComponent(game)}`;
}

/** With no id, the page that opens a replay file. */
export function replayHref(id?: string): string {
  return id ? `#/replay/${encodeURIComponent(id)}` : '#/replay';
}

/** With `watch`, the page leaves an entrant's matches to their other tabs. */
export function tournamentHref(code: string, watch: boolean = false): string {
  return `#/tournament/${code}${watch ? '?watch' : ''}`;
}

export function ladderHref(game: string, page: number = 1): string {
  return `#/ratings/${encodeURIComponent(game)}${page > 1 ? `?page=${page}` : ''}`;
}

export function profileHref(player: string): string {
  return `#/player/${player}`;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    // A link that was cut in the middle of an escape.
    return part;
  }
}

export function parseRoute(hash: string): PageRoute {
  const [path, ...query] = hash.replace(/^#?\/?/, '').split('?');
  const [page, id = ''] = decode(path).replace(/^\//, '').split('/');
  return { page: page.toLowerCase(), id, query: new URLSearchParams(query.join('?')) };
}

export function goTo(href: string): void {
  location.hash = href;
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute(): PageRoute {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  return useMemo(() => parseRoute(hash), [hash]);
}
