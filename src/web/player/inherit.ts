// Takes over what a browser keeps elsewhere: in format 1, whose keys every arcade of an origin shared, or under the path
// that this arcade had before its host moved it.

import type { Resumed } from '../../api/answers.ts';
import { saved } from '../../client/storage.ts';
import { inheritBests } from '../../client/stored-bests.ts';
import { EMPTY_KEYRING, isToken, type Keyring, mergeKeyrings } from '../../room/keyring.ts';
import { readTab, writeTab } from '../tab.ts';
import { type IdentityStore, parseIdentity } from './identity.ts';
import { keepPendingRuns, readPendingRuns } from './pending-runs.ts';

/** Says whether that added a token. */
function add(store: IdentityStore, found: Keyring): boolean {
  const { keyring } = store.read();
  const count = ({ tokens, former }: Keyring): number => tokens.length + former.length;
  if (count(mergeKeyrings(keyring, found)) === count(keyring)) return false;
  store.write({ keyring: found });
  return true;
}

function inheritRuns(key: string, token?: string): boolean {
  const pendingRuns = readPendingRuns(key, token);
  return (
    pendingRuns.length === 0 ||
    (keepPendingRuns([...readPendingRuns(), ...pendingRuns]) && saved.write(key, undefined))
  );
}

/** Format 1 does not say which arcade its token is for, so it stays where it is until one of them knows it. */
function inheritFormat1(store: IdentityStore, { player, others }: Resumed): boolean {
  const { token, name, told } = Object(saved.read('player') ?? readTab('player'));
  const hasToken = isToken(token);
  if (hasToken && add(store, { ...EMPTY_KEYRING, tokens: [token] })) {
    // Beside a name that the server was told, another may be a rename that failed.
    if (!told && typeof name === 'string') store.write({ typedName: name });
    return true;
  }
  const owner = [player, ...others].find((known) => known?.token === token);
  if (hasToken && !owner) return false;
  const typedName = !hasToken && typeof name === 'string' ? name : store.read().typedName;
  const moved = [
    store.write({ typedName }),
    !owner || inheritRuns('outbox', token),
    !owner || inheritBests(owner.id),
  ];
  if (moved.every(Boolean)) saved.write('player', undefined);
  if (readTab('player')) writeTab('player', undefined);
  return false;
}

/** Says whether it found tokens that the server has yet to be asked about. */
export function inherit(store: IdentityStore, answer: Resumed): boolean {
  const found = [inheritFormat1(store, answer)];
  for (const key of saved.keys().filter((key) => key.startsWith('player@'))) {
    const { arcade, keyring } = parseIdentity(saved.read(key));
    if (answer.player || arcade !== answer.arcade || !add(store, keyring)) continue;
    inheritRuns(key.replace('player', 'outbox'));
    found.push(true);
  }
  return found.includes(true);
}
