import type { Choice, TableGame } from '../../../kinds/table/contract.ts';
import { tableGameProblems } from '../../../kinds/table/info.ts';
import { EVERY_GAME, findIgnored, keepsContract } from '../../check/contract.ts';
import { attempt, type FindingKind, Found, stackOf } from '../../check/finding.ts';
import { type GoldenRecorder, tryGolden } from '../../check/golden-file.ts';
import { ignoredInTable } from '../../check/ignored-members.ts';
import type { CheckContext } from '../../check/job.ts';
import { breaches, type Problem } from '../../check/shapes.ts';
import { tryFinish } from '../../check/strict.ts';
import { checkTable } from './check.ts';
import { recordTableGolden, replayTableGolden, type TableGolden } from './golden.ts';
import { watchForSlips } from './slips.ts';

const TABLE_MATCHES = 24;
/** One match in this many is also replayed and searched for leaks, which costs several times as much. */
const MATCHES_PER_LEAK_TRIAL = 3;

function problemsOf(game: TableGame): Problem[] {
  const fix = 'Wrap the game in tableGame({ … }), and an editor shows its shape.';
  const problems = tableGameProblems(game).map((message) => ({ message, fix }));
  return problems.length > 0 ? problems : breaches(game, EVERY_GAME);
}

function tryTableFinish(game: TableGame, context: CheckContext): void {
  const parts = [game.zones, game.sharedZones, game.counters].flatMap((each) => Object.values(each ?? {}));
  tryFinish(
    game,
    context,
    parts.map(({ label }) => label),
  );
}

/** The watchdog then limits each of a bot's choices. A whole match of them may rightly take longer. */
function pulsing(game: TableGame, context: CheckContext): TableGame {
  if (!game.bot) return game;
  return {
    ...game,
    bot(view, random, level): Choice {
      context.pulse();
      return game.bot?.(view, random, level);
    },
  };
}

export function examineTable(rules: unknown, _source: string, context: CheckContext): void {
  const game = rules as TableGame;
  findIgnored(ignoredInTable(game), context);
  if (!keepsContract(game, problemsOf(game), context)) return;
  const found = new Set<FindingKind>();
  const watched = watchForSlips(pulsing(game, context));
  for (let seed = 1; seed <= TABLE_MATCHES * context.effort && !found.has('endless'); seed++) {
    context.pulse();
    const leakMatches = seed % MATCHES_PER_LEAK_TRIAL === 1 ? 1 : 0;
    for (const { kind, message, error } of checkTable(watched, { seed, matches: 1, leakMatches })) {
      const fix = `See it again in a test, with checkTable(game, { seed: ${seed}, matches: 1, leakMatches: ${leakMatches} }).`;
      const finding = error instanceof Found ? error.finding : { kind, message, fix, stack: stackOf(error) };
      if (!found.has(finding.kind)) context.find(finding);
      found.add(finding.kind);
    }
  }
  if (found.size > 0) return;
  const recorder: GoldenRecorder<TableGolden> = {
    record: () => recordTableGolden(game),
    replay: (golden) => replayTableGolden(game, golden),
  };
  attempt(context, () => tryGolden(game, recorder, context));
  if (context.strict) attempt(context, () => tryTableFinish(game, context));
}
