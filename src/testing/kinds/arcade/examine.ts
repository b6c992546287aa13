import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { keepsContract } from '../../check/contract.ts';
import { attempt } from '../../check/finding.ts';
import { type GoldenRecorder, tryGolden } from '../../check/golden-file.ts';
import type { Examiner } from '../../check/job.ts';
import { classProblems, misspellings } from './contract.ts';
import { tryDeterminism } from './determinism.ts';
import { remarksOnEnding } from './ending.ts';
import { tryArcadeFinish, tryDrawnWords } from './finish.ts';
import { type Golden, recordGolden, replayGolden } from './golden.ts';
import { tryMashing } from './mashing.ts';
import { trySpeed } from './speed.ts';

export function examineArcade(rules: unknown, source: string, examiner: Examiner): void {
  if (!keepsContract(rules, classProblems(rules), examiner)) return;
  const Game = rules as ArcadeGameClass;
  const subject = { ...examiner, Game };
  for (const remark of [...misspellings(Game), ...remarksOnEnding(source)]) examiner.remark(remark);
  // Each of these would fail again, less clearly, on a game that failed the one before.
  const isSound = [
    () => trySpeed(subject),
    () => tryDrawnWords(subject, tryMashing(subject)),
    () => tryDeterminism(subject),
  ].every((trial) => attempt(examiner, trial));
  if (!isSound) return;
  const recorder: GoldenRecorder<Golden> = {
    record: () => recordGolden(Game, examiner.pulse),
    replay: (golden) => replayGolden(Game, golden),
  };
  attempt(examiner, () => tryGolden(Game, recorder, examiner));
  if (examiner.strict) attempt(examiner, () => tryArcadeFinish(subject));
}
