import { describe, expect, it } from 'vitest';
import { A, DOWN, LEFT, RIGHT, UP } from '../../../index.ts';
import { lobbyOf } from '../../fixtures/lobby.ts';
import { COUNTDOWN_MS } from '../../realtime/match-clock.ts';
import { Chart } from '../chart.ts';
import { duel } from '../fixtures/duel.ts';
import { checkArcadeReplay } from '../replay-check.ts';
import { Runner } from '../runner.ts';
import { arcadeVerdicts } from '../verdicts.ts';
import { historyOf } from './history.ts';
import { Match } from './match.ts';
import { newPlaces } from './places.ts';

const AIMED = 64;
const GIFT = 128;

/** The duel, with a letter to the aim and a friendly one to the target. */
function aiming(health = 12) {
  return class extends duel('survive', { health }) {
    static controls = { targets: true, aims: true };
    static teams = true;
    static options = { edge: { type: 'number', scope: 'seat', label: 'Edge', default: 0, min: 0, max: 3 } };
    aimRules = { news: true, followsTarget: true };
    news = [];
    get dangerLevel() {
      return -this.health;
    }
    update(mask) {
      super.update(mask);
      if (mask & AIMED) this.outbox.push({ to: 'aim', type: 'hit' });
      if (mask & GIFT) this.outbox.push({ to: 'target', type: 'hit', friendly: true });
    }
    receive(letter) {
      if (letter.type === 'hit') super.receive(letter);
      else this.news.push([letter.type, letter.data]);
    }
  };
}

function rig(teams, Game = aiming()) {
  const setup = {
    seed: 1,
    mapText: '',
    opts: {},
    maxTicks: 36_000,
    seats: teams.map((team) => ({ team, opts: {} })),
  };
  const match = new Match(Game, setup).begin(-COUNTDOWN_MS);
  const journal = [];
  const targets = teams.map(() => -1);
  let now = -COUNTDOWN_MS;
  /** One beat, in which a seat may tap a button. */
  const beat = (presser = -1, mask = 0) => {
    now += 100;
    for (const { number, epoch, accepted: from } of now > 0 ? match.seats : []) {
      const target = targets[number];
      const inputs = [
        { mask: number === presser ? mask : 0, ticks: 1, target },
        { mask: 0, ticks: 5, target },
      ];
      match.receive(number, { epoch, from, inputs }, now);
    }
    match.advance(now);
    journal.push(...match.takeUpdates());
  };
  const wait = (seconds) => {
    for (let count = 0; count < seconds * 10; count++) beat();
  };
  /** Taps some times, and gives the seats that each tap's letters were sent to. */
  const tap = (seat, mask, times = 1) => {
    const hits = () =>
      match.mail.bySeat().map((mail) => mail.filter(({ letter }) => letter?.type === 'hit').length);
    return Array.from({ length: times }).flatMap(() => {
      const before = hits();
      beat(seat, mask);
      return hits().flatMap((count, other) => (count > before[other] ? other : []));
    });
  };
  wait(COUNTDOWN_MS / 1000);
  return {
    match,
    setup,
    Game,
    journal,
    targets,
    wait,
    tap,
    news: (seat) => match.seats[seat].runner.game.news,
  };
}

const ALONE = Array(4).fill(undefined);

