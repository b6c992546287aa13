// What a game remembers of a player from one run to the next, such as how far its tutorial has gone.

import type { Json } from '../engine/json.ts';
import type { Options } from '../engine/options.ts';
import type { ArcadeGame } from '../kinds/arcade/contract.ts';
import { saved } from './storage.ts';

/** The options that hand a game its memory back. */
export function recall(gameId: string): Options {
  const memory = saved.read(`memory:${gameId}`);
  return memory === undefined ? {} : { memory: memory as Json };
}

export function keepMemory(gameId: string, game: ArcadeGame): void {
  try {
    if (game.remember) saved.write(`memory:${gameId}`, game.remember());
  } catch (error) {
    // A memory is a convenience, and not worth the player's result.
    console.error(`The game "${gameId}" failed to remember.`, error);
  }
}
