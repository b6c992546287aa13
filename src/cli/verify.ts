import { Command } from 'commander';
import { messageOf } from '../engine/message-of.ts';
import type { SeatVerdict } from '../room/kind.ts';
import { ReplayLoader, withLoaderFlags } from './replay-loader.ts';
import { printable } from './terminal.ts';

/** One entry of what `--json` prints. */
type Verdict = { readonly file: string; readonly ok: boolean } & (
  | { readonly error: string }
  | {
      readonly game: string;
      readonly version: number;
      /** The rules that it was played on just now. */
      readonly bundle: string;
      readonly ownBundle: boolean;
      readonly seats: readonly SeatVerdict['check'][];
    }
);

/** A file's verdict, and the same as lines of text. */
async function judge(loader: ReplayLoader, file: string): Promise<[Verdict, string[]]> {
  try {
    const { replay, found } = await loader.open(file);
    const verdicts = found.verify(replay);
    const seats = verdicts.map(({ check }) => check);
    const ok = seats.every((check) => check.ok);
    const { game, version } = replay;
    const { bundle } = found.info;
    const ownBundle = bundle === replay.bundle;
    const rules = ownBundle ? '' : ', on another bundle of that version';
    const lines = verdicts.map(
      ({ check, summary }, seat) => `     ${check.name || `Seat ${seat + 1}`}: ${summary}`,
    );
    const heading = `${ok ? 'ok  ' : 'FAIL'} ${file}: ${game}, version ${version}${rules}`;
    return [{ file, ok, game, version, bundle, ownBundle, seats }, [heading, ...lines]];
  } catch (error) {
    return [{ file, ok: false, error: messageOf(error) }, [`FAIL ${file}: ${messageOf(error)}`]];
  }
}

async function verify(files: string[], flags: Record<string, unknown>): Promise<void> {
  const loader = new ReplayLoader(flags);
  const verdicts: Verdict[] = [];
  for (const file of files) {
    const [verdict, lines] = await judge(loader, file);
    verdicts.push(verdict);
    if (!flags.json) console[verdict.ok ? 'log' : 'error'](lines.map(printable).join('\n'));
  }
  await loader.close();
  if (flags.json) console.log(JSON.stringify(verdicts, null, 2));
  const failed = verdicts.filter(({ ok }) => !ok).length;
  if (failed > 0) throw new Error(`Not verified: ${failed} of ${files.length}.`);
}

export function verifyCommand(): Command {
  return withLoaderFlags(
    new Command('verify')
      .description('play replay files, and check that each gives the result that it records')
      .argument('<file...>', 'replay files')
      .option('--json', 'print the verdicts as JSON'),
  )
    .addHelpText('after', '\nThe exit status is 0 only when every replay gives its recorded result.')
    .action(verify);
}
