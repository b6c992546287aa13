// The `coinop/testing` import. Whatever is named here must keep working for good.

export { gameFiles } from '../server/file-imports.ts';
export { type Guest, headlessPlayer } from './guest.ts';
export { playBot } from './kinds/arcade/play-bot.ts';
export { checkTable } from './kinds/table/check.ts';
export { type TableLayout, type TestSeat, type TestTable, testTable } from './kinds/table/harness.ts';
export { playWorld } from './kinds/world/play-world.ts';
