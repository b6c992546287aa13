import { BundleStore } from './bundles.ts';
import { openDatabase } from './database.ts';
import { PlayerStore } from './players.ts';
import { RoomStore } from './rooms.ts';

/** Everything that an arcade keeps. */
export interface Store {
  readonly players: PlayerStore;
  readonly rooms: RoomStore;
  readonly bundles: BundleStore;
  close(): Promise<void>;
}

export async function openStore(folder: string): Promise<Store> {
  const db = await openDatabase(folder);
  return {
    players: new PlayerStore(db),
    rooms: new RoomStore(db),
    bundles: new BundleStore(db),
    close: () => db.destroy(),
  };
}
