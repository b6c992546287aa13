import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const { FUZZ_RUNS = '500', SEED = '1' } = process.env;
/** An input that needs more than this ends the process, and so fails the test. */
const HEAP = '--max-old-space-size=128';
const TIMEOUT = { timeout: Math.max(180_000, Number(FUZZ_RUNS) * 100) };

it(
  `reads or refuses ${FUZZ_RUNS} mutations of each format, with no crash, hang or blow-up`,
  TIMEOUT,
  async () => {
    const command = [HEAP, '--import', 'tsx', 'e2e/fuzz/run.ts', FUZZ_RUNS, SEED];
    const { stdout } = await promisify(execFile)(process.execPath, command);
    const outcomes = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(outcomes.flatMap(({ name, faults }) => faults.map((fault) => `${name}: ${fault}`))).toEqual([]);
    // Mutations that were all refused at the door would prove little.
    expect(outcomes.filter(({ read }) => read === 0)).toEqual([]);
  },
);
