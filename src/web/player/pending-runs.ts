// Finished runs as the browser stores them.

import type { RunRequest } from '../../api/requests.ts';
import { SITE_PATH } from '../../client/site-path.ts';
import { saved } from '../../client/storage.ts';
import type { Json } from '../../engine/json.ts';
import { isToken } from '../../room/keyring.ts';
import { readTab, writeTab } from '../tab.ts';

const KEY = `outbox@${SITE_PATH}`;

export interface PendingRun {
  readonly game: string;
  readonly run: RunRequest;
  /** Of the player who holds its ticket. It is sent as them, whoever has the browser by then. */
  readonly token: string;
  /** By this device's clock. */
  readonly keptAt: number;
}

/** `token` is for a list whose runs name none. */
export function readPendingRuns(key: string = KEY, token?: string): PendingRun[] {
  const pendingRuns = saved.read(key) ?? readTab(key);
  return (Array.isArray(pendingRuns) ? pendingRuns : [])
    .map((pending) => ({ token, keptAt: Date.now(), ...pending }))
    .filter((pending) => typeof pending.run?.ticket === 'string' && isToken(pending.token));
}

/** Says whether they will outlast the tab. Where storage is refused, its history entry keeps them through a reload. */
export function keepPendingRuns(pendingRuns: readonly PendingRun[]): boolean {
  const value = pendingRuns.length > 0 ? (pendingRuns as unknown as Json) : undefined;
  const stored = saved.write(KEY, value);
  if (!stored || readTab(KEY)) writeTab(KEY, stored ? undefined : value);
  return stored;
}
