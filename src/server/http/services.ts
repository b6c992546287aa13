import type { Catalog } from '../catalog.ts';
import type { Callers } from '../guards/callers.ts';
import type { ArcadeHouse } from '../house/house.ts';
import type { Metrics } from '../metrics.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Scores } from '../scores/scores.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import type { Director } from '../tournaments/director.ts';

/** What the routes work with. */
export interface Services {
  readonly settings: Settings;
  readonly store: Store;
  readonly catalog: Catalog;
  readonly house: ArcadeHouse;
  readonly rooms: Rooms;
  readonly scores: Scores;
  readonly director: Director;
  readonly callers: Callers;
  readonly metrics: Metrics;
  /** Milliseconds since 1970. */
  now(): number;
}
