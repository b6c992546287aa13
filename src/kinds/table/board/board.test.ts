import { describe, expect, it } from 'vitest';
import { checkTable, testTable } from '../../../testing/index.ts';
import { guess, words } from '../fixtures/guess.ts';
import { pickSpot } from './moves.ts';

/** Guesses wrongly. */
function miss(table, seat) {
  const wanted = `${table.state.numbers[1 - seat].value}`;
  const [spot] = table.players[seat].view.prompt.moves.find(([id]) => id !== wanted);
  table.players[seat].move(spot);
  return spot;
}

describe('a move', () => {
  it('is one of those offered, and everyone sees which', () => {
    const table = testTable(guess());
    expect(() => table.players[0].move('7')).toThrow('That move cannot be made now');
    expect(() => table.players[0].move('1', '2')).toThrow('That move cannot be made now');
    const spot = miss(table, 0);
    expect([table.view.lastMove, table.view.scene]).toEqual([[spot], { tried: [[spot], []] }]);
    expect(table.players[1].view.scene.own).toBe(table.state.numbers[1].value);
  });

  it('is seen only by its own seat when all move together', () => {
    const table = testTable(words);
    for (const player of table.players) player.write('a');
    table.players[1].move('2');
    expect([...table.players, table].map(({ view }) => view.lastMove)).toEqual([
      undefined,
      ['2'],
      undefined,
      undefined,
    ]);
  });

  it.each([
    [[], 'a', { begun: ['a'] }],
    [['a'], 'b', { begun: [], move: ['a', 'b'] }],
    [['a'], 'a', { begun: [] }],
    [['a'], 'x', { begun: ['x'] }],
    [['a'], 'q', { begun: [] }],
    [['a'], 'solo', { begun: [] }],
    [['x'], 'y', { begun: ['x', 'y'] }],
    [['x', 'y'], 'y', { begun: [], move: ['x', 'y'] }],
    [['x', 'y'], 'z', { begun: [], move: ['x', 'y', 'z'] }],
  ])('that has begun %j goes on by %s', (begun, spot, outcome) => {
    expect(pickSpot([['a', 'b'], ['x', 'y'], ['x', 'y', 'z'], ['solo']], begun, spot)).toEqual(outcome);
  });
});

describe('what is written', () => {
  it('is cleaned, limited and checked, and stays hidden until the rules show it', () => {
    const table = testTable(words);
    const [ann, bo, cy] = table.players;
    expect(() => ann.write(' \u200b ')).toThrow('Write something first');
    expect(() => ann.write('sixsix')).toThrow('too long');
    expect(() => ann.write('no')).toThrow('Not that.');
    ann.write(' q\u202e\n{z} ');
    bo.write('👨‍👩‍👧👨‍👩‍👧');
    expect(JSON.stringify([bo.view, cy.view, table.view])).not.toContain('{z}');
    expect(ann.view.undo).toBeUndefined();
    cy.timeOut();
    expect(table.view.notes.map(({ text }) => text)).toEqual(['q {z}', '👨‍👩‍👧👨‍👩‍👧', '']);
  });

  it('is sent to nobody once it has been struck out, and the rules know', () => {
    const table = testTable(words);
    for (const [seat, text] of ['rude', 'kind', 'nice'].entries()) table.players[seat].write(text);
    table.strike('0');
    expect(JSON.stringify([table.view, table.players[1].view])).not.toContain('rude');
    for (const [seat, note] of ['0', '0', '1'].entries()) table.players[seat].move(note);
    expect(table.places).toEqual([2, 1, 2]);
  });
});

describe('a duel', () => {
  it("keeps a draw on offer through its maker's move, until the rival replies or moves", () => {
    const table = testTable(guess());
    const [ann, bo] = table.players;
    ann.offerDraw();
    expect(() => ann.reply(true)).toThrow('That choice has passed');
    miss(table, 0);
    expect(bo.view.offer).toMatchObject({ seat: 0, what: 'draw' });
    miss(table, 1);
    expect(bo.view.offer).toBeUndefined();
    ann.offerDraw();
    bo.reply(false);
    expect(() => ann.offerDraw()).toThrow('cannot offer a draw');
    bo.offerDraw();
    ann.reply(true);
    expect(table.places).toEqual([1, 1]);
  });

  it('takes a move back only by consent, and goes on meanwhile', () => {
    const table = testTable(guess());
    const [ann, bo] = table.players;
    miss(table, 0);
    ann.undo();
    miss(table, 1);
    expect(() => bo.reply(true)).toThrow('That choice has passed');
    miss(table, 0);
    ann.undo();
    bo.reply(true);
    expect([table.view.scene.tried.map(({ length }) => length), ann.prompt.kind]).toEqual([[1, 1], 'move']);
  });
});

describe('the check', () => {
  const kinds = (game) => checkTable(game, { matches: 12 }).map(({ kind }) => kind);

  it('passes games that tell only what they disclose', () => {
    expect([kinds(guess()), kinds(words)]).toEqual([[], []]);
  });

  it.each(['scene', 'log', 'announcement', 'note', 'tell', 'prompt', 'moves'])(
    'finds a secret in the %s',
    (way) => {
      expect(kinds(guess({ [way]: true }))).toEqual(['leak']);
    },
  );

  it.each([
    ['contract', { spots: () => [] }],
    ['contract', { preview: (scene) => Object.assign(scene, { moved: true }) }],
    ['throw', { render: (r) => r.rect(0, 0, Number.NaN, 1, 'red') }],
    ['throw', { scene: () => undefined.own }],
  ])('finds a fault of %s in a picture', (kind, changes) => {
    expect(kinds({ ...guess(), ...changes })).toEqual([kind]);
  });
});
