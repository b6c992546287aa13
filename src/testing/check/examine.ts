// Loads a game's bundle, and puts it through every trial of its kind.
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { TableGame } from '../../kinds/table/contract.ts';
import { tryDeterminism } from '../kinds/arcade/determinism.ts';
import { remarksOnEnding } from '../kinds/arcade/ending.ts';
import { tryMashing } from '../kinds/arcade/mashing.ts';
import { trySpeed } from '../kinds/arcade/speed.ts';
import { checkTable } from '../kinds/table/check.ts';
import { watchForSlips } from '../kinds/table/slips.ts';
import { contractProblems, misspellings } from './contract.ts';
import { type FindingKind, Found, stackOf } from './finding.ts';
import { tryGolden } from './golden-file.ts';
import { BUNDLE_NAME, type Examiner, send } from './job.ts';
import { tryArcadeFinish, tryDrawnWords, tryTableFinish } from './strict.ts';

const TABLE_MATCHES = 24;
/** One match in this many is also replayed and searched for leaks, which costs several times as much. */
const MATCHES_PER_LEAK_TRIAL = 3;

/** Whether a trial passed. */
function attempt(examiner: Examiner, trial: () => void): boolean {
  try {
    trial();
    return true;
  } catch (error) {
    const fix = 'A game must never throw.';
    const found = error instanceof Found ? error : new Found('throw', `${error}`, fix, error);
    examiner.find(found.finding);
    return false;
  }
}

function examineArcade(Game: ArcadeGameClass, source: string, examiner: Examiner): void {
  const subject = { ...examiner, Game };
  for (const remark of [...misspellings(Game), ...remarksOnEnding(source)]) examiner.remark(remark);
  // Each of these would fail again, less clearly, on a game that failed the one before.
  const isSound = [
    () => trySpeed(subject),
    () => tryDrawnWords(subject, tryMashing(subject)),
    () => tryDeterminism(subject),
  ].every((trial) => attempt(examiner, trial));
  if (!isSound) return;
  attempt(examiner, () => tryGolden(Game, examiner));
  if (examiner.strict) attempt(examiner, () => tryArcadeFinish(subject));
}

function examineTable(game: TableGame, examiner: Examiner): void {
  const found = new Set<FindingKind>();
  const watched = watchForSlips(game);
  for (let seed = 1; seed <= TABLE_MATCHES * examiner.effort && !found.has('endless'); seed++) {
    examiner.pulse();
    const leakMatches = seed % MATCHES_PER_LEAK_TRIAL === 1 ? 1 : 0;
    for (const { kind, message, error } of checkTable(watched, { seed, matches: 1, leakMatches })) {
      const fix = `See it again in a test, with checkTable(game, { seed: ${seed}, matches: 1, leakMatches: ${leakMatches} }).`;
      const finding = error instanceof Found ? error.finding : { kind, message, fix, stack: stackOf(error) };
      if (!found.has(finding.kind)) examiner.find(finding);
      found.add(finding.kind);
    }
  }
  if (found.size > 0) return;
  attempt(examiner, () => tryGolden(game, examiner));
  if (examiner.strict) attempt(examiner, () => tryTableFinish(game, examiner));
}

export async function examine(source: string, examiner: Examiner): Promise<void> {
  let game: ArcadeGameClass | TableGame;
  try {
    const named = Buffer.from(`${source}\n//# sourceURL=${BUNDLE_NAME}`).toString('base64');
    game = (await import(/* @vite-ignore */ `data:text/javascript;base64,${named}`)).default;
  } catch (error) {
    const fix =
      'The same module runs in browsers and on the server, so it can use nothing that only one has.';
    return examiner.find({ kind: 'load', message: `Loading it threw ${error}`, fix, stack: stackOf(error) });
  }
  send({ type: 'game', id: typeof game?.id === 'string' ? game.id : undefined });
  const problems = contractProblems(game);
  for (const problem of problems) examiner.find({ kind: 'contract', ...problem });
  if (problems.length > 0) return;
  if (game.kind === 'table') examineTable(game, examiner);
  else examineArcade(game, source, examiner);
}
