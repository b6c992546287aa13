import { type OptionsSpec, optionsInScope } from '../../../engine/options.ts';
import { seatsProblem, type WorldGameClass } from '../../../kinds/world/contract.ts';
import { WorldRunner } from '../../../kinds/world/runner.ts';
import { findIgnored, keepsContract } from '../../check/contract.ts';
import { attempt } from '../../check/finding.ts';
import { type GoldenRecorder, tryGolden } from '../../check/golden-file.ts';
import { ignoredInClass } from '../../check/ignored-members.ts';
import type { CheckContext } from '../../check/job.ts';
import { isBoolean, isString, listOf, maybe, type Term } from '../../check/shapes.ts';
import { needTranslations, tryFinish } from '../../check/strict.ts';
import { classProblems } from '../realtime/contract.ts';
import { recordWorldGolden, replayWorldGolden, type WorldGolden } from './golden.ts';
import { tryMashing } from './mashing.ts';
import { setupFor, type WorldCheck } from './play.ts';
import { tryRollback } from './rollback.ts';
import { trySpeed } from './speed.ts';

const WORLD_CLASS: readonly Term[] = [
  ['seats', '[fewest, most], from 1 to 16', (seats) => !seatsProblem({ seats } as WorldGameClass)],
  [
    'options',
    "options for the whole room: a world has none with the scope 'player' or 'seat'",
    (options) =>
      (['player', 'seat'] as const).every(
        (scope) => Object.keys(optionsInScope(options as OptionsSpec, scope)).length === 0,
      ),
  ],
  ['teams', 'true or false', maybe(isBoolean)],
  ['together', 'true or false', maybe(isBoolean)],
  ['glides', "a list of the names of fields, such as ['ball']", maybe(listOf(isString))],
];

function tryDrawing(check: WorldCheck): void {
  // A plain string may be a name, or have been translated by the game itself.
  const words = [...tryMashing(check)].filter((text) => typeof text !== 'string');
  if (check.strict) needTranslations(check, words);
}

function tryDeclarations(check: WorldCheck, source: string): void {
  const { Game, remark } = check;
  const { game } = WorldRunner.start(Game, setupFor(Game.seats[0], 1));
  findIgnored(ignoredInClass('world', game, source), check);
  for (const field of Game.glides ?? []) {
    if (!(field in game)) remark(`"static glides" names "${field}", which is no field of the game.`);
  }
  const labelled = [...(Game.controls?.buttons ?? []), ...(game.stats?.(0) ?? [])];
  if (check.strict)
    tryFinish(
      Game,
      check,
      labelled.map(({ label }) => label),
    );
}

export function examineWorld(rules: unknown, source: string, context: CheckContext): void {
  if (!keepsContract(rules, classProblems(rules, WORLD_CLASS), context)) return;
  const Game = rules as WorldGameClass;
  const check = { ...context, Game };
  // Each of these would fail again, less clearly, on a game that failed the one before.
  const isSound = [tryDrawing, tryRollback, trySpeed, tryDeclarations].every((trial) =>
    attempt(context, () => trial(check, source)),
  );
  const recorder: GoldenRecorder<WorldGolden> = {
    record: () => recordWorldGolden(Game, context.pulse),
    replay: (golden) => replayWorldGolden(Game, golden),
  };
  if (isSound) attempt(context, () => tryGolden(Game, recorder, context));
}
