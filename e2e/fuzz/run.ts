// Fuzzes every decoder, in a process of its own with a small heap, and prints what became of each.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createContext, Script } from 'node:vm';
import { Rng } from '../../src/engine/rng.ts';
import { DECODERS, type Decoder } from './decoders.ts';
import { IMPORTERS } from './importers.ts';
import { mutate } from './mutate.ts';

/** Far longer than any input takes, even on a busy machine. */
const HANG_MS = 10_000;
const MOST_FAULTS = 3;
const [runs, seed] = process.argv.slice(2).map(Number);
/** A script's time limit is the one way to stop code that never returns. */
const CALL = new Script('decode(bytes)');

function keep(bytes: Buffer) {
  const file = join(mkdtempSync(join(tmpdir(), 'coinop-fuzz-')), 'input');
  writeFileSync(file, bytes);
  return file;
}

function fuzz({ samples, decode, refuses }: Decoder) {
  for (const sample of samples) decode(sample);
  const rng = new Rng(seed);
  const context = createContext({ decode });
  const outcome = { read: 0, refused: 0, faults: [] };
  for (let run = 0; run < runs && outcome.faults.length < MOST_FAULTS; run++) {
    context.bytes = mutate(samples, rng);
    try {
      CALL.runInContext(context, { timeout: HANG_MS });
      outcome.read++;
    } catch (error) {
      if (refuses?.(error) && !/call stack|Invalid (array|string) length/.test(error.message))
        outcome.refused++;
      else outcome.faults.push(`${keep(context.bytes)}: ${error.stack.slice(0, 500)}`);
    }
  }
  return outcome;
}

for (const [name, decoder] of Object.entries({ ...DECODERS, ...IMPORTERS }))
  console.log(JSON.stringify({ name, ...fuzz(decoder) }));
