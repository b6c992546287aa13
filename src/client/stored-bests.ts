// Best results as the browser stores them: a record for each player, and one for whoever is not a player yet.
import type { Json } from '../engine/json.ts';
import { SITE_PATH } from './site-path.ts';
import { saved } from './storage.ts';

const NO_PLAYER = `bests@${SITE_PATH}`;
const FORMAT_1 = 'best:';

type Bests = Record<string, Json | undefined>;

function format1Keys(): string[] {
  return saved.keys().filter((key) => key.startsWith(FORMAT_1));
}

/** Format 1 shared its bests among the sites of an origin, so each starts from them and leaves them in place. */
function unclaimed(): Bests {
  const inFormat1 = (key: string): unknown[] => [key.slice(FORMAT_1.length), saved.read(key)];
  return Object(saved.read(NO_PLAYER) ?? Object.fromEntries(format1Keys().map(inFormat1)));
}

/** What was played here before there was a player belongs to the first who comes. */
export function readBests(player: string | undefined): Bests {
  return { ...unclaimed(), ...(player && Object(saved.read(`bests:${player}`))) };
}

/** Says whether they will outlast the page. */
export function writeBests(player: string | undefined, changes: Bests): boolean {
  const bests = { ...readBests(player), ...changes } as Json;
  return player
    ? saved.write(`bests:${player}`, bests) && saved.write(NO_PLAYER, {})
    : saved.write(NO_PLAYER, bests);
}

export function inheritBests(player: string): boolean {
  return writeBests(player, {});
}

export function forgetBests(player: string): void {
  for (const key of [`bests:${player}`, ...format1Keys()]) saved.write(key, undefined);
  saved.write(NO_PLAYER, {});
}
