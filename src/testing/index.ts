// The `coinop/testing` import. Whatever is named here must keep working for good.

export { type Guest, type GuestOptions, type GuestResult, headlessPlayer } from './guest.ts';
export { playBot } from './play-bot.ts';
export { checkTable, type TableFinding } from './table-check.ts';
export { type TableLayout, type TestSeat, type TestTable, testTable } from './table-harness.ts';
