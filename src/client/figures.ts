import { type ArcadeGameClass, tickRateOf } from '../kinds/arcade/contract.ts';
import type { Best, RankBy } from './bests.ts';

/** A run's length, such as "1:05.20". */
export function timeText(Game: ArcadeGameClass, ticks: number): string {
  const hundredths = Math.floor((ticks * 100) / tickRateOf(Game));
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

export function numberText(value: number, language: string): string {
  return value.toLocaleString(language, { maximumFractionDigits: 2 });
}

/** A score, or a time in ticks. */
export function figureText(Game: ArcadeGameClass, rankBy: RankBy, figure: number, language: string): string {
  return rankBy === 'ticks' ? timeText(Game, figure) : numberText(figure, language);
}

/** The figure that a result is ranked by. */
export function rankedText(Game: ArcadeGameClass, rankBy: RankBy, result: Best, language: string): string {
  return figureText(Game, rankBy, result[rankBy], language);
}

/** The figure to lead with: a race that was not won has no time, only a score. */
export function leadingFigure(rankBy: RankBy, { won }: { won?: boolean }): RankBy {
  return won ? rankBy : 'score';
}

/** A day such as `2026-03-14`, or a moment, as a date in the player's language. */
export function dateText(when: string | number, language: string): string {
  // A day is the same everywhere, so the device's time zone must not move it.
  const timeZone = typeof when === 'string' ? 'UTC' : undefined;
  return new Date(when).toLocaleDateString(language, { dateStyle: 'medium', timeZone });
}
