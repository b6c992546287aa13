// Eights: match the suit or the rank, and be the first with no cards. It is the example of a table game.
import {
  type Card,
  type CardFace,
  type Choice,
  type Dealer,
  type Player,
  type Ranking,
  type Rng,
  type Rules,
  selectableCards,
  type TableView,
  tableGame,
} from 'coinop';
import { cardName, HELP, SUIT_NAMES, WORDS } from './words.ts';

const SUITS = { spades: '♠', hearts: '♥', diamonds: '♦', clubs: '♣' };
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const WILD = '8';
const WILD_POINTS = 50;
const HAND_FOR_TWO = 7;
const HAND_FOR_MORE = 5;
/** The discards are shuffled into a new stock only this often, so that every game ends. */
const RESHUFFLES = 2;

type Suit = keyof typeof SUITS;
type Face = CardFace & { rank: string; suit: Suit; points: number };
type Table = Dealer<Face, 'hand', 'stock' | 'discard'>;
type Seat = Player<Face, 'hand'>;

const SUIT_IDS = Object.keys(SUITS) as Suit[];

function makeFace(rank: string, suit: Suit): Face {
  return {
    name: cardName(rank, suit),
    text: rank === WILD ? WORDS.wild : undefined,
    corners: { topLeft: { value: rank }, bottomRight: { value: rank } },
    symbol: SUITS[suit],
    color: suit === 'hearts' || suit === 'diamonds' ? '#e5484d' : '#5b7fd6',
    rank,
    suit,
    points: rank === WILD ? WILD_POINTS : Math.min(RANKS.indexOf(rank) + 1, 10),
  };
}

/** Keyed as `8♠` and `10♥`. */
const CARDS = Object.fromEntries(
  SUIT_IDS.flatMap((suit) => RANKS.map((rank) => [rank + SUITS[suit], makeFace(rank, suit)])),
);

function setup(table: Table): void {
  const { stock, discard } = table.zones;
  table.create(Object.keys(CARDS), stock);
  table.shuffle(stock);
  const size = table.players.length === 2 ? HAND_FOR_TWO : HAND_FOR_MORE;
  for (const player of table.players) table.deal(stock, player.zones.hand, size);
  table.deal(stock, discard);
  // A test lays out its own cards and skips all this, so there seat 0 starts.
  table.counters.starter = table.random.int(table.players.length);
}

function* play(table: Table): Rules<Ranking<Face, 'hand'>> {
  const { discard } = table.zones;
  let player = table.players[table.counters.starter ?? 0];
  let { rank, suit } = discard.cards[discard.cards.length - 1].face;
  let blockedTurns = 0;

  while (blockedTurns < table.players.filter(({ out }) => !out).length) {
    table.announce(WORDS.toMatch, { suit: SUIT_NAMES[suit], rank });
    const couldDraw = table.zones.stock.cards.length > 0;
    const card = yield* takeTurn(
      table,
      player,
      (face) => [WILD, rank].includes(face.rank) || face.suit === suit,
    );
    blockedTurns = card || couldDraw ? 0 : blockedTurns + 1;
    if (card) {
      table.move(card, discard);
      table.log(WORDS.plays, { player, card });
      if (player.zones.hand.cards.length === 0) break;
      ({ rank, suit } = card.face);
      if (rank === WILD) suit = yield* nameSuit(table, player);
    }
    refillStock(table);
    player = table.after(player);
  }
  return byFewestPoints(table);
}

/** The card that a player puts down, before or after drawing one, if any. */
function* takeTurn(table: Table, player: Seat, fits: (face: Face) => boolean): Rules<Card<Face> | undefined> {
  const { hand } = player.zones;
  const { stock } = table.zones;
  const playable = (): Card<Face>[] => hand.cards.filter((card) => fits(card.face));

  if (stock.top) {
    const cards = [...playable(), stock.top];
    const choice = yield* player.act({ text: WORDS.playOrDraw, cards, buttons: { draw: WORDS.draw } });
    if (choice !== 'draw' && choice.zone === hand) return choice;
    const [card] = table.deal(stock, hand);
    table.log(WORDS.draws, { player, card });
  }
  // Asked even with nothing to play: skipping the prompt would tell the others so.
  const choice = yield* player.act({
    text: WORDS.playOrPass,
    cards: playable(),
    buttons: { pass: WORDS.pass },
  });
  if (choice !== 'pass') return choice;
  table.log(WORDS.passes, { player });
  return undefined;
}

function* nameSuit(table: Table, player: Seat): Rules<Suit> {
  table.announce(WORDS.newSuit);
  const suit = yield* player.choose({ text: WORDS.nameSuit, buttons: SUIT_NAMES, continues: true });
  table.log(WORDS.names, { player, suit: SUIT_NAMES[suit] });
  return suit;
}

function refillStock(table: Table): void {
  const { stock, discard } = table.zones;
  if (stock.top || discard.cards.length < 2 || table.counters.reshuffles === RESHUFFLES) return;
  table.counters.reshuffles++;
  table.move(discard.cards.slice(0, -1), stock);
  table.shuffle(stock);
  table.log(WORDS.reshuffled);
}

/** Shows every hand, and ranks the players by the points left in it. */
function byFewestPoints(table: Table): Seat[][] {
  table.announce();
  const points = table.players.map((player) => {
    const { cards } = player.zones.hand;
    for (const card of cards) table.flip(card, 'everyone');
    const total = cards.reduce((sum, card) => sum + card.face.points, 0);
    table.log(cards.length === 0 ? WORDS.goesOut : WORDS.holds, { player, total });
    return total;
  });
  const totals = [...new Set(points)].sort((a, b) => a - b);
  return totals.map((total) => table.players.filter(({ seat }) => points[seat] === total));
}

/** Keeps to its longest suit, sheds high cards first, and saves its eights. */
function bot(view: TableView, random: Rng, level: number): Choice {
  const hand = view.players[view.seat ?? 0].cardPiles.hand.cards.map(({ face = '' }) => CARDS[face]);
  const length = (suit: Suit): number =>
    hand.filter((face) => face.suit === suit && face.rank !== WILD).length;
  if (view.prompt?.kind === 'buttons') return SUIT_IDS.toSorted((a, b) => length(b) - length(a))[0];

  const playable = selectableCards(view).filter((card) => card.face);
  if (playable.length === 0) return undefined;
  if (random.chance((5 - level) / 4)) return random.pick(playable);
  const worth = (key: string = ''): number =>
    CARDS[key].rank === WILD ? 0 : length(CARDS[key].suit) * 10 + CARDS[key].points;
  return playable.toSorted((a, b) => worth(b.face) - worth(a.face))[0];
}

export default tableGame({
  kind: 'table',
  id: 'eights',
  title: WORDS.title,
  hint: WORDS.hint,
  keywords: ['crazy eights', 'uno', 'mau mau', 'ocho loco', 'ウノ', 'ページワン', 'トランプ'],
  help: HELP,
  seats: [2, 6],
  cards: CARDS,
  zones: { hand: { label: WORDS.hand, seen: 'owner', layout: 'hand' } },
  sharedZones: {
    stock: { label: WORDS.stock, layout: 'pile' },
    discard: { label: WORDS.discard, seen: 'everyone', layout: 'pile' },
  },
  counters: { reshuffles: { label: WORDS.reshuffles, on: 'table' } },
  setup,
  play,
  bot,
});
