import { type CardFace, selectableCards, tableGame } from 'coinop';

const BIDS = [1, 2, 3, 4, 5, 6, 7];
const PRIZES = [1, 2, 3, 4, 5, 6, 7];

// A card has what is printed on it, and any fields of your own.
type Face = CardFace & { value: number };

const CARDS: Record<string, Face> = {};
for (const value of BIDS) {
  const corners = { topLeft: { value }, bottomRight: { value } };
  CARDS[`bid${value}`] = { name: `Bid ${value}`, symbol: '♠', color: '#5b7fd6', corners, value };
}
for (const value of PRIZES) {
  const corners = { topLeft: { value } };
  CARDS[`prize${value}`] = { name: `Prize ${value}`, symbol: '★', color: '#e0a10b', corners, value };
}

// These rules run only on the server. Each player is sent just what their seat may see.
export default tableGame({
  kind: 'table',
  id: 'my-game',
  title: 'My Game',
  hint: 'Bid in secret for each prize. The highest bid that nobody else made takes it.',
  seats: [2, 5],
  cards: CARDS,
  zones: {
    hand: { label: 'Hand', seen: 'owner', layout: 'hand' },
    spent: { label: 'Bids', seen: 'everyone', layout: 'pile' },
  },
  sharedZones: {
    deck: { label: 'Prizes to come', layout: 'pile' },
    pot: { label: 'Up for bids', seen: 'everyone', layout: 'row' },
    taken: { label: 'Taken', seen: 'everyone', layout: 'pile' },
  },
  counters: { points: { label: 'Points', symbol: '★' } },

  setup(table) {
    const bids = BIDS.map((value) => `bid${value}`);
    const prizes = PRIZES.map((value) => `prize${value}`);
    for (const player of table.players) table.create(bids, player.zones.hand);
    table.create(prizes, table.zones.deck);
    table.shuffle(table.zones.deck);
  },

  // The whole match, from top to bottom. It waits for players at each `yield*`.
  *play(table) {
    const { deck, pot, taken } = table.zones;
    while (deck.top) {
      table.deal(deck, pot);
      const points = pot.cards.reduce((sum, card) => sum + card.face.value, 0);
      const bids = yield* table.together(function* (player) {
        return yield* player.pick({
          text: 'Bid for {points} ★',
          values: { points },
          cards: player.zones.hand.cards,
        });
      });
      for (const player of table.players) {
        table.move(bids[player.seat], player.zones.spent);
        table.log('{player} plays {card}.', { player, card: bids[player.seat] });
      }

      const values = bids.map((card) => card.face.value);
      const unmatched = values.filter((value) => values.indexOf(value) === values.lastIndexOf(value));
      if (unmatched.length === 0) {
        table.log('The bids cancel out, and the prize stays.');
        continue;
      }
      const winner = table.players[values.indexOf(Math.max(...unmatched))];
      winner.counters.points += points;
      table.move(pot.cards, taken);
      table.log('{winner} takes {points} ★.', { winner, points });
      table.effect({ sound: 'coin' });
    }

    // The places, from first to last. Players with equal points share one.
    const totals = [...new Set(table.players.map((player) => player.counters.points))].sort((a, b) => b - a);
    return totals.map((total) => table.players.filter((player) => player.counters.points === total));
  },

  // Optional: without it, bots choose at random. It sees only what a player in its seat would.
  bot(view, random) {
    const worth = ({ face = '' }): number => CARDS[face].value;
    const wanted = view.cardPiles.pot.cards.reduce((sum, card) => sum + worth(card), random.between(-1, 2));
    return selectableCards(view).sort((a, b) => Math.abs(worth(a) - wanted) - Math.abs(worth(b) - wanted))[0];
  },
});
