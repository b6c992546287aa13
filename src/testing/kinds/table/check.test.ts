import { describe, expect, it } from 'vitest';
import type { Dealer, TableGame } from '../../../index.ts';
import { toy, turns } from '../../../kinds/table/fixtures/toy.ts';
import { checkTable } from './check.ts';

const kinds = (game: TableGame) => checkTable(game, { matches: 10 }).map(({ kind }) => kind);

/** A sound game that first does one thing more. */
function withFault(fault: (table: Dealer) => void, more: Partial<TableGame> = {}): TableGame {
  return toy(function* (table) {
    fault(table);
    return yield* turns(table);
  }, more);
}

describe('checkTable', () => {
  it('passes a sound game', () => {
    expect(checkTable(toy(turns))).toEqual([]);
  });

  it("holds a picture's images to its assets, and tries its spots' labels", () => {
    const pictured = (image: string, label = () => 'Here') =>
      toy(turns, {
        assets: { images: { pawn: 'data:,' } },
        scene: () => 0,
        render: (r) => r.image(image, 0, 0, 8, 8),
        spots: () => [{ id: 'a', x: 0, y: 0, width: 8, height: 8, label }],
      });
    const messages = (game: TableGame) => checkTable(game, { matches: 1 }).map(({ message }) => message);
    expect(messages(pictured('pawn'))).toEqual([]);
    expect(messages(pictured('pwan'))).toEqual([expect.stringContaining('"pwan" is not in "assets.images"')]);
    expect(messages(pictured('pawn', () => expect.unreachable('Lost')))).toEqual([
      expect.stringContaining('Lost'),
    ]);
  });

  it.each<[string, TableGame]>([
    ['a card’s name put in the log as words', withFault((table) => table.log(table.zones.deck.cards[0].key))],
    [
      'a counter worked out from a hand',
      withFault(
        ({ players: [{ counters, zones }] }) =>
          Object.assign(counters, { sum: zones.hand.cards[0].key.charCodeAt(0) }),
        {
          counters: { sum: { label: 'Sum' } },
        },
      ),
    ],
    [
      'a badge that reads the deck',
      toy(turns, { describe: (_, table) => ({ badges: table.zones.deck.cards.map(({ key }) => key) }) }),
    ],
    [
      'a prompt that is skipped when a hand has nothing to answer with',
      toy(function* (table) {
        const last = table.players[1];
        if (last.zones.hand.cards.some(({ key }) => key < 'c')) yield* last.confirm({ text: 'Respond?' });
        return yield* turns(table);
      }),
    ],
    [
      'a hand’s cards logged early, though the end shows them all',
      toy(function* (table) {
        const { players, zones } = table;
        for (const player of players) table.log(player.zones.hand.cards[0].key);
        const places = yield* turns(table);
        for (const player of players) table.move(player.zones.hand.cards, zones.board);
        table.move(zones.deck.cards, zones.board);
        return places;
      }),
    ],
  ])('finds a leak through %s', (_, game) => {
    expect(kinds(game)).toEqual(['leak']);
  });

  it.each<[string, TableGame]>([
    ['contract', toy(turns, { seats: [3, 2] })],
    ['throw', withFault((table) => table.create(['yeti'], table.zones.deck))],
    ['throw', toy(turns, { describe: (card) => ({ badges: [card.attached[0].key] }) })],
    [
      'throw',
      toy(function* (table) {
        yield table.players[0].confirm({ text: 'No star' });
        return [];
      }),
    ],
    ['bot', toy(turns, { bot: () => 'fly' })],
    ['cards', withFault((table) => (table.zones.deck.cards as unknown[]).pop())],
    ['replay', withFault((table) => table.log(String(Math.random())))],
    [
      'stuck',
      toy(function* () {
        yield [];
        return [];
      }),
    ],
  ])('finds a fault of the kind %s', (kind, game) => {
    expect(kinds(game)).toEqual([kind]);
  });

  it('finds a game that never ends', () => {
    const game = toy(function* (table) {
      for (;;) yield* table.players[0].confirm({ text: 'Again?' });
    });
    expect(checkTable(game, { matches: 10, leakMatches: 0 })).toMatchObject([{ kind: 'endless', seed: 1 }]);
  });
});