describe('an aim', () => {
  it('is even at first, and passes over those who are out', () => {
    const { tap } = rig(ALONE);
    expect(tap(1, AIMED, 4)).toEqual([2, 3, 0, 2]);
    tap(3, DOWN);
    expect(tap(1, AIMED, 3)).toEqual([0, 2, 0]);
  });

  it('at random finds every rival, out of turn', () => {
    const { match, tap } = rig(ALONE, aiming(99));
    match.mail.aim(0, 'random');
    const hit = tap(0, AIMED, 30);
    expect(new Set(hit)).toEqual(new Set([1, 2, 3]));
    expect(hit.some((seat, index) => seat === hit[index + 1])).toBe(true);
  });

  it('pays back whoever hit last', () => {
    const { match, targets, tap } = rig(ALONE);
    match.mail.aim(0, 'payback');
    targets.fill(0, 1);
    tap(3, UP);
    expect(tap(0, AIMED, 2)).toEqual([3, 3]);
    tap(2, UP);
    expect(tap(0, AIMED, 2)).toEqual([2, 2]);
  });

  it('for knock-outs finds whoever is in most danger', () => {
    const { match, targets, tap, wait } = rig(ALONE);
    match.mail.aim(0, 'knockouts');
    targets[1] = 3;
    tap(1, UP);
    wait(2);
    expect(tap(0, AIMED, 3)).toEqual([3, 3, 3]);
  });

  it('keeps to a chosen board, and goes in turn while there is none', () => {
    const { match, targets, tap } = rig(ALONE);
    match.mail.aim(0, 'chosen');
    expect(new Set(tap(0, AIMED, 3)).size).toBe(3);
    targets[0] = 2;
    expect(tap(0, AIMED, 3)).toEqual([2, 2, 2]);
  });

  it('is refused in a game that has none', () => {
    expect(() => rig(ALONE, duel()).match.mail.aim(0, 'random')).toThrow('no aims');
  });

  it('is counted for the seat that it is on', () => {
    const { match, targets, wait, news } = rig(ALONE);
    targets.fill(0, 1);
    for (const seat of [1, 2, 3]) match.mail.aim(seat, 'chosen');
    wait(1);
    expect(news(0).at(-1)).toEqual(['attackers', 3]);
    expect(news(2).at(-1)).toEqual(['attackers', 0]);
  });
});

describe('a knock-out', () => {
  it('goes to the last to hit, with the worth of those that its victim had, and outlasts a restart', () => {
    const { match, setup, Game, journal, targets, tap, wait, news } = rig(ALONE, aiming(2));
    targets.splice(0, 4, 2, 3, 3, -1);
    match.mail.aim(0, 'payback');
    tap(1, UP);
    tap(2, UP);
    wait(1);
    tap(0, UP, 2);
    wait(1);
    expect(match.seats.map(({ by }) => by)).toEqual([undefined, undefined, 0, 2]);
    expect(news(0)).toContainEqual(['knockout', 2]);

    const revived = new Match(Game, setup);
    for (const update of journal) revived.recall(update);
    expect(historyOf(revived).history.slice(1)).toEqual(historyOf(match).history.slice(1));
  });

  it("is nobody's when the last hit was long ago", () => {
    const { match, tap, wait } = rig(ALONE);
    tap(0, RIGHT);
    wait(19);
    tap(1, DOWN);
    wait(2);
    tap(2, DOWN);
    expect(match.seats.slice(1, 3).map(({ by }) => by)).toEqual([0, undefined]);
  });
});

describe('teams', () => {
  it('get only friendly letters from their own', () => {
    const { targets, tap } = rig([0, 1, 0, 1]);
    targets[0] = 2;
    expect([A, AIMED, UP, RIGHT].flatMap((mask) => tap(0, mask, 2))).not.toContain(2);
    expect(tap(0, UP)).toHaveLength(1);
    expect(tap(0, GIFT)).toEqual([2]);
  });

  it('win together once the others are out, even members who were out first', () => {
    const { match, tap, wait } = rig([0, 1, 0, 1, 0]);
    for (const seat of [0, 1]) tap(seat, DOWN);
    wait(1);
    expect(match.seats.some(({ place }) => place)).toBe(false);
    tap(3, DOWN);
    wait(1);
    expect(match.seats.map(({ place, ending }) => `${place} ${ending}`)).toEqual([
      '1 over',
      '2 over',
      '1 survived',
      '2 over',
      '1 survived',
    ]);
  });

  const seat = (team, tick, score, more) => ({ team, tick, score, won: false, ending: 'over', ...more });
  it.each([
    ['score', [seat(0, 9, 5), seat(0, 9, 5), seat(1, 9, 8), seat(1, 9, 1)], [1, 1, 2, 2]],
    [
      'finish',
      [
        seat(0, 9, 0, { won: true }),
        seat(0, 9, 9, { won: true }),
        seat(1, 8, 0, { won: true }),
        seat(1, 20, 0),
      ],
      [2, 2, 1, 1],
    ],
    [
      'survive',
      [seat(0, 1, 0, { ending: 'forfeit' }), seat(0, 9, 0), seat(1, 8, 0), seat(1, 8, 0)],
      [3, 1, 2, 2],
    ],
  ])('are placed by %s', (goal, seats, places) => {
    const given = newPlaces(goal, seats);
    expect(seats.map((_, number) => given.get(number))).toEqual(places);
  });
});

