import { distance } from 'coinop/kit';
import { expect, it } from 'vitest';
import { LEFT, RIGHT } from '../../index.ts';
import { testWorld } from '../fixtures/world.ts';
import { FREE } from './field.ts';
import Trails from './index.ts';

const COUNTDOWN = 180;
const [EAST, SOUTH, WEST] = [0, Math.PI / 2, Math.PI];

/** A round under way, with each rider put at `[x, y, heading]`, and no gaps or pick-ups unless asked. */
function round(places: number[][], opts = {}, teams?: number[]) {
  const world = testWorld(Trails, teams ?? places.length, { gaps: false, pickups: false, ...opts });
  world.play(COUNTDOWN - 1);
  for (const [seat, [x, y, heading]] of places.entries())
    Object.assign(world.game.riders[seat], { x, y, heading });
  return { ...world, alive: () => world.game.riders.map(({ alive }) => alive) };
}

const SIDE_BY_SIDE = [
  [10, 50, EAST],
  [10, 150, EAST],
];
/** The second reaches the first's trail after about 50 ticks. */
const CROSSING = [
  [40, 100, EAST],
  [50, 60, SOUTH],
];

it('lets riders aim but not move in the countdown, and says which is yours', () => {
  const { game, play, words } = testWorld(Trails, 2);
  const { x, y, heading } = game.riders[0];
  play(60, { mask: RIGHT });
  expect(game.riders[0]).toMatchObject({ x, y });
  expect(game.riders[0].heading).toBeGreaterThan(heading + 3);
  expect(words()).toEqual(expect.arrayContaining(['YOU', 'ROUND 1/5']));
});

it.each([2, 8, 9, 16])('gives each of %i riders a second before anything can be hit', (seats) => {
  const { game, play } = testWorld(Trails, seats, { speed: 'fast' });
  play(COUNTDOWN + 60);
  expect(game.riders.filter(({ alive }) => alive)).toHaveLength(seats);
});

it.each(['gentle', 'normal', 'fast'])(
  'at %s speed, a slowed rider meets its own trail only after a whole circle',
  (speed) => {
    const { game, play, alive } = round(
      [
        [100, 100, EAST],
        [10, 20, EAST],
      ],
      { speed },
    );
    game.riders[0].spells.slow = 999;
    play(90, { mask: LEFT });
    expect(alive()).toEqual([true, true]);
    play(20, { mask: LEFT });
    expect(alive()).toEqual([false, true]);
  },
);

it('lets nobody through a trail, at any angle, at the highest speed', () => {
  for (let heading = 0.3; heading < 2.9; heading += 0.037) {
    const { game, play, alive } = round(
      [
        [100, 90, heading],
        [10, 20, EAST],
      ],
      { speed: 'fast' },
    );
    for (let x = 0; x < 200; x += 1.4) game.field.mark({ x, y: 100 + heading }, 1);
    game.riders[0].spells.rush = 999;
    play(40);
    expect([alive()[0], game.riders[0].y < 100 + heading]).toEqual([false, true]);
  }
});

it('gives a point for each rival outlasted, and the round to the last', () => {
  const { game, play } = round([...CROSSING, [10, 150, WEST]]);
  expect(play(60)).toContain('!levelUp');
  expect([game.scores, game.rounds.winners]).toEqual([[2, 1, 0], [0]]);
  expect(game.stats(0).map(({ value }) => value)).toEqual([1, 1, 0, 0]);
});

it('draws a round that ends head on', () => {
  const { game, play, alive, words } = round([
    [80, 100, EAST],
    [120, 100, WEST],
  ]);
  play(40);
  expect([alive(), game.scores]).toEqual([
    [false, false],
    [0, 0],
  ]);
  expect(words()).toContain('DRAW');
});

it('gives nothing for a team-mate, and the round to the whole team', () => {
  const { game, play } = round([...CROSSING, [10, 150, WEST]], {}, [0, 1, 0]);
  play(60);
  expect([game.scores, game.rounds.winners]).toEqual([
    [1, 1, 0],
    [0, 2],
  ]);
});

it('announces no winner until the server has confirmed one', () => {
  const { play, words, copy } = round(CROSSING);
  const confirmed = copy();
  play(60);
  expect(words(confirmed)).not.toContain('wins the round');
  expect(words()).toContain('wins the round');
});

it('leaves gaps that can be ridden through, and draws them where they are', () => {
  const { game, play, alive } = round(
    [
      [10, 100, EAST],
      [85.5, 5, SOUTH],
    ],
    { gaps: true },
  );
  play(150);
  const [before, after] = game.riders[0].path.strokes(game.riders[0]);
  expect(alive()).toEqual([true, true]);
  expect([before.at(-2), after[0]]).toEqual([expect.closeTo(80, -0.5), expect.closeTo(91, -0.5)]);
});

it('draws a winding trail with few corners, all on the trail', () => {
  const { game, play } = round(SIDE_BY_SIDE);
  for (const mask of [RIGHT, 0, LEFT, LEFT, 0, RIGHT, 0]) play(20, { mask });
  const [points] = game.riders[0].path.strokes(game.riders[0]);
  expect(points.length / 2).toBeLessThan(30);
  for (let at = 2; at < points.length; at += 2) {
    expect(game.field.at((points[at - 2] + points[at]) / 2, (points[at - 1] + points[at + 1]) / 2)).toBe(0);
  }
});

it('takes a ghost through a trail, but not through a wall', () => {
  const { game, play, alive } = round([CROSSING[0], [50, 60, SOUTH]]);
  game.pickups.push({ x: 50, y: 70, kind: 'ghost' });
  play(100);
  expect([alive(), game.field.at(50, 120)]).toEqual([[true, true], FREE]);
  Object.assign(game.riders[1], { x: 5, heading: WEST });
  play(10);
  expect(alive()).toEqual([true, false]);
});

it.each([
  ['rush', [30, 45]],
  ['slow', [21, 30]],
] as const)('changes speeds for a %s', (kind, expected) => {
  const { game, play } = round(SIDE_BY_SIDE);
  game.pickups.push({ x: 10, y: 50, kind });
  play(1);
  const starts = game.riders.map(({ x, y }) => ({ x, y }));
  play(40);
  expect(game.riders.map((rider, seat) => Math.round(distance(rider, starts[seat])))).toEqual(expected);
});

it('wipes every trail for a nova', () => {
  const { game, play } = round(SIDE_BY_SIDE);
  game.pickups.push({ x: 60, y: 50, kind: 'wipe' });
  play(70);
  expect(game.field.at(30, 150)).toBe(FREE);
  expect(game.riders[1].path.strokes(game.riders[1])[0][0]).toBeGreaterThan(50);
});

it('closes the walls on riders who could circle for ever, and ends after the last round', () => {
  const { game, play } = round(
    [
      [100, 100, EAST],
      [50, 50, EAST],
    ],
    { rounds: 1 },
  );
  for (const rider of game.riders) rider.spells.ghost = 9999;
  expect(play(40 * 60, { mask: LEFT }, { mask: LEFT })).toContain('alarm');
  expect([game.over, game.scores]).toEqual([true, [1, 0]]);
});
