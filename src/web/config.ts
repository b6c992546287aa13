// Where the server and the exchangeable files are.

import { PAGE_FOLDER } from '../client/site-path.ts';
import type { ArcadeGameClass } from '../kinds/arcade/contract.ts';
import type { HouseRules } from '../room/house-rules.ts';
import type { GameInfo } from '../room/protocol.ts';

declare global {
  interface Window {
    /** Set by config.js. */
    COINOP?: {
      readonly serverUrl?: string;
      readonly name?: string;
      readonly lock?: 'password' | 'oidc' | 'identify';
      readonly house?: HouseRules;
      readonly files?: readonly string[];
      readonly games?: readonly GameInfo[];
    };
  }
}

function folderUrl(address: string): string {
  return new URL(address.replace(/\/*$/, '/'), PAGE_FOLDER).href;
}

/** The server's address, ending in a slash. */
export const SERVER_URL: string = folderUrl(
  window.COINOP?.serverUrl?.trim() || import.meta.env.VITE_SERVER_URL || PAGE_FOLDER,
);

/** The games of a static site, as `coinop build` writes one. */
export const STATIC_GAMES: readonly GameInfo[] | undefined = window.COINOP?.games;

/** The host's name for the arcade, if they gave one. */
export const ARCADE_NAME: string | undefined = window.COINOP?.name;

/** What closes the arcade to outsiders, if anything does. */
export const LOCK: string | undefined = window.COINOP?.lock;

/** As they were when the page was served. A site that is served apart has to ask. */
export const FIRST_RULES: HouseRules | undefined = window.COINOP?.house;

/** False on a static site, which must show nothing that needs a server: rooms, boards, daily play or decks. */
export const HAS_SERVER: boolean = STATIC_GAMES === undefined;

/** The address of an exchangeable file, such as `'logo.svg'`. */
export function assetUrl(path: string): string {
  return `${PAGE_FOLDER}assets/${path.split('/').map(encodeURIComponent).join('/')}`;
}

/** The address of each file that the host supplied, by its path in the `--assets` folder. */
export const HOST_FILES: Readonly<Record<string, string>> = Object.fromEntries(
  (window.COINOP?.files ?? []).map((path) => [path, assetUrl(path)]),
);

export const FALLBACK_ICON: string = assetUrl('icons/unknown.svg');

/** One of a game's images: the host's `icons/<game>/<name>.svg`, else the game's own, else the fall-back icon. */
export function gameImageUrl(Game: Pick<ArcadeGameClass, 'id' | 'assets'>, name: string): string {
  return HOST_FILES[`icons/${Game.id}/${name}.svg`] ?? Game.assets?.images?.[name] ?? FALLBACK_ICON;
}
