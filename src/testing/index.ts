// The `coinop/testing` import. Whatever is named here must keep working for good.

export { playBot } from './play-bot.ts';
export { checkTable, type TableFinding } from './table-check.ts';
export { type TableLayout, type TestSeat, type TestTable, testTable } from './table-harness.ts';
