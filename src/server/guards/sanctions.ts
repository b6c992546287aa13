// `coinop admin` is another process, so its bans, deletions and renames are learnt from the database.
import type { Rooms } from '../rooms/rooms.ts';
import { readSanctions } from '../rooms/sanctions.ts';
import type { PlayerStore } from '../store/players.ts';
import type { Gate } from './gate.ts';

export const SANCTIONS_EVERY_MS = 3000;

async function enforce(players: PlayerStore, gate: Gate, rooms: Rooms): Promise<void> {
  if (rooms.count === 0) return;
  // While the database is away nobody can be sanctioned, and the rooms have logged that it is.
  const sanctions = await readSanctions(players, rooms.players).catch(() => undefined);
  if (!sanctions) return;
  // Sockets first: their pages then join again and are told of the ban, rather than that they have left.
  gate.dropBanned(sanctions.banned);
  rooms.enforce(sanctions);
}

/** Carries bans, deletions and renames to the rooms that are open, and gives the way to stop. */
export function watchSanctions(players: PlayerStore, gate: Gate, rooms: Rooms): () => void {
  const timer = setInterval(() => void enforce(players, gate, rooms), SANCTIONS_EVERY_MS);
  return () => clearInterval(timer);
}
