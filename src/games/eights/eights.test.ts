import { describe, expect, it } from 'vitest';
import { Table } from '../../kinds/table/table.ts';
import { checkTable, testTable } from '../../testing/index.ts';
import { testSeats, testSeed } from '../../testing/kinds/table/harness.ts';
import eights from './index.ts';

function deal(hands: string[][], discard: string[], stock: string[] = ['2♣', '3♣']) {
  return testTable(eights, { players: hands.map((hand) => ({ hand })), shared: { discard, stock } });
}

describe('Eights', () => {
  it.each([
    [2, 7],
    [3, 5],
    [6, 5],
  ])('deals %i players %i cards each', (seats, size) => {
    const table = testTable(eights, { seats });
    expect(table.players.map((player) => player.zone('hand').length)).toEqual(new Array(seats).fill(size));
    expect(table.zone('stock')).toHaveLength(51 - seats * size);
  });

  it('offers the suit, the rank, an eight and the stock', () => {
    const [ann] = deal([['K♥', '7♠', '8♣', 'Q♦'], ['2♦']], ['7♥']).players;
    expect(ann.selectable).toEqual(['King of Hearts', '7 of Spades', '8 of Clubs', '3 of Clubs']);
    expect(() => ann.click('Q♦')).toThrow('cannot be chosen');
  });

  it.each(Object.keys(eights.cards ?? {}))(
    'lets %s follow its suit or its rank, and anything if an eight',
    (key) => {
      const [rank, suit] = [key.slice(0, -1), key.slice(-1)];
      const [otherRank, otherSuit] = [rank === '5' ? '6' : '5', suit === '♠' ? '♥' : '♠'];
      const follows = (top: string) => deal([[key], ['2♦']], [top], []).players[0].selectable.length === 1;
      expect([otherRank + suit, rank + otherSuit, otherRank + otherSuit].map(follows)).toEqual([
        true,
        true,
        rank === '8',
      ]);
    },
  );

  it('lets an eight name the suit, and one undo takes back both', () => {
    const [ann, bob] = deal(
      [
        ['8♣', '4♥'],
        ['2♦', '5♣', '8♥'],
      ],
      ['7♥'],
    ).players;
    expect(ann.click('8♣').view.announcement).toMatchObject({ text: { en: 'New suit…' } });
    ann.press('diamonds');
    expect(bob.selectable).toEqual(['2 of Diamonds', '8 of Hearts', '3 of Clubs']);
    expect(ann.undo().zone('hand')).toEqual(['8 of Clubs', '4 of Hearts']);
  });

  it('draws one card a turn, which may be played, and hides it from the others', () => {
    const [ann, bob] = deal([['4♠'], ['2♦']], ['3♥']).players;
    ann.click('3♣');
    expect([ann.selectable, ann.prompt?.buttons]).toEqual([['3 of Clubs'], ['pass']]);
    expect([ann.log, bob.log]).toEqual([['P1 draws 3 of Clubs.'], ['P1 draws a card.']]);
  });

  it('shuffles all but the top discard into an empty stock', () => {
    const table = deal([['4♠'], ['2♦']], ['A♥', '2♥', '3♥'], ['9♣']);
    table.players[0].press('draw').press('pass');
    expect(table.zone('stock').sort()).toEqual(['2 of Hearts', 'Ace of Hearts']);
    expect(table.zone('discard')).toEqual(['3 of Hearts']);
  });

  it('places the rest by the points in their hands when one goes out', () => {
    const table = deal([['4♥'], ['8♠'], ['K♠'], ['9♦', 'A♦']], ['3♥']);
    table.players[0].click('4♥');
    expect(table.places).toEqual([1, 4, 2, 2]);
  });

  it('ends when everyone passes with nothing to draw', () => {
    const table = deal([['9♠'], ['2♦']], ['3♥'], []);
    for (const player of table.players) player.press('pass');
    expect(table.places).toEqual([2, 1]);
  });

  it('has a bot that plays better at a higher level', () => {
    let wins = 0;
    for (let seed = 0; seed < 400; seed++) {
      const table = new Table(eights, { seed: testSeed(seed), seats: testSeats(2) });
      while (!table.places) {
        const [{ seat }] = table.waiting();
        expect(table.playBot(seat, seat === 0 ? 5 : 1).ok).toBe(true);
      }
      if (table.places[0] === 1) wins++;
    }
    expect(wins).toBeGreaterThan(215);
  });

  it('is sound and keeps its secrets over 1,700 seeded matches', { timeout: 300_000 }, () => {
    expect(checkTable(eights, { matches: 1700, leakMatches: 40 })).toEqual([]);
  });
});
