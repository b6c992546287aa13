import { defineConfig } from 'vitest/config';
import { textFiles } from './scripts/text-files.ts';

const WAITING = { hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } };
/** These folders keep no module state, so their tests can share a process and import each module once. */
const PURE = ['src/{engine,games,kinds,room}/**/*.test.ts'];
const UNIT = { testTimeout: 120_000, ...WAITING };

export default defineConfig({
  test: {
    // More would starve the tests that play in real time.
    maxWorkers: 2,
    projects: [
      { name: 'e2e', include: ['e2e/**/*.test.ts'], testTimeout: 180_000, ...WAITING },
      { name: 'unit', include: ['src/**/*.test.ts'], exclude: PURE, ...UNIT },
      { name: 'pure', include: PURE, isolate: false, ...UNIT },
    ].map((test) => ({ plugins: [textFiles], test })),
  },
});
