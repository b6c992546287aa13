import { distance, lengthOf } from 'coinop/kit';
import { expect, it } from 'vitest';
import { A, DOWN, RIGHT, Rng, UP } from '../../index.ts';
import { playWorld } from '../../testing/kinds/world/play-world.ts';
import { testWorld } from '../fixtures/world.ts';
import Puck from './index.ts';
import { MALLET_SPEED } from './mallet.ts';
import { PUCK_RADIUS } from './physics.ts';
import { along, beyond, CENTRE, pointBy } from './rink.ts';

const LINEUPS = [2, 3, 4, [0, 1, 0, 1], [0, 1, 1, 1], [2, 0, 2, 1]].map((seats) => ({ seats }));

function match(seats: number | number[] = 2, opts = {}) {
  const world = testWorld(Puck, seats, opts);
  const { game, play } = world;
  while (game.heldTicks < 0) play(1);
  /** Slides the puck into a zone's goal from behind its keeper, last touched by a seat. */
  function goal(zone: number, by?: number) {
    while (!game.rounds.playing) play(1);
    const wall = game.rink.goals[zone];
    Object.assign(game.puck, pointBy(wall, 0, -1), { vx: 3 * wall.outX, vy: 3 * wall.outY });
    if (by !== undefined) game.mallets[by].touchedAt = 0;
    return play(3);
  }
  return { ...world, goal };
}

it('follows a pointer at a bounded speed, and no further than its own zone', () => {
  const { game, play } = match();
  const [mallet] = game.mallets;
  play(1, { axes: [60, 90] });
  expect(distance(mallet, mallet.home)).toBeCloseTo(MALLET_SPEED);
  play(30, { axes: [60, 90] });
  expect(distance(mallet, { x: 60, y: 90 })).toBeCloseTo(0);
  play(60, { axes: [32_767, 90] });
  expect(mallet.x).toBeCloseTo(CENTRE.x - 8);
});

it('obeys whichever of the keys and the pointer was used last', () => {
  const { game, play } = match();
  const [mallet] = game.mallets;
  play(30, { axes: [40, 100] });
  play(20, { axes: [40, 100], mask: DOWN });
  play(30, { axes: [40, 100] });
  expect([mallet.y > 140, mallet.vy]).toEqual([true, 0]);
  play(30, { axes: [41, 100] });
  expect(mallet.y).toBeCloseTo(100);
});

it('lets keys alone score, and lunges harder than they push', () => {
  const speeds = [RIGHT, A].map((mask) => {
    const { game, play } = match();
    Object.assign(game.puck, { x: 70, y: CENTRE.y });
    play(12, { mask }, { mask: UP });
    const speed = game.puck.vx;
    play(60, {}, { mask: UP });
    expect(game.scores).toEqual([1, 0]);
    return speed;
  });
  expect(speeds[1]).toBeGreaterThan(speeds[0]);
});

it('never lets the fastest puck through a mallet that rushes at it', () => {
  for (let x = 100; x < 112; x += 0.5) {
    const { game, play } = match(2, { speed: 'fast' });
    Object.assign(game.puck, { x, y: CENTRE.y, vx: -game.topSpeed });
    play(10, { axes: [120, CENTRE.y] });
    expect([game.puck.vx > 0, game.puck.x > game.mallets[0].x]).toEqual([true, true]);
  }
});

it.each(LINEUPS)('keeps the puck in the rink while the seats $seats ram it into the walls', ({ seats }) => {
  const { game, play } = match(seats, { speed: 'fast', goals: 15 });
  const { puck, rink } = game;
  const rng = new Rng(5);
  let [deepest, fastest] = [-Infinity, 0];
  for (let tick = 0; tick < 6000 && !game.over; tick++) {
    play(
      1,
      ...game.mallets.map(() => ({
        axes: [puck.x + rng.between(-9, 9), puck.y + rng.between(-9, 9)] as const,
      })),
    );
    const walls = rink.walls.filter((wall) => Math.abs(along(wall, puck)) >= wall.mouth);
    deepest = Math.max(deepest, ...walls.map((wall) => beyond(wall, puck)));
    fastest = Math.max(fastest, lengthOf(puck.vx, puck.vy));
  }
  expect(deepest).toBeCloseTo(-PUCK_RADIUS, 0);
  expect(fastest).toBeLessThanOrEqual(game.topSpeed);
});

it.each(LINEUPS)('lets bots in the seats $seats score', ({ seats }) => {
  const trial = typeof seats === 'number' ? { seats } : { seats: seats.length, opts: { teams: seats } };
  const { scores, over } = playWorld(Puck, trial);
  expect([over, Math.max(...scores) > 0]).toEqual([true, true]);
});

it.each([
  { seats: 2, zone: 0, by: 1, scores: [0, 1] },
  { seats: 2, zone: 0, by: 0, scores: [0, 1] },
  { seats: 4, zone: 0, by: 2, scores: [0, 1, 2, 1] },
  { seats: 3, zone: 1, by: 1, scores: [1, 0, 1] },
  { seats: [0, 1, 0, 1], zone: 0, by: 3, scores: [0, 0, 0, 1] },
])('scores $scores for a goal in zone $zone by seat $by', ({ seats, zone, by, scores }) => {
  const { game, goal, play } = match(seats);
  expect(goal(zone, by)).toContain('!bonus');
  play(150);
  expect([game.scores, game.rink.zoneAt(game.puck)]).toEqual([scores, zone]);
});

it('announces no goal until the server has confirmed it', () => {
  const { goal, words, copy } = match();
  const confirmed = copy();
  goal(0, 1);
  expect(words(confirmed)).not.toContain('scores!');
  expect(words()).toContain('scores!');
});

it("ends when a team's goals add up to the target", () => {
  const { game, goal, play } = match([0, 1, 0, 1], { goals: 2 });
  goal(1, 0);
  goal(1, 2);
  play(120);
  expect([game.over, game.rounds.winners]).toEqual([true, [0, 2]]);
});

it.each([
  [true, 360],
  [false, 120],
])('hands on a puck that nobody plays (present: %s) after %i ticks', (present, ticks) => {
  const { game, play } = match();
  const { holder } = game;
  expect(play(ticks - 1, { present }, { present })).not.toContain('deny');
  expect(play(1, { present }, { present })).toContain('deny');
  expect(game.rink.zoneAt(game.puck)).toBe(1 - holder);
});

it("sends an absent player's mallet back to its goal", () => {
  const { game, play } = match();
  play(30, { axes: [100, 80] });
  play(90, { present: false });
  expect(distance(game.mallets[0], game.mallets[0].home)).toBeCloseTo(0);
});

it('gives the match to the leader when time is up', () => {
  const { game, goal, play } = match(2, { minutes: 1 });
  goal(0, 1);
  play(66 * 60);
  expect([game.over, game.rounds.winners]).toEqual([true, [1]]);
});

it('plays a tie on, between growing goals, until the next goal', () => {
  const { game, goal, play } = match(2, { minutes: 1 });
  const { mouth } = game.rink.goals[0];
  expect(play(70 * 60)).toContain('!alarm');
  expect([game.over, game.rink.goals[0].mouth > mouth]).toEqual([false, true]);
  goal(1, 0);
  play(120);
  expect([game.over, game.rounds.winners]).toEqual([true, [0]]);
});
