import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { MatchHost, MatchPlan } from '../../room/kind.ts';
import { defaultSettings, type RoomServices } from '../../room/lobby.ts';
import { Room } from '../../room/room.ts';
import type { Catalog } from '../catalog.ts';
import type { Settings } from '../settings.ts';
import { isOutage } from '../store/database.ts';
import type { StoredRoom } from '../store/rooms.ts';
import { SLICE_MS } from './beat.ts';

/** Whoever has kept a match waiting this long need not be waited for any more. */
const FORSAKEN_MS = 7 * 24 * 60 * 60_000;

interface Needs {
  readonly catalog: Catalog;
  readonly settings: Settings;
  readonly log: Logger;
  now(): number;
}

/** In slices, so that the other rooms play on however long the journal is. */
async function recall(host: MatchHost, journal: readonly Uint8Array[], now: () => number): Promise<void> {
  let sliceEnds = now() + SLICE_MS;
  for (const entry of journal) {
    host.recall(entry);
    if (now() < sliceEnds) continue;
    await nextTurn();
    sliceEnds = now() + SLICE_MS;
  }
}

/** Makes a room again from what was stored. A match that cannot be taken up is void, and the room is in its lobby. */
export async function reviveRoom(
  code: string,
  { state, journal, renewedAt, movedAt }: StoredRoom,
  services: RoomServices,
  { catalog, settings, log, now }: Needs,
): Promise<{ room: Room; voided?: MatchPlan }> {
  const { plan } = state;
  const failed = (error: unknown): undefined => {
    if (isOutage(error)) throw error;
    log.error({ err: error, room: code }, 'A match could not be taken up from its journal.');
  };
  const game = plan && (await catalog.byBundle(plan.bundle).catch(failed));
  // A tournament's room plays no other game, so without its own it is refused.
  const saved =
    state.pairing || catalog.has(state.settings.game)
      ? state
      : { ...state, settings: defaultSettings(catalog.defaultGame) };
  const room = new Room(code, saved, services, now());
  if (!plan) return { room };
  const late = Date.now() - renewedAt > settings.voidAfterSeconds * 1000;
  try {
    if (game && (!late || game.info.can.includes('wait'))) {
      const match = room.matches.open(game, plan);
      await recall(match.host, journal, now);
      room.matches.begin(match, now());
      if (movedAt !== undefined && Date.now() - movedAt > FORSAKEN_MS) room.losePatience(now());
    }
  } catch (error) {
    failed(error);
  }
  if (room.playing) return { room };
  log.warn({ room: code, game: plan.game }, 'A match is void.');
  room.outbox.changed = true;
  return { room, voided: plan };
}
