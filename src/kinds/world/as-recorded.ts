import { toByteArray } from 'base64-js';
import type { ArcadeGameClass } from '../arcade/contract.ts';
import type { Replay } from '../arcade/replay.ts';
import { looksOf, ShownWorld } from './as-arcade.ts';
import type { WorldGameClass } from './contract.ts';
import { logStart, readLog } from './input-log.ts';
import type { WorldReplay } from './replay.ts';
import { castOf } from './scene.ts';

function sum(scores: readonly number[]): number {
  return scores.reduce((total, score) => total + score, 0);
}

/** A world's replay as a solo run, whose score is that of all the seats together. */
export function playedAsRecorded(
  World: WorldGameClass,
  recorded: WorldReplay,
): { Game: ArcadeGameClass; replay: Replay } {
  const { inputs, out: _, kind: __, ticks, seats, ...header } = recorded;
  const log = toByteArray(inputs);
  const isScored = seats.every(({ score }) => score !== undefined);
  class Shown extends ShownWorld {
    private readonly cursor = logStart(World, seats.length);

    constructor() {
      super(World, recorded);
    }

    override update(): void {
      this.inputs = readLog(log, this.cursor, this.runner.tick);
      super.update();
      if (isScored) this.score = sum(this.runner.game.scores);
    }
  }
  const result = {
    score: sum(seats.map(({ score = 0 }) => score)),
    over: seats.some(({ ending }) => ending === 'over'),
    ticks,
  };
  const name = castOf(recorded).names.join(' · ');
  return {
    Game: Object.assign(Shown, looksOf(World)),
    replay: { ...header, seats: [{ name, masks: ticks > 0 ? [[0, ticks]] : [], result }] },
  };
}
