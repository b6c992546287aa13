import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { PREACT_ALIASES } from './scripts/preact-aliases.ts';
import { gameFiles } from './src/server/file-imports.ts';

const WAITING = { hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } };
/** These folders keep no module state, so their tests can share a process and import each module once. */
const PURE = ['src/{engine,games,kinds,kit,room}/**/*.test.ts'];
const UNIT = { testTimeout: 120_000, ...WAITING };
const BROWSERS = ['e2e/browsers/*.test.ts'];
const END_TO_END = [
  { name: 'e2e', include: ['e2e/**/*.test.ts'], exclude: BROWSERS },
  // Three browsers at once would starve any other test, so they come last, alone.
  { name: 'browsers', include: BROWSERS, sequence: { groupOrder: 1 } },
].map((project) => ({ ...project, testTimeout: 180_000, ...WAITING }));
/** The tests of the command and of its game checker, which `--mode quick` leaves out with those in e2e/. */
const COMMAND = ['src/cli/**', 'src/testing/check/check-games.test.ts', 'src/games/games.test.ts'];
const QUICK_PACKAGE = fileURLToPath(new URL('src/server/fixtures/quick-package.ts', import.meta.url));
/** The built-in games import the package by its name, as any maker's do. */
const OWN_SOURCE = [
  { find: /^coinop(\/kit)?$/, replacement: `${fileURLToPath(new URL('src', import.meta.url))}$1/index.ts` },
];

export default defineConfig(({ mode }) => {
  const quick = mode === 'quick';
  const alias = [
    ...OWN_SOURCE,
    ...PREACT_ALIASES,
    ...(quick ? [{ find: /^.*\/package-files\.ts$/, replacement: QUICK_PACKAGE }] : []),
  ];
  return {
    test: {
      // More would starve the browsers that play in real time. Without those, much of the time is spent waiting.
      maxWorkers: quick ? 4 : 2,
      globalSetup: quick ? [QUICK_PACKAGE] : [],
      projects: [
        ...(quick ? [] : END_TO_END),
        {
          name: 'unit',
          include: ['src/**/*.test.ts'],
          exclude: [...PURE, ...(quick ? COMMAND : [])],
          ...UNIT,
        },
        { name: 'pure', include: PURE, exclude: quick ? COMMAND : [], isolate: false, ...UNIT },
      ].map((test) => ({ plugins: [gameFiles()], resolve: { alias }, test })),
    },
  };
});
