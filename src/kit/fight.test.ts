import { expect, it } from 'vitest';
import { Fight, fightOf } from './fight.ts';

const RULES = { trouble: 'FOG', points: 100 };
const TROUBLE = { from: 1, type: 'trouble' };

function start() {
  const game = { score: 0, events: [] as string[], outbox: [], playing: true, landings: 0 };
  const fighter = Object.assign(game, { landTrouble: () => game.landings++ });
  const fight = new Fight(RULES, 1);
  const pass = (ticks: number, each = () => {}) => {
    for (let tick = 0; tick < ticks; tick++) {
      each();
      fight.tick(fighter);
    }
  };
  return { game, fight, pass };
}

it('is only for a room that has not turned it off', () => {
  const opts = [{}, { seats: 1 }, { seats: 2, fights: false }, { seats: 2, fights: true }];
  expect(opts.map((each) => fightOf(RULES, 1, each) !== undefined)).toEqual([false, false, false, true]);
});

it('sounds a warning, and lands after four seconds of play', () => {
  const { game, fight, pass } = start();
  fight.receive({ from: 1, type: 'other' });
  fight.receive(TROUBLE);
  pass(120);
  game.playing = false;
  pass(500);
  expect(game).toMatchObject({ landings: 0, events: ['garbageIncoming', 'tick', 'tick', 'tick'] });
  game.playing = true;
  pass(1);
  expect([game.landings, fight.troubled]).toEqual([1, true]);
  pass(500);
  expect([game.landings, fight.troubled]).toEqual([1, false]);
});

it.each([
  [39, { sent: 0, blocked: 0, landed: 1 }],
  [40, { sent: 0, blocked: 1, landed: 0 }],
  [141, { sent: 1, blocked: 1, landed: 0 }],
])('answers %i points in a warning with %o', (points, tally) => {
  const { game, fight, pass } = start();
  fight.receive(TROUBLE);
  pass(10);
  game.score = points;
  pass(300);
  expect(fight.tally).toEqual(tally);
});

it('lands at most once in eight seconds, and has two left, under letters from 99 rivals', () => {
  const { game, fight, pass } = start();
  pass(80 * 30, () => {
    for (let from = 1; from < 100; from++) fight.receive({ ...TROUBLE, from });
  });
  expect([game.landings, fight.waiting]).toEqual([10, 2]);
});

it('sends at most once in six seconds, to one rival', () => {
  const { game, pass } = start();
  pass(60 * 30, () => {
    game.score += 1000;
  });
  expect(game.outbox).toEqual(Array(10).fill({ to: 'next', type: 'trouble' }));
});
