import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Rng } from '../../engine/rng.ts';
import { challenge, correct, join, start, strike, withdraw } from './actions.ts';
import { bracketOf } from './bracket.ts';
import { conduct } from './conduct.ts';
import { championsOf, standingsOf } from './standings.ts';
import { openPairings } from './tournament.ts';
import { standingsFile } from './view.ts';

const EMPTY = { room: { playing: false, present: [], stoppedAt: 0 } };

/** A tournament that has started, with entrants p1, p2, … seeded in that order, and a wait of a minute. */
function running(format, count, minutes?) {
  const terms = { format, minutes, waitSeconds: 60, settings: {} };
  const tournament = {
    code: 'T',
    organiser: { id: 'boss' },
    terms,
    phase: 'open',
    entrants: [],
    pairings: [],
  };
  const told = new Map();
  let ids = 0;
  const reports = { get: (id) => told.get(id) ?? EMPTY };
  const moment = { now: 0, steadySince: 0, reports, newId: () => `m${ids++}` };
  const pass = (seconds = 0) => {
    moment.now += seconds * 1000;
    return conduct(tournament, moment);
  };
  for (let n = 1; n <= count; n++) join(tournament, { id: `p${n}`, name: `P${n}` }, false, 0);
  start(tournament, tournament.entrants, 0);
  pass();
  const of = (number) => openPairings(tournament).find(({ sides }) => sides.includes(number));
  return {
    tournament,
    moment,
    pass,
    of,
    open: () => openPairings(tournament).map(({ sides }) => sides.join('v')),
    report: (number, room) => told.set(of(number).id, { room }),
    /** With 0, a draw. */
    play(number, winner = number) {
      told.set(of(number).id, { match: { id: 'x', winner: winner ? `p${winner}` : undefined } });
      pass();
    },
    points: () => Object.fromEntries(standingsOf(tournament).map(({ number, points }) => [number, points])),
  };
}

describe('a knockout', () => {
  it('gives byes to the best seeds, and keeps the top two apart', () => {
    const { open, play, tournament } = running('knockout', 6);
    expect(open()).toEqual(['4v5', '3v6']);
    play(5);
    play(3);
    expect(open()).toEqual(['1v5', '2v3']);
    play(1);
    play(3);
    play(3);
    expect(standingsOf(tournament).map(({ rank, number }) => `${rank}:${number}`)).toEqual([
      '1:3',
      '2:1',
      '3:2',
      '3:5',
      '5:4',
      '5:6',
    ]);
  });

  it('plays a draw again with the seats changed, and after three lets the better seed through', () => {
    const { open, play, tournament } = running('knockout', 2);
    play(1, 0);
    expect(open()).toEqual(['2v1']);
    play(1, 0);
    play(1, 0);
    expect(championsOf(tournament)).toEqual([1]);
  });

  it('settles no-shows at the deadline, and not a match that is on', () => {
    const { open, report, pass, tournament } = running('knockout', 8);
    report(8, { playing: false, present: ['p8'] });
    report(2, { playing: true, present: [] });
    report(3, { playing: false, present: ['p3', 'p6'] });
    expect(pass(59)).toBe(60_000);
    expect(open()).toHaveLength(4);
    pass(1);
    expect(open()).toEqual(['2v7', '3v6']);
    expect(bracketOf(tournament)[1][0]).toMatchObject({ sides: [8, 'nobody'], winner: 8 });
  });

  it('blames nobody for the time that the arcade, or their room, was away', () => {
    const { open, report, pass, moment } = running('knockout', 4);
    moment.steadySince = 500_000;
    report(1, { playing: true, present: ['p1', 'p4'], stoppedAt: 550_000 });
    pass(559);
    expect(open()).toEqual(['1v4', '2v3']);
    pass(1);
    expect(open()).toEqual(['1v4']);
  });

  it('plays again what followed from a result that is corrected, and nothing else', () => {
    const { open, play, pass, of, tournament } = running('knockout', 4);
    const { id } = of(1);
    for (const winner of [1, 2, 1]) play(winner);
    correct(tournament, id, 4, 0);
    pass();
    expect([tournament.phase, open(), tournament.pairings.length]).toEqual(['running', ['4v2'], 3]);
    strike(tournament, id, 0);
    pass();
    expect(open()).toEqual(['1v4']);
  });

  it('lets nobody withdraw from a match that is on, but for the organiser', () => {
    const { tournament, report, moment, pass } = running('knockout', 2);
    report(1, { playing: true, present: ['p1', 'p2'] });
    expect(() => withdraw(tournament, 1, 'p1', moment)).toThrow('Finish your match');
    expect(() => withdraw(tournament, 1, 'p2', moment)).toThrow('Only the organiser');
    withdraw(tournament, 1, 'boss', moment);
    pass();
    expect(championsOf(tournament)).toEqual([2]);
  });
});

