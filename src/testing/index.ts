// The `coinop/testing` import. Whatever is named here must keep working for good.

export { type Guest, headlessPlayer } from './guest.ts';
export { playBot } from './play-bot.ts';
export { checkTable } from './table-check.ts';
export { type TableLayout, type TestSeat, type TestTable, testTable } from './table-harness.ts';
