import { expect, it } from 'vitest';
import { Rng } from '../../../engine/rng.ts';
import { everyPrompt, toy } from '../../../kinds/table/fixtures/toy.ts';
import { Table } from '../../../kinds/table/table.ts';
import { testSeats, testSeed } from './harness.ts';
import { tablePlayer } from './player.ts';

it.each([1, 2, 3, 4, 5])('goes on from whatever a lost connection left half answered: seed %i', (seed) => {
  const table = new Table(toy(everyPrompt), { seed: testSeed(seed), seats: testSeats(2) });
  const random = new Rng(seed);
  const connect = (seat) => {
    const mirror = {
      get view() {
        return table.view(seat);
      },
      send: (command) => expect(table.command(seat, command)).toMatchObject({ ok: true }),
    };
    return tablePlayer.play(mirror, { choose: () => undefined });
  };
  const frames = [connect(0), connect(1)];
  for (let frame = 0; frame < 2000 && !table.places; frame++) {
    const seat = frame % 2;
    if (random.chance(0.2)) frames[seat] = connect(seat);
    frames[seat]();
  }
  expect(table.places).toBeDefined();
});
