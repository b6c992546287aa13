// Holds a running game to its contract: its state, what it gives out on each tick, and its results.

import type { ArcadeGame } from '../../../kinds/arcade/contract.ts';
import { isSwap, type Runner } from '../../../kinds/arcade/runner.ts';
import { Found } from '../../check/finding.ts';
import { breaches, isString, isText, maybe, oneOf, shaped, type Term } from '../../check/shapes.ts';
import { insist, outputProblems, PROGRESS, STATS } from '../realtime/conduct.ts';

export const STATE: readonly Term[] = [
  [
    'score',
    'a whole number, from the constructor on: round it, or count in smaller units',
    Number.isSafeInteger,
  ],
  ...PROGRESS,
];

const LETTER: readonly Term[] = [
  ['to', "'target', 'aim', 'next' or 'rivals'", oneOf('target', 'aim', 'next', 'rivals')],
  ['type', 'a string', isString],
  ['flash', '{ text, color }', maybe(shaped({ text: isText, color: isString }))],
];

/** A game that names no kind is taken for an arcade game. */
export function holdKind(game: ArcadeGame): void {
  if (game.score !== undefined || !('scores' in game)) return;
  throw new Found(
    'contract',
    'It has "scores" and no "score", as a world does, but it is an arcade game.',
    'Add static kind = \'world\', or give it one "score".',
  );
}

/** Throws a finding when a tick has left a game, or given out anything, against its contract. */
export function holdTick({ game, tick, events, effects, sent }: Runner): void {
  const problems = breaches(game, STATE);
  problems.push(...outputProblems(events, effects));
  for (const letter of sent) {
    problems.push(...breaches(letter, LETTER, 'letter.'));
    if (game.receive || letter.flash || isSwap(game, letter.type)) continue;
    const message = `A letter of the type "${letter.type}" has no reader.`;
    problems.push({ message, fix: 'Add a method that reads letters: receive(letter) { … }.' });
  }
  if (problems.length > 0) insist(problems, `after ${tick} ticks`);
}

/** Asks for everything that the results screen does. */
export function holdResults(game: ArcadeGame): void {
  insist(breaches({ [STATS[0]]: game.stats?.() }, [STATS]), 'in the results');
  insist(
    breaches({ 'chartFigures()': game.chartFigures?.() }, [['chartFigures()', STATS[1], STATS[2]]]),
    'in the results',
  );
  game.shareText?.();
  game.remember?.();
}
