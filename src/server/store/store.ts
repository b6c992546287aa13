import { BoardStore } from './boards.ts';
import { BundleStore } from './bundles.ts';
import { openDatabase } from './database.ts';
import { DayStore } from './days.ts';
import { DeliveryStore } from './deliveries.ts';
import { IdentityStore } from './identities.ts';
import { MatchStore } from './matches.ts';
import { PlayerStore } from './players.ts';
import { RatingStore } from './ratings.ts';
import { Removals } from './removals.ts';
import { RevisionStore } from './revisions.ts';
import { RoomStore } from './rooms.ts';
import { RunStore } from './runs.ts';
import { TicketStore } from './tickets.ts';
import { TournamentStore } from './tournaments.ts';

/** Everything that an arcade keeps. */
export interface Store {
  readonly players: PlayerStore;
  readonly days: DayStore;
  readonly tickets: TicketStore;
  readonly runs: RunStore;
  readonly boards: BoardStore;
  readonly revisions: RevisionStore;
  readonly removals: Removals;
  readonly matches: MatchStore;
  readonly ratings: RatingStore;
  readonly tournaments: TournamentStore;
  readonly rooms: RoomStore;
  readonly bundles: BundleStore;
  readonly deliveries: DeliveryStore;
  readonly identities: IdentityStore;
  /** Rejects unless the database answers. It says whether there is any player. */
  ping(): Promise<boolean>;
  close(): Promise<void>;
}

/** `location` is a data folder, or the address of a PostgreSQL database. */
export async function openStore(location: string): Promise<Store> {
  const db = await openDatabase(location);
  const deliveries = new DeliveryStore(db);
  return {
    players: new PlayerStore(db),
    days: new DayStore(db),
    tickets: new TicketStore(db),
    runs: new RunStore(db, deliveries),
    boards: new BoardStore(db),
    revisions: new RevisionStore(db),
    removals: new Removals(db),
    matches: new MatchStore(db),
    ratings: new RatingStore(db),
    tournaments: new TournamentStore(db, deliveries),
    rooms: new RoomStore(db, deliveries),
    bundles: new BundleStore(db),
    deliveries,
    identities: new IdentityStore(db),
    ping: async () => (await db.selectFrom('players').select('id').limit(1).execute()).length > 0,
    close: () => db.destroy(),
  };
}
