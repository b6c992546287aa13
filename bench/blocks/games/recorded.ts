import type { Options } from '../../../src/engine/options.ts';
import Blocks from '../../../src/games/blocks/index.ts';

/** How many different matches there are recordings of. */
export const SEEDS = 4;

/**
 * Blocks as every design plays it here. A recording only fits if nothing else touches its board, so garbage and
 * items are sent as ever, and then have no effect.
 */
class RecordedBlocks extends Blocks {
  constructor(seed: number, mapText: string, opts: Options) {
    super(seed % SEEDS, mapText, { ...opts, swapWeight: 0, risingAfter: 30 });
  }

  override receive(): void {}
}

export default Object.defineProperty(RecordedBlocks, 'id', { value: 'recorded' });
