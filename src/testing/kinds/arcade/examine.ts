import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { Runner } from '../../../kinds/arcade/runner.ts';
import { findIgnored, keepsContract } from '../../check/contract.ts';
import { attempt } from '../../check/finding.ts';
import { type GoldenRecorder, tryGolden } from '../../check/golden-file.ts';
import { ignoredInClass } from '../../check/ignored-members.ts';
import type { CheckContext } from '../../check/job.ts';
import { classProblems } from '../realtime/contract.ts';
import { tryDeterminism } from './determinism.ts';
import { remarksOnEnding } from './ending.ts';
import { tryArcadeFinish, tryDrawnWords } from './finish.ts';
import { type Golden, recordGolden, replayGolden } from './golden.ts';
import { tryMashing } from './mashing.ts';
import { trySpeed } from './speed.ts';

export function examineArcade(rules: unknown, source: string, context: CheckContext): void {
  if (!keepsContract(rules, classProblems(rules), context)) return;
  const Game = rules as ArcadeGameClass;
  const check = { ...context, Game };
  for (const remark of remarksOnEnding(source)) context.remark(remark);
  // Each of these would fail again, less clearly, on a game that failed the one before.
  const isSound = [
    () => trySpeed(check),
    () => findIgnored(ignoredInClass('arcade', new Runner(Game).game, source), context),
    () => tryDrawnWords(check, tryMashing(check)),
    () => tryDeterminism(check),
  ].every((trial) => attempt(context, trial));
  if (!isSound) return;
  const recorder: GoldenRecorder<Golden> = {
    record: () => recordGolden(Game, context.pulse),
    replay: (golden) => replayGolden(Game, golden),
  };
  attempt(context, () => tryGolden(Game, recorder, context));
  if (context.strict) attempt(context, () => tryArcadeFinish(check));
}
