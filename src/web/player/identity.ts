// What the browser keeps of who is at it. Tabs share it, so it is read afresh each time and never held.

import type { Credentials } from '../../api/answers.ts';
import { SITE_PATH } from '../../client/site-path.ts';
import { saved } from '../../client/storage.ts';
import type { Json } from '../../engine/json.ts';
import { isToken, type Keyring, mergeKeyrings, parseKeyring } from '../../room/keyring.ts';
import { readTab, writeTab } from '../tab.ts';

const KEY = `player@${SITE_PATH}`;

export interface Identity {
  readonly keyring: Keyring;
  /** Who the server last said that this is. */
  readonly player?: Credentials;
  /** The id of the arcade that last knew them. */
  readonly arcade?: string;
  /** A name that someone without one has typed. It becomes theirs when they enter a room. */
  readonly typedName?: string;
}

export function parseIdentity(stored: unknown): Identity {
  const { keyring, player, arcade, typedName } = Object(stored);
  const textIn = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  return {
    keyring: parseKeyring(keyring),
    player: isToken(player?.token)
      ? { id: String(player.id), token: player.token, name: textIn(player.name) ?? null }
      : undefined,
    arcade: textIn(arcade),
    typedName: textIn(typedName),
  };
}

/** Whether the browser has tokens in format 1, or under another path. Few have, so the code for that loads apart. */
export function mayInherit(): boolean {
  return Boolean(readTab('player')) || saved.keys().some((key) => key.startsWith('player') && key !== KEY);
}

export class IdentityStore {
  private refused = false;

  constructor() {
    const inTab = readTab(KEY);
    if (inTab) this.write(parseIdentity(inTab));
  }

  read(): Identity {
    return parseIdentity(saved.read(KEY));
  }

  /** A keyring is merged with the stored one, so that no token is lost. Says whether it will outlast the tab. */
  write(change: Partial<Identity>): boolean {
    const stored = this.read();
    const keyring = mergeKeyrings(stored.keyring, change.keyring ?? stored.keyring);
    this.refused = !saved.write(KEY, { ...stored, ...change, keyring } as unknown as Json);
    this.carryOver();
    return !this.refused;
  }

  /** Where storage is refused, each history entry needs its own copy. */
  readonly carryOver = (): void => {
    if (this.refused || readTab(KEY)) writeTab(KEY, this.refused ? (saved.read(KEY) as Json) : undefined);
  };
}
