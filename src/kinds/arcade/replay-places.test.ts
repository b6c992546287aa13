import { expect, it } from 'vitest';
import { DOWN, LEFT } from '../../engine/buttons.ts';
import { Rng } from '../../engine/rng.ts';
import { Network } from '../fixtures/network.ts';
import { duel } from './fixtures/duel.ts';
import { wrongPlaces } from './replay-places.ts';

it.each(['score', 'survive', 'finish'])('agrees with the places that rooms give, for the goal %s', (goal) => {
  for (let seed = 0; seed < 10; seed++) {
    const rng = new Rng(seed);
    const network = new Network(duel(goal, { winAt: 20 }));
    const players = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => network.join(name));
    network.start();
    for (const player of players) player.hands = () => (rng.int(40) > 0 ? rng.pick([0, LEFT]) : DOWN);
    while (network.room.playing) network.step();
    const { seats } = network.room.outbox.finished[0].replay;
    expect(seats).toHaveLength(4);
    expect(wrongPlaces(goal, seats)).toEqual(new Map());
    const demoted = seats.map((seat) => ({ ...seat, place: seat.place + 1 }));
    expect([...wrongPlaces(goal, demoted)].sort()).toEqual(seats.map(({ place }, seat) => [seat, place]));
  }
});

it.each([
  [[1, 2, 3], []],
  [[2, 3, 1], []],
  [
    [2, 1, 3],
    [
      [0, 1],
      [1, 2],
    ],
  ],
  [[1, 1, 3], [[1, 2]]],
])('checks only the order of those who stayed, in places %j', (places, wrong) => {
  const seats = [9, 5, 20].map((score, seat) => ({
    result: { score, ticks: 60, over: true },
    place: places[seat],
    ending: seat === 2 ? 'forfeit' : 'over',
  }));
  expect([...wrongPlaces('score', seats)]).toEqual(wrong);
});
