import { type ArcadeGameClass, tickRateOf } from '../../engine/arcade.ts';
import { type Best, isRace } from './bests.ts';
import type { Choice } from './choice.ts';

/** A run's length, such as "1:05.20". */
export function timeText(Game: ArcadeGameClass, ticks: number): string {
  const hundredths = Math.floor((ticks * 100) / tickRateOf(Game));
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

export function numberText(value: number, language: string): string {
  return value.toLocaleString(language, { maximumFractionDigits: 2 });
}

/** The figure that a result is ranked by. */
export function rankedText(Game: ArcadeGameClass, choice: Choice, result: Best, language: string): string {
  return isRace(Game, choice) ? timeText(Game, result.ticks) : numberText(result.score, language);
}
