import type { Kind } from '../room/kind.ts';
import { arcade } from './arcade/index.ts';
import { table } from './table/index.ts';
import { world } from './world/index.ts';

/** Every kind of game that a server can run. The page's are in src/web/kinds/index.ts. */
export const KINDS: ReadonlyMap<string, Kind> = new Map([
  ['arcade', arcade],
  ['world', world],
  ['table', table],
]);
