import type { ArenaOptions } from '../../../src/games/pumpkins/arena/coven.ts';
import Arena from '../../../src/games/pumpkins/arena/index.ts';

/** How many different matches there are recordings of. */
export const SEEDS = 4;

/** `arena` as every design plays it here: on a seed that has a recording, and for long enough to outlast a trial. */
class RecordedArena extends Arena {
  constructor(seed: number, mapText: string, opts: ArenaOptions) {
    super(seed % SEEDS, mapText, { ...opts, rounds: 9 });
  }
}

export default Object.defineProperty(RecordedArena, 'id', { value: 'recorded' });
