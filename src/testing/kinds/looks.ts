// When a trial draws a game, and how.
import type { View } from '../../engine/drawing.ts';
import { LANGUAGES } from '../../engine/text.ts';

/** A prime, so that looks do not keep step with a game's own rhythms. */
const TICKS_BETWEEN_LOOKS = 37;

export function isLook({ tick, game }: { tick: number; game: { over: boolean } }): boolean {
  return tick % TICKS_BETWEEN_LOOKS === 0 || game.over;
}

/** Goes through every way of watching a game, as the ticks pass. */
export function viewAt(tick: number): Partial<View> {
  const language = LANGUAGES[tick % LANGUAGES.length];
  return { language, portrait: tick % 2 === 1, reducedMotion: tick % 7 === 1, blend: (tick % 11) / 10 };
}
