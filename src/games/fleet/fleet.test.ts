import { describe, expect, it } from 'vitest';
import { Rng } from '../../index.ts';
import { checkTable, testTable } from '../../testing/index.ts';
import fleet from './index.ts';
import { CELLS, fillFleet, isSunk, parseSpot } from './sea.ts';

const TOP = ['A1 E1', 'D2 A2', 'A3 C3', 'A4 C4', 'A5 B5'];
const TOP_CELLS = 'A5 B5 A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4'.split(' ');
const OPEN_WATER = [...'ABCDEFGHIJ'].flatMap((column) => [`${column}10`, `${column}9`]);

const spotsIn = (seat, cells) => cells.split(' ').map((cell) => `${seat}:${cell}`);

/** Places both fleets a ship at a time and fires the shots in turn. It calls `look` after every click. */
function played(fleets, shots = [], { look = () => {}, game = fleet } = {}) {
  const table = testTable(game);
  const clicks = [
    ...TOP.flatMap((_, ship) =>
      [0, 1].map((seat) => () => table.players[seat].move(...spotsIn(seat, fleets[seat][ship]))),
    ),
    ...table.players.map((player) => () => player.press('ready')),
    ...shots.map((cell, at) => () => table.players[at % 2].move(`${1 - (at % 2)}:${cell}`)),
  ];
  for (const click of clicks) {
    click();
    look(table);
  }
  return table;
}

describe('placing', () => {
  it.each(['A2 C2', 'A2 D5', 'C1 C4', 'I2 B3', 'A2 A2'])('refuses a cruiser at %s', (ends) => {
    const [ann] = testTable(fleet).players;
    ann.move('0:A1', '0:E1');
    expect(() => ann.move(...spotsIn(0, ends))).toThrow('cannot be made');
  });

  it('previews a ship, fills in the rest at random, shuffles and starts again', () => {
    const [ann] = testTable(fleet).players;
    const ships = () => ann.view.scene[0].ships;
    const previewed = fleet.preview(ann.view.scene, ['0:J10', '0:J6']);
    expect(ann.prompt.buttons).toEqual(['random']);
    expect(ann.move('0:J10', '0:J6').view.scene).toEqual(previewed);
    ann.press('random');
    expect([ships()[0], new Set(ships().flat()).size]).toEqual([[59, 69, 79, 89, 99], 17]);
    ann.press('random');
    expect(ships()[0]).not.toEqual([59, 69, 79, 89, 99]);
    ann.press('clear');
    expect([ships(), ann.prompt.text]).toEqual([Array(5).fill(null), expect.stringContaining('flagship (5')]);
  });

  it('is done for someone who keeps running out of time, and firing waits for both', () => {
    const [ann, bo] = testTable(fleet).players;
    ann.timeOut().timeOut();
    expect([ann.view.scene[0].isReady, ann.prompt]).toEqual([true, undefined]);
    bo.press('random').press('ready');
    expect([ann.view.prompt.moves.length, bo.prompt]).toEqual([100, undefined]);
  });
});

describe('firing', () => {
  it('tells of misses, hits and sinkings, in the log and on the spots', () => {
    const { players, view } = played([TOP, TOP], ['A5', 'J10', 'B5', 'A1']);
    expect(players[0].log.slice(2)).toEqual([
      'P1 fires at A5: a hit!',
      'P2 fires at J10: a miss.',
      'P1 fires at B5 and sinks the cutter!',
      'P2 fires at A1: a hit!',
    ]);
    expect(view.scene[1].ships).toEqual([null, null, null, null, [40, 41]]);
    expect(() => players[0].move('1:A5')).toThrow('cannot be made');
    const spots = fleet.spots(players[0].view.scene, { seat: 0, names: ['Ann', 'Bo'], begun: [] });
    expect(
      ['1:A5', '1:A1', '0:A1', '0:J10'].map((spot) => spots.find(({ id }) => id === spot).label().en),
    ).toEqual([
      "A5, cutter, sunk, Bo's sea",
      "A1, Bo's sea",
      'A1, flagship, hit, your sea',
      'J10, miss, your sea',
    ]);
  });

  it('ends with the last ship, and then shows both fleets', () => {
    const table = played([TOP, TOP], TOP_CELLS.flatMap((cell, at) => [cell, OPEN_WATER[at]]).slice(0, -1));
    expect(table.places).toEqual([1, 2]);
    expect(table.view.scene.map(({ ships }) => ships.flat().filter(Number.isInteger).length)).toEqual([
      17, 17,
    ]);
  });

  it('shows both fleets after a resignation too', () => {
    const table = played([TOP, TOP], ['A1']);
    table.players[1].concede();
    expect(table.view.scene.map(({ ships }) => ships.includes(null))).toEqual([false, false]);
  });
});

describe('a fleet is secret', () => {
  /** It shares only its cutter with `TOP`, and has another ship on A1. */
  const ELSEWHERE = ['J2 J6', 'E7 H7', 'A1 A3', 'G3 G5', 'A5 B5'];
  const SHOTS = ['A1', 'A1', 'C10', 'C10', 'A5', 'A5', 'B5', 'B5', 'F1', 'F1'];

  function sent(game, hider, ships) {
    const views = [];
    const look = (table) => views.push(JSON.stringify([table.players[1 - hider].view, table.view]));
    played([TOP, TOP].with(hider, ships), SHOTS, { look, game });
    return views;
  }

  const careless = {
    ...fleet,
    scene: (table, seat) =>
      fleet.scene(table, seat).map((sea, owner) => ({ ...sea, bow: table.state[owner].fleet?.value[0][0] })),
  };

  it.each([0, 1])(
    "so the rival and spectators get the same bytes wherever seat %i's unsunk ships lie",
    (hider) => {
      expect(sent(fleet, hider, ELSEWHERE)).toEqual(sent(fleet, hider, TOP));
      expect(sent(careless, hider, ELSEWHERE)).not.toEqual(sent(careless, hider, TOP));
    },
  );

  it('and the check agrees, as it would not with a careless scene', () => {
    expect(checkTable(fleet, { matches: 6 })).toEqual([]);
    expect(checkTable(careless, { matches: 2 }).map(({ kind }) => kind)).toEqual(['leak']);
  });
});

it('each level of bot needs fewer shots than the one below', () => {
  const FLEETS = 100;
  function shotsToSink(level, seed) {
    const random = new Rng(seed);
    const ships = fillFleet(random);
    const [hits, misses] = [[], []];
    while (hits.length < ships.flat().length && misses.length < CELLS.length) {
      const sea = { ships: ships.map((ship) => (isSunk(ship, hits) ? ship : null)), hits, misses };
      const [spot] = fleet.bot({ seat: 0, scene: [{ isReady: true }, sea] }, random, level);
      const { cell } = parseSpot(spot);
      (ships.flat().includes(cell) ? hits : misses).push(cell);
    }
    return hits.length + misses.length;
  }
  const means = [1, 2, 3, 4, 5].map(
    (level) =>
      Array.from({ length: FLEETS }, (_, seed) => shotsToSink(level, seed)).reduce((a, b) => a + b) / FLEETS,
  );
  for (let level = 1; level < 5; level++) expect(means[level]).toBeLessThan(means[level - 1] - 3);
});
