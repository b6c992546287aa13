// What every built-in world must do, beyond `coinop check`. For one game: npx vitest run src/games/worlds.test.ts -t puck
import { describe, expect, it } from 'vitest';
import { tickRateOf } from '../kinds/arcade/contract.ts';
import { isWorldGame } from '../kinds/world/contract.ts';
import { WorldRunner } from '../kinds/world/runner.ts';
import { neutralInput } from '../kinds/world/seat-input.ts';
import { randomPlayers, setupFor } from '../testing/kinds/world/play.ts';
import { playWorld } from '../testing/kinds/world/play-world.ts';
import { ladderOf } from './fixtures/ladder.ts';

const MOST_MINUTES = 8;
const MATCHES = 10;
const MODULES = import.meta.glob(['./**/index.ts', '!./index.ts', '!**/levels/*'], {
  import: 'default',
  eager: true,
});
const WORLDS = Object.values(MODULES).filter(isWorldGame);

describe.each(WORLDS.map((Game) => [Game.id, Game] as const))('%s', (_, Game) => {
  const [fewest, most] = Game.seats;
  const ticks = MOST_MINUTES * 60 * tickRateOf(Game);

  it.each([
    [fewest, 5],
    [most, 1],
  ])('ends by itself with %i bots of level %i', (seats, level) => {
    expect(playWorld(Game, { seats, level, ticks }).over).toBe(true);
  });

  it.each([true, false])('ends when nothing is pressed (present: %s), and then stands still', (present) => {
    const setup = setupFor(most, 1);
    const runner = WorldRunner.start(Game, setup);
    const idle = setup.seats.map(() => neutralInput(Game, present));
    while (!runner.game.over && runner.tick < ticks) runner.step(idle);
    expect(runner.game.over).toBe(true);

    const last = runner.hash();
    const { events } = runner.step(randomPlayers(runner, setup)());
    expect([runner.hash(), events]).toEqual([last, []]);
  });

  // Allies do not take points from each other, so neighbouring levels lie too close to tell apart.
  const step = Game.together ? 2 : 1;
  it.each(Game.together ? [1, 3] : [1, 2, 3, 4])('has a bot that outscores level %i', (level) => {
    const [lower, higher] = ladderOf(Game, [level, level + step], Game.together ? 3 : MATCHES);
    expect(higher).toBeGreaterThan(lower);
  });
});
