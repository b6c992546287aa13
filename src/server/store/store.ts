import { BundleStore } from './bundles.ts';
import { openDatabase } from './database.ts';
import { MatchStore } from './matches.ts';
import { PlayerStore } from './players.ts';
import { RoomStore } from './rooms.ts';

/** Everything that an arcade keeps. */
export interface Store {
  readonly players: PlayerStore;
  readonly matches: MatchStore;
  readonly rooms: RoomStore;
  readonly bundles: BundleStore;
  close(): Promise<void>;
}

/** `location` is a data folder, or the address of a PostgreSQL database. */
export async function openStore(location: string): Promise<Store> {
  const db = await openDatabase(location);
  return {
    players: new PlayerStore(db),
    matches: new MatchStore(db),
    rooms: new RoomStore(db),
    bundles: new BundleStore(db),
    close: () => db.destroy(),
  };
}
