import { arcadePlayer } from './arcade/player.ts';
import type { KindTests } from './kind-tests.ts';
import { tablePlayer } from './table/player.ts';
import { worldPlayer } from './world/player.ts';

/** The trials are loaded only by `coinop check`. */
export const KIND_TESTS: ReadonlyMap<string, KindTests> = new Map<string, KindTests>([
  [
    'arcade',
    {
      player: arcadePlayer,
      examine: async (...job) => (await import('./arcade/examine.ts')).examineArcade(...job),
    },
  ],
  [
    'world',
    {
      player: worldPlayer,
      examine: async (...job) => (await import('./world/examine.ts')).examineWorld(...job),
    },
  ],
  [
    'table',
    {
      player: tablePlayer,
      examine: async (...job) => (await import('./table/examine.ts')).examineTable(...job),
    },
  ],
]);
