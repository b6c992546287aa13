import { expect, it } from 'vitest';
import Blocks from '../../games/blocks/index.ts';
import Puck from '../../games/puck/index.ts';
import Snake from '../../games/snake/index.ts';
import { liveStanding } from '../arcade/match/places.ts';
import { worldStanding } from '../world/results.ts';
import { WorldRunner } from '../world/runner.ts';
import { realtimeSettings } from './settings.ts';

const seat = (score: number, more = {}) => ({ score, tick: 5, won: false, ...more });

it.each([
  ['score', [seat(50), seat(90), seat(60), seat(10)], { place: 3, lead: -10 }],
  ['score', [seat(90), seat(50), seat(60, { ending: 'over' })], { place: 1, lead: 30 }],
  ['score', [seat(0), seat(0)], { place: 1, lead: 0 }],
  ['score', [seat(5), seat(90, { ending: 'forfeit' })], { place: 1 }],
  ['score', [seat(5, { team: 0 }), seat(9, { team: 1 }), seat(7, { team: 0 })], { place: 1, lead: 3 }],
  ['survive', [seat(5), seat(90, { ending: 'over', tick: 9 }), seat(8, { tick: 1 })], { place: 2, lead: -3 }],
  ['finish', [seat(50), seat(9, { won: true, ending: 'over' })], { place: 2 }],
] as const)('stands the first seat of a match for %s: %#', (goal, seats, standing) => {
  expect(liveStanding(goal, seats, 0)).toEqual(standing);
});

it('stands a seat of a world by its score', () => {
  const setup = { seed: 1, mapText: '', opts: {}, seats: [{ name: 'a' }, { name: 'b' }] };
  const runner = WorldRunner.start(Puck, setup);
  Object.assign(runner.game.scores, [1, 3]);
  expect([0, 1].map((own) => worldStanding(runner, setup, [], own))).toEqual([
    { place: 2, lead: -2 },
    { place: 1, lead: 2 },
  ]);
});

it('gives a race three minutes, and a survival game or a world ten, unless the game says', () => {
  const games = [Snake, Blocks, Puck, { matchMinutes: 5 }];
  expect(games.map((Game) => realtimeSettings(Game).minutes.default)).toEqual([3, 10, 10, 5]);
});
