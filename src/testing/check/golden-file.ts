// Holds a game to its golden replay, or writes one.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileText } from '../../engine/file-text.ts';
import { Found } from './finding.ts';
import type { CheckContext } from './job.ts';

const RECORD = 'run this again with --record';

/** What the golden replays of every kind have. */
interface AnyGolden {
  readonly version: number;
  readonly result: unknown;
  readonly hash: number;
}

/** How one game's golden replay is made, and played again. */
export interface GoldenRecorder<Golden extends AnyGolden> {
  record(): Golden;
  replay(golden: Golden): Golden;
}

function write(file: string, golden: AnyGolden): void {
  const fields = Object.entries(golden).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  writeFileSync(file, `{\n${fields.join(',\n')}\n}\n`);
}

function read(file: string): AnyGolden {
  try {
    const golden = JSON.parse(fileText(readFileSync(file)));
    const isWhole = [golden?.version, golden?.seed, golden?.hash].every(Number.isInteger);
    if (!isWhole || !Array.isArray(golden.inputs)) throw new Error('it is not a golden replay');
    return golden;
  } catch (error) {
    throw new Found(
      'golden',
      `${file} cannot be read: ${(error as Error).message}.`,
      `Restore it, or ${RECORD}.`,
    );
  }
}

function compare(recorder: GoldenRecorder<AnyGolden>, golden: AnyGolden, file: string): void {
  const raise = `If the rules changed on purpose, raise "version" to ${golden.version + 1} and ${RECORD}.`;
  let now: AnyGolden;
  try {
    now = recorder.replay(golden);
  } catch (error) {
    throw new Found('golden', `${file} can no longer be played: ${error}`, raise, error);
  }
  const [before, after] = [golden, now].map(({ result }) => JSON.stringify(result));
  if (before !== after) throw new Found('golden', `${file} gave ${before}, and now gives ${after}.`, raise);
  if (golden.hash === now.hash) return;
  const fix = `${raise} If only names or looks changed, keep the version and record.`;
  throw new Found('golden', `${file} gives the same result, but ends in another state.`, fix);
}

export function tryGolden(
  game: { readonly id: string; readonly version?: number },
  recorder: GoldenRecorder<AnyGolden>,
  { goldens, record, strict, remark, pulse }: CheckContext,
): void {
  const file = relative('.', join(goldens, `${game.id}.json`));
  const lack = (message: string): void => {
    if (strict) throw new Found('golden', message, `To write one, ${RECORD}.`);
    remark(`${message} Once its rules have settled, ${RECORD}.`);
  };
  const { version = 1 } = game;
  pulse();
  const golden = !record && existsSync(file) ? read(file) : undefined;
  if (record) {
    mkdirSync(goldens, { recursive: true });
    write(file, recorder.record());
    remark(`Wrote ${file}. Keep it with the game's source.`);
  } else if (!golden || golden.version < version) {
    lack(`It has no golden replay of version ${version}.`);
  } else if (golden.version === version) {
    compare(recorder, golden, file);
  } else {
    const message = `It is version ${version}, but ${file} is of version ${golden.version}.`;
    throw new Found('golden', message, 'A version only ever goes up, since old replays name it.');
  }
}
