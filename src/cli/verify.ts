import { Command } from 'commander';
import type { ArcadeGameClass } from '../kinds/arcade/contract.ts';
import { messageOf, type Replay, type SeatCheck, verifyReplay } from '../kinds/arcade/replay.ts';
import type { RunResult } from '../kinds/arcade/verify.ts';
import { type TableResult, type TableSeatCheck, verifyTableReplay } from '../kinds/table/replay.ts';
import { wrongPlaces } from '../room/replay-places.ts';
import { ReplayShelf, withShelfFlags } from './replay-shelf.ts';
import { printable } from './terminal.ts';

interface PlacedCheck extends SeatCheck {
  /** Present where its place does not follow from the results. */
  readonly place?: { readonly recorded?: number; readonly actual: number };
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
      readonly seats: readonly (PlacedCheck | TableSeatCheck)[];
    }
);

function verifyWithPlaces(Game: ArcadeGameClass, replay: Replay): { ok: boolean; seats: PlacedCheck[] } {
  const played = verifyReplay(Game, replay);
  if (!played.ok) return played;
  const wrong = wrongPlaces(Game.goal ?? 'score', replay.seats);
  const seats = played.seats.map((check, seat) => {
    const actual = wrong.get(seat);
    return actual ? { ...check, ok: false, place: { recorded: replay.seats[seat].place, actual } } : check;
  });
  return { ok: wrong.size === 0, seats };
}

async function judge(shelf: ReplayShelf, file: string): Promise<Verdict> {
  try {
    const opened = await shelf.open(file);
    const { replay, bundle } = opened;
    const { ok, seats } =
      'table' in opened
        ? verifyTableReplay(opened.table, opened.replay)
        : verifyWithPlaces(opened.Game, opened.replay);
    const { game, version } = replay;
    return { file, ok, game, version, bundle, ownBundle: bundle === replay.bundle, seats };
  } catch (error) {
    return { file, ok: false, error: messageOf(error) };
  }
}

function describeResult({ score, ticks, over, won }: RunResult): string {
  return `score ${score} in ${ticks} ticks, ${won ? 'won' : over ? 'over' : 'not over'}`;
}

function describePlace({ place, ending = 'over' }: Partial<TableResult>): string {
  return `place ${place ?? 'unknown'}${ending === 'over' ? '' : ` by ${ending}`}`;
}

function isAtTable(check: SeatCheck | TableSeatCheck): check is TableSeatCheck {
  return 'place' in check.actual;
}

function describeSeat(check: PlacedCheck | TableSeatCheck, seat: number): string {
  const who = check.name || `Seat ${seat + 1}`;
  if (isAtTable(check)) {
    const gives = describePlace(check.actual);
    return `${who}: ${check.ok ? gives : `records ${describePlace(check.recorded)}, but gives ${gives}`}`;
  }
  const { recorded, actual, error, ok, place } = check;
  if (place) return `${who}: records place ${place.recorded}, but gives place ${place.actual}`;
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
    .addHelpText('after', '\nThe exit status is 0 only when every replay gives its recorded result.')
    .action(verify);
}
