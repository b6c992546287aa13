import type { Room } from '../../room/room.ts';
import type { PlayerStore } from '../store/players.ts';
import type { StruckNames } from '../store/struck-names.ts';

/** What has been done to players outside their rooms. */
export interface Sanctions {
  readonly banned: ReadonlySet<string>;
  readonly deleted: ReadonlySet<string>;
  readonly struck: StruckNames;
}

/** A deletion leaves no trace, so it is looked for only among the players who are named. */
export async function readSanctions(players: PlayerStore, among: readonly string[]): Promise<Sanctions> {
  const [banned, deleted, struck] = await Promise.all([
    players.banned(),
    players.missing(among),
    players.struckNames(),
  ]);
  return { banned, deleted, struck };
}

/** The players whom a room must expel, and whether each was deleted. */
export function unwelcome(room: Room, { banned, deleted }: Sanctions): [player: string, deleted: boolean][] {
  return room.players.filter((id) => banned.has(id) || deleted.has(id)).map((id) => [id, deleted.has(id)]);
}