describe('in a room', () => {
  it("only the host sets a seat's options, within their range, and only that seat gets them", () => {
    const { network, pages, ask, view } = lobbyOf(aiming(), 'Ana', 'Bo');
    const command = (opts) => ({ type: 'configureSeat', game: 'duel', member: view().members[1].id, opts });
    expect(ask(pages[1], command({ edge: 3 }))).toBe('not-host');
    expect(ask(pages[1], { type: 'prefer', game: 'duel', opts: { edge: 3 } })).toBe('bad-option');
    expect(ask(pages[0], command({ edge: 4 }))).toBe('bad-option');
    expect(ask(pages[0], command({ edge: 2 }))).toBeUndefined();
    expect(view().members.map(({ seatOpts }) => seatOpts)).toEqual([undefined, { edge: 2 }]);
    ask(pages[0], { type: 'start' });
    expect(network.room.playing.plan.seats.map(({ opts }) => opts)).toEqual([{ edge: 0 }, { edge: 2 }]);
  });

  it('every page sees an aim and a knock-out, and the replay holds them with the teams', () => {
    const Game = aiming(3);
    const { network, pages, ask } = lobbyOf(Game, 'Ana', 'Bo', 'Cy', 'Di');
    ask(pages[0], { type: 'configure', settings: { teams: 2 } });
    ask(pages[0], { type: 'start' });
    const { host } = network.room.playing;
    for (const page of pages) page.hands = () => LEFT;
    network.run(COUNTDOWN_MS + 500);
    pages[0].match.pick(3);
    network.run(1000);
    expect(pages[2].match.boards[0]).toMatchObject({ aim: 'chosen', aimsAt: 3 });
    let ticks = 0;
    pages[0].hands = () => (ticks++ % 30 === 0 ? AIMED : 0);
    while (network.room.playing) network.step();
    network.run(300);
    expect(pages[1].match.boards.map(({ by, place }) => [by, place])).toEqual([
      [undefined, 1],
      [0, 2],
      [undefined, 1],
      [0, 2],
    ]);

    const replay = checkArcadeReplay(JSON.parse(JSON.stringify(host.replay())));
    expect(replay.seats[0].aims.map(([, aim, at]) => `${aim} ${at}`)).toContain('chosen 3');
    expect(replay.seats[3]).toMatchObject({ team: 1, by: 0 });
    const verdicts = () => arcadeVerdicts(Game, replay).map(({ check }) => check.ok);
    expect(verdicts()).toEqual([true, true, true, true]);
    replay.seats[1].place = 1;
    expect(verdicts()).toEqual([true, false, true, true]);
    replay.seats[0].aims.push([1, 'chosen', 4]);
    expect(() => checkArcadeReplay(replay)).toThrow('aims');
  });
});

it('a chart keeps even gaps, and a bounded size, however long the run', () => {
  const runner = new Runner(
    class extends duel() {
      chartFigures() {
        return [{ label: 'Ticks', value: this.ticks }];
      }
    },
  );
  const chart = new Chart();
  while (runner.tick < 50_000) {
    runner.step({ mask: 0, target: -1 });
    chart.note(runner);
  }
  expect(chart.samples).toEqual(Array.from({ length: 104 }, (_, index) => [(index + 1) * 480]));
});
