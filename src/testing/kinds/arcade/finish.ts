// What `--strict` asks of an arcade game.
import type { Text } from '../../../engine/text.ts';
import { Runner } from '../../../kinds/arcade/runner.ts';
import { needTranslations, tryFinish } from '../../check/strict.ts';
import { type ArcadeCheck, botInput, play, ticksIn } from './play.ts';

const SEED = 7;
const BOT_LEVELS = [1, 5];
const MINUTES_TO_SCORE = 3;

export function tryDrawnWords(check: ArcadeCheck, words: ReadonlySet<Text>): void {
  // A plain string may have been translated by the game itself, from `view.language`.
  if (check.strict)
    needTranslations(
      check,
      [...words].filter((text) => typeof text !== 'string'),
    );
}

export function tryArcadeFinish(check: ArcadeCheck): void {
  const { Game } = check;
  const { game } = new Runner(Game, { seed: SEED });
  tryFinish(Game, check, [
    ...(Game.controls?.buttons ?? []).map(({ label }) => label),
    ...[...(Game.modes ?? []), ...(Game.practiceModes ?? [])].map(({ title }) => title),
    ...(game.stats?.() ?? []).map(({ label }) => label),
  ]);
  const hasScored = (runner: Runner): boolean => runner.game.score > game.score;
  const ticks = ticksIn(check, MINUTES_TO_SCORE * 60);
  for (const level of BOT_LEVELS) {
    const inputs = botInput(check, level);
    if (!inputs || hasScored(play(check, { setup: { seed: SEED }, inputs, ticks, until: hasScored })))
      continue;
    const message = `The bot of level ${level} did not score in ${MINUTES_TO_SCORE} minutes, with seed ${SEED}.`;
    check.find({ kind: 'strict', message, fix: 'Make it play well enough to be worth watching.' });
  }
}
