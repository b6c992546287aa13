import { AdminKeyStore } from './admin-keys.ts';
import { AdminLog } from './admin-log.ts';
import { BoardStore } from './boards.ts';
import { BundleStore } from './bundles.ts';
import { ChoiceStore } from './choices.ts';
import { openDatabase } from './database.ts';
import { DayStore } from './days.ts';
import { DeliveryStore } from './deliveries.ts';
import { IdentityStore } from './identities.ts';
import { LoadStore } from './load-samples.ts';
import { MatchStore } from './matches.ts';
import { Oversight } from './oversight.ts';
import { PlayerStore } from './players.ts';
import { RatingStore } from './ratings.ts';
import { Removals } from './removals.ts';
import { ReportStore } from './reports.ts';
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
  readonly adminKeys: AdminKeyStore;
  readonly adminLog: AdminLog;
  readonly choices: ChoiceStore;
  readonly reports: ReportStore;
  readonly load: LoadStore;
  readonly oversight: Oversight;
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
    adminKeys: new AdminKeyStore(db),
    adminLog: new AdminLog(db),
    choices: new ChoiceStore(db),
    reports: new ReportStore(db),
    load: new LoadStore(db),
    oversight: new Oversight(db),
    ping: async () => (await db.selectFrom('players').select('id').limit(1).execute()).length > 0,
    close: () => db.destroy(),
  };
}
