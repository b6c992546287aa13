import { defineConfig } from 'vitest/config';
import { textFiles } from './scripts/text-files.ts';

const WAITING = { hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } };

export default defineConfig({
  test: {
    // Many tests play in real time and mostly wait, so even two cores keep four busy.
    maxWorkers: 4,
    projects: [
      {
        plugins: [textFiles],
        test: { name: 'e2e', include: ['e2e/**/*.test.ts'], testTimeout: 180_000, ...WAITING },
      },
      {
        plugins: [textFiles],
        test: { name: 'unit', include: ['src/**/*.test.ts'], testTimeout: 120_000, ...WAITING },
      },
    ],
  },
});
