// The effects that answer a hit.
import type { Effect, Text } from '../index.ts';
import type { Point } from './motion.ts';

/** An effect of sparks, which fly farther the more there are. */
export function burst({ x, y }: Point, color: string, count: number): Effect {
  return { type: 'burst', x, y, color, count, speed: 25 + count * 2 };
}

/** An effect of bits that are thrown up and fall again. */
export function debris({ x, y }: Point, color: string, count: number): Effect {
  return { type: 'burst', x, y, color, count, size: count > 8 ? 2 : 1, gravity: 90 };
}

/** An effect of points or words that float up from a place. */
export function floatingText({ x, y }: Point, text: Text | number, color: string, size: number = 6): Effect {
  return { type: 'text', x, y, text: typeof text === 'number' ? String(text) : text, size, color };
}

/** The effects of a big explosion, which shakes the screen. */
export function explosion({ x, y }: Point, color: string): Effect[] {
  return [
    burst({ x, y }, color, 30),
    { type: 'ring', x, y, radius: 26, color },
    { type: 'shake', strength: 4 },
  ];
}
