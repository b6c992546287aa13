// A maker may drive a built-in class from a loop of their own, with nothing of the kit in between.
import { expect, it } from 'vitest';
import type { ArcadeGameClass } from '../engine/arcade.ts';
import { toFrame } from '../engine/input.ts';
import { Runner } from '../engine/runner.ts';
import { hashState } from '../engine/state.ts';
import { randomPlayer } from '../testing/random-player.ts';

const SEED = 1234;
const TICKS = 300;
const MODULES = import.meta.glob<ArcadeGameClass>(['./*/index.ts', '!./skirmish/*'], {
  import: 'default',
  eager: true,
});

it.each(Object.values(MODULES).map((Game) => [Game.id, Game] as const))(
  '%s needs no options, tells only of the latest tick, and stands still once it is over',
  (_, Game) => {
    const game = new Game(SEED, '', {});
    const runner = new Runner(Game, { seed: SEED });
    const player = randomPlayer(Game, SEED);
    // A sound made by the constructor belongs to no tick.
    runner.game.events.length = 0;
    const told = { alone: [] as string[], byRunner: [] as string[] };
    while (runner.tick < TICKS && !game.over) {
      const frame = toFrame(player());
      game.update(frame.mask, frame.axes);
      runner.step(frame);
      told.alone.push(`${game.score} ${game.events}`);
      told.byRunner.push(`${runner.game.score} ${runner.events}`);
    }
    expect(told.alone).toEqual(told.byRunner);

    game.over = true;
    const last = hashState(game);
    game.update(toFrame(player()).mask);
    expect([hashState(game), game.events]).toEqual([last, []]);
  },
);
