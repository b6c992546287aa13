import { describe, expect, it } from 'vitest';
import { PLAIN_VIEW } from '../../../engine/drawing.ts';
import { Rng } from '../../../index.ts';
import { drawBoard, labelOf, spotAt, spotsOf } from '../../../kinds/table/board/draw.ts';
import { testTable } from '../../../testing/index.ts';
import { FROGS } from '../draughts/art.ts';
import draughts from '../draughts-duel/index.ts';
import { THEME as ORCHARD } from '../fours/art.ts';
import { RULES as FOURS } from '../fours/rules.ts';
import fours from '../fours-duel/index.ts';
import reversi from '../reversi-duel/index.ts';
import { cellsOf, randomGame } from './fixtures/play.ts';

const VIEW = { ...PLAIN_VIEW, names: ['P1', 'P2'], turned: false, begun: [], progress: 1 };
const EMPTY_ROW = '........';

/** Makes moves such as `c3-d4`, each for whoever's turn it is. */
function play(table, moves: string) {
  for (const move of moves.split(' ')) table.players.find(({ view }) => view.prompt).move(...move.split('-'));
  return table;
}

const tableAt = (game, ...rows: string[]) =>
  testTable(game, { state: { start: { cells: cellsOf(...rows), turn: 1, past: [] }, moves: [] } });
const labelAt = (game, table, id) =>
  labelOf(spotsOf(game, table.view.scene, VIEW).find((spot) => spot.id === id)).en;
const tallies = (table) => table.view.players.map(({ counters }) => counters.pieces);

/** Where in the picture a sprite is drawn. */
function placesOf(sprite, game, scene, view = {}) {
  const places = [];
  let top = 0;
  const calls = {
    camera: (_, y = 0) => (top = y),
    sprite: (drawn, x, y) => drawn === sprite && places.push([x, y - top]),
  };
  drawBoard(
    game,
    new Proxy({}, { get: (_, name) => calls[name] ?? (() => 0) }),
    scene,
    { ...VIEW, ...view },
    {},
  );
  return places;
}

describe.each([fours, reversi, draughts])('$id', (game) => {
  it("previews each move as the rules then make it, so that the server's answer changes nothing", () => {
    const table = testTable(game);
    const rng = new Rng(5);
    while (!table.places) {
      const player = table.players.find(({ view }) => view.prompt);
      const move = rng.pick(player.view.prompt.moves);
      const preview = JSON.stringify(game.preview(player.view.scene, move));
      player.move(...move);
      expect(JSON.stringify(player.view.scene)).toBe(preview);
    }
  });

  it('has bots that vary their games, and a stronger level wins from either seat', () => {
    const games = [0, 1, 2, 3].map((seed) => {
      const table = testTable(game);
      const rng = new Rng(seed);
      while (!table.places) {
        const player = table.players.find(({ view }) => view.prompt);
        player.move(...game.bot(player.view, rng, player.view.seat === seed % 2 ? 4 : 1));
      }
      expect(table.places[seed % 2]).toBeLessThan(table.places[1 - (seed % 2)]);
      return String(game.moveList(table.view.scene));
    });
    expect(new Set(games).size).toBe(4);
  });
});

describe('fours-duel', () => {
  it('is won by four in a column, and reads a column from the bottom', () => {
    const table = play(testTable(fours), 'd d e a e a e a e');
    expect(table.places).toEqual([1, 2]);
    expect(table.players[1].log.at(-1)).toBe('P1 drops into column e, row 4, and makes four.');
    expect(labelAt(fours, table, 'd')).toBe('Column d, from the bottom, apple, pear');
    expect(labelAt(fours, table, 'g')).toBe('Column g, empty');
  });

  it('refuses a full column', () => {
    expect(() => play(testTable(fours), 'a a a a a a a')).toThrow('cannot be made');
  });

  it('shares first place when the trellis fills', () => {
    const games = Array.from({ length: 1000 }, (_, seed) => randomGame(FOURS, new Rng(seed)));
    const { moves } = games.find(({ positions }) => !positions.at(-1).isWon);
    expect(play(testTable(fours), moves.map(([cell]) => 'abcdefg'[cell % 7]).join(' ')).places).toEqual([
      1, 1,
    ]);
  });

  it('lets a new fruit fall, but not one that a take-back has made the last', () => {
    const table = testTable(fours);
    const [start, first, second] = [
      table.view.scene,
      play(table, 'd').view.scene,
      play(table, 'e').view.scene,
    ];
    const heightOf = (view) => placesOf(ORCHARD.pieces[0], fours, first, view)[0][1];
    expect(heightOf({ previous: start, progress: 0.3 })).toBeLessThan(heightOf({}) / 2);
    expect(heightOf({ previous: second, progress: 0.3 })).toBe(heightOf({}));
  });
});

describe('reversi-duel', () => {
  it('turns discs, and counts them', () => {
    const table = play(testTable(reversi), 'd3');
    expect([tallies(table), table.players[1].log]).toEqual([[4, 1], ['P1 plays d3 and turns d4.']]);
    expect(['d4', 'e5', 'a1'].map((id) => labelAt(reversi, table, id))).toEqual([
      'd4, sun',
      'e5, moon',
      'a1, empty',
    ]);
  });

  it('passes for a player with no move, and a take-back undoes the pass too', () => {
    const table = tableAt(reversi, 'xo......', EMPTY_ROW, 'xo......', EMPTY_ROW.repeat(5));
    const [sun, moon] = table.players;
    const preview = reversi.preview(sun.view.scene, ['c1']);
    sun.move('c1');
    expect([table.view.scene, moon.log.at(-1)]).toEqual([preview, 'P2 has no move, and passes.']);
    expect([reversi.moveList(preview), sun.view.prompt.moves]).toEqual([['c1', '–'], [['c3']]]);
    sun.undo();
    moon.reply(true);
    expect([table.view.scene.moves, tallies(table)]).toEqual([[], [2, 2]]);
    expect([play(table, 'c1 c3').places, tallies(table)]).toEqual([
      [1, 2],
      [6, 0],
    ]);
  });
});

describe('draughts-duel', () => {
  it('must finish a leap, which names each pad', () => {
    const table = tableAt(
      draughts,
      EMPTY_ROW,
      '....o...',
      EMPTY_ROW,
      '..o.....',
      '.x......',
      EMPTY_ROW.repeat(3),
    );
    expect(table.players[0].view.prompt.moves).toEqual([['b4', 'd6', 'f8']]);
    play(table, 'b4-d6-f8');
    expect(table.players[1].log).toEqual(['P1 leaps from b4 to f8, and dunks c5, e7. The frog is crowned.']);
    expect([table.places, tallies(table), draughts.moveList(table.view.scene)]).toEqual([
      [1, 2],
      [1, 0],
      ['b4xd6xf8'],
    ]);
    expect(labelAt(draughts, table, 'f8')).toBe('f8, crowned yellow frog');
  });

  it.each([false, true])('sinks a taken frog on its own pad (turned: %s)', (turned) => {
    const table = tableAt(draughts, EMPTY_ROW.repeat(3), '..o.....', '.x......', EMPTY_ROW.repeat(3));
    const previous = table.view.scene;
    const { scene } = play(table, 'b4-d6').view;
    const [place] = placesOf(FROGS[1], draughts, scene, { turned, previous, progress: 0.5 });
    expect(spotAt(spotsOf(draughts, scene, { ...VIEW, turned }), place).id).toBe('c5');
    expect(placesOf(FROGS[1], draughts, scene, { turned, previous })).toEqual([]);
  });
});