describe('an arena', () => {
  it('pairs whoever is free, doubles a streak, and counts the match that time ran out in', () => {
    const { open, play, pass, points, tournament } = running('arena', 2, 1);
    for (let wins = 0; wins < 3; wins++) {
      play(1);
      // Its page shows the result for 7 seconds, and only then the button for a break.
      pass(11);
      expect(open()).toEqual([]);
      pass(1);
    }
    pass(23);
    tournament.endsAt = 0;
    play(1, 0);
    expect([tournament.phase, points()]).toEqual(['ended', { 1: 2 + 2 + 4 + 2, 2: 1 }]);
  });

  it('brings in the odd one out, takes latecomers, and rests whoever does not come', () => {
    const { open, play, pass, report, tournament } = running('arena', 3, 30);
    play(1);
    pass(12);
    expect(open()[0]).toContain('3');
    const [there, absent] = open()[0].split('v').map(Number);
    report(there, { playing: false, present: [`p${there}`] });
    pass(60);
    expect(tournament.entrants[absent - 1].status).toBe('paused');
    join(tournament, { id: 'p4', name: 'P4' }, false, 0);
    pass();
    expect(open()).toEqual([expect.stringContaining('4')]);
  });
});

describe('a league', () => {
  it('has each pair play once, costs nothing for an invitation that lapses, and ends when all have', () => {
    const { tournament, moment, open, play, pass, points } = running('league', 3, 600);
    challenge(tournament, 'p1', 2, moment);
    challenge(tournament, 'p2', 1, moment);
    expect(open()).toHaveLength(1);
    expect(() => challenge(tournament, 'p3', 2, moment)).toThrow('another match');
    pass(60);
    expect(tournament.pairings).toEqual([]);
    for (const [one, other, winner] of [
      [1, 2, 1],
      [1, 3, 0],
      [3, 2, 2],
    ]) {
      challenge(tournament, `p${one}`, other, moment);
      play(one, winner);
      expect(() => challenge(tournament, `p${other}`, one, moment)).toThrow();
    }
    expect([tournament.phase, points()]).toEqual(['ended', { 1: 4, 2: 3, 3: 1 }]);
  });

  it('ends at its deadline', () => {
    const { tournament, pass } = running('league', 3, 600);
    expect(pass(1)).toBe(36_000_000);
    pass(36_000);
    expect(tournament.phase).toBe('ended');
  });
});

it('takes 256 entrants and no more', () => {
  const { tournament } = running('arena', 256, 30);
  expect(openPairings(tournament)).toHaveLength(128);
  expect(() => join(tournament, { id: 'late', name: 'Late' }, false, 0)).toThrow('at most 256');
});

it('writes names as text for a spreadsheet', () => {
  const { tournament } = running('league', 5, 60);
  for (const [index, name] of ['=1+1', '@x', '-2', 'a,"b"', '名前'].entries())
    tournament.entrants[index].name = name;
  expect(
    standingsFile(tournament)
      .split('\r\n')
      .map((line) => line.replace(/,0,0,0,0,in$/, '')),
  ).toEqual([
    '\ufeffrank,name,points,wins,draws,losses,status',
    "1,'=1+1",
    "1,'@x",
    "1,'-2",
    '1,"a,""b"""',
    '1,名前',
    '',
  ]);
});

it('always ends, and never has anyone in two matches, whatever happens', () => {
  const holds = (format, count, seed) => {
    const { tournament, moment, play, pass } = running(format, count, format === 'knockout' ? undefined : 10);
    const rng = new Rng(seed);
    for (let step = 0; step < 2000 && tournament.phase === 'running'; step++) {
      const open = openPairings(tournament);
      const sides = open.flatMap((pairing) => pairing.sides);
      expect(new Set(sides).size).toBe(sides.length);
      const roll = rng.int(20);
      if (roll === 0) withdraw(tournament, 1 + rng.int(count), 'boss', moment);
      if (roll === 1 && step < 200 && tournament.pairings.length > 0) {
        const { id, sides: between } = rng.pick(tournament.pairings);
        correct(tournament, id, rng.pick(between), moment.now);
      }
      if (roll > 4 && open.length > 0) play(open[0].sides[0], rng.pick([0, ...open[0].sides]));
      else pass(20);
    }
    expect(tournament.phase).toBe('ended');
    if (format === 'knockout') expect(championsOf(tournament).length).toBeLessThan(2);
  };
  const formats = fc.constantFrom('knockout', 'arena');
  fc.assert(fc.property(formats, fc.integer({ min: 2, max: 33 }), fc.nat(), holds), { seed: 1, numRuns: 60 });
});
