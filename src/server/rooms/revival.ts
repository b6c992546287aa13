import type { Logger } from 'pino';
import { PROTOCOL_VERSION } from '../../online/protocol.ts';
import { Room, type RoomWorld } from '../../online/room.ts';
import type { RoundPlan } from '../../online/round.ts';
import { defaultSettings } from '../../online/settings.ts';
import type { Catalog } from '../catalog.ts';
import type { Settings } from '../settings.ts';
import { isOutage } from '../store/database.ts';
import type { StoredRoom } from '../store/rooms.ts';

interface Needs {
  readonly catalog: Catalog;
  readonly settings: Settings;
  readonly log: Logger;
  now(): number;
}

/** Makes a room again from what was stored. A round that cannot be taken up is void, and the room is in its lobby. */
export async function reviveRoom(
  code: string,
  { state, journal, renewedAt }: StoredRoom,
  world: RoomWorld,
  { catalog, settings, log, now }: Needs,
): Promise<{ room: Room; voided?: RoundPlan }> {
  const { plan } = state;
  const failed = (error: unknown): undefined => {
    if (isOutage(error)) throw error;
    log.error({ err: error, room: code }, 'A match could not be taken up from its journal.');
  };
  const game = plan && (await catalog.byBundle(plan.bundle).catch(failed))?.playable;
  const saved = catalog.has(state.settings.game)
    ? state
    : { ...state, settings: defaultSettings(settings.defaultGame) };
  const room = new Room(code, saved, world, now());
  if (!plan) return { room };
  // A table waits for its players however long that takes, and its journal is not in the wire format.
  const late = Date.now() - renewedAt > settings.voidAfterSeconds * 1000;
  const stale = game?.info.kind === 'arcade' && (late || state.protocol !== PROTOCOL_VERSION);
  try {
    if (game && !stale) room.resume(game, plan, journal, now());
  } catch (error) {
    failed(error);
  }
  if (room.playing) return { room };
  log.warn({ room: code, game: plan.game }, 'A match is void.');
  room.outbox.changed = true;
  return { room, voided: plan };
}
