import { Command } from 'commander';
import { messageOf, type SeatCheck, verifyReplay } from '../engine/replay.ts';
import type { TableGame } from '../engine/table/contract.ts';
import type { TableReplay } from '../engine/table/replay.ts';
import { Table } from '../engine/table/table.ts';
import type { RunResult } from '../engine/verify.ts';
import { ReplayShelf, withShelfFlags } from './replay-shelf.ts';
import { printable } from './terminal.ts';

/** A table replay records no result, so its places are worked out. */
interface TableSeat {
  readonly name: string;
  readonly place: number;
}

/** One entry of what `--json` prints. */
type Verdict = { readonly file: string; readonly ok: boolean } & (
  | { readonly error: string }
  | {
      readonly game: string;
      readonly version: number;
      /** The rules that it was played on just now. */
      readonly bundle: string;
      readonly ownBundle: boolean;
      readonly seats: readonly (SeatCheck | TableSeat)[];
    }
);

/** Throws unless every move is legal, and they end the match. */
function tablePlaces(game: TableGame, { seed, seats, opts, guided, journal }: TableReplay): TableSeat[] {
  const { places } = new Table(game, { seed, seats, options: opts, guided }, journal);
  if (!places) throw new Error('Its moves do not end the match.');
  return seats.map(({ name }, seat) => ({ name, place: places[seat] }));
}

async function judge(shelf: ReplayShelf, file: string): Promise<Verdict> {
  try {
    const opened = await shelf.open(file);
    const { replay, bundle } = opened;
    const { ok, seats } =
      'table' in opened
        ? { ok: true, seats: tablePlaces(opened.table, opened.replay) }
        : verifyReplay(opened.Game, opened.replay);
    const { game, version } = replay;
    return { file, ok, game, version, bundle, ownBundle: bundle === replay.bundle, seats };
  } catch (error) {
    return { file, ok: false, error: messageOf(error) };
  }
}

function describeResult({ score, ticks, over, won }: RunResult): string {
  return `score ${score} in ${ticks} ticks, ${won ? 'won' : over ? 'over' : 'not over'}`;
}

function describeSeat(check: SeatCheck | TableSeat, seat: number): string {
  const who = check.name || `Seat ${seat + 1}`;
  if ('place' in check) return `${who}: place ${check.place}`;
  const { recorded, actual, error, ok } = check;
  if (ok) return `${who}: ${describeResult(actual)}`;
  const gives =
    error === undefined ? `gives ${describeResult(actual)}` : `stops at tick ${actual.ticks}: ${error}`;
  return `${who}: records ${describeResult(recorded)}, but ${gives}`;
}

function describe(verdict: Verdict): string[] {
  const heading = `${verdict.ok ? 'ok  ' : 'FAIL'} ${verdict.file}`;
  if ('error' in verdict) return [`${heading}: ${verdict.error}`];
  const rules = verdict.ownBundle ? '' : ', on another bundle of that version';
  return [
    `${heading}: ${verdict.game}, version ${verdict.version}${rules}`,
    ...verdict.seats.map((check, seat) => `     ${describeSeat(check, seat)}`),
  ];
}

async function verify(files: string[], flags: Record<string, unknown>): Promise<void> {
  const shelf = new ReplayShelf(flags);
  const verdicts: Verdict[] = [];
  for (const file of files) {
    const verdict = await judge(shelf, file);
    verdicts.push(verdict);
    if (!flags.json) console[verdict.ok ? 'log' : 'error'](describe(verdict).map(printable).join('\n'));
  }
  await shelf.close();
  if (flags.json) console.log(JSON.stringify(verdicts, null, 2));
  const failed = verdicts.filter(({ ok }) => !ok).length;
  if (failed > 0) throw new Error(`Not verified: ${failed} of ${files.length}.`);
}

export function verifyCommand(): Command {
  return withShelfFlags(
    new Command('verify')
      .description('play replay files, and check that each gives the result that it records')
      .argument('<file...>', 'replay files')
      .option('--json', 'print the verdicts as JSON'),
  )
    .addHelpText(
      'after',
      '\nThe exit status is 0 only when every replay gives its recorded result, or at a table ends by legal moves.',
    )
    .action(verify);
}
