// The same Eights for boardgame.io. Hands and the stock are secret, so every move is made on the server.
import type { Game, Move } from 'boardgame.io';

export const SUITS = ['♠', '♥', '♦', '♣'];
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const WILD = '8';
const RESHUFFLES = 2;
const INVALID_MOVE = 'INVALID_MOVE';

export interface Table {
  /** Cards are such as `10♥`. One that the viewer may not see is empty. */
  hands: string[][];
  stock: string[];
  discard: string[];
  suit: string;
  rank: string;
  step: 'play' | 'drawn' | 'suit';
  reshuffles: number;
  blockedTurns: number;
}

type Outcome = typeof INVALID_MOVE | undefined;
type Context = Parameters<Extract<Move<Table>, (...args: never[]) => unknown>>[0];

export function fits({ suit, rank }: Table, card: string): boolean {
  return card.endsWith(suit) || [rank, WILD].includes(card.slice(0, -1));
}

function endTurn({ G, random, events }: Context): void {
  G.step = 'play';
  if (G.stock.length === 0 && G.discard.length > 1 && G.reshuffles < RESHUFFLES) {
    G.reshuffles++;
    G.stock = random.Shuffle(G.discard.splice(0, G.discard.length - 1));
  }
  events.endTurn();
}

function play(context: Context, card: string): Outcome {
  const { G, playerID } = context;
  const hand = G.hands[Number(playerID)];
  if (G.step === 'suit' || !hand.includes(card) || !fits(G, card)) return INVALID_MOVE;
  G.discard.push(...hand.splice(hand.indexOf(card), 1));
  G.suit = card.slice(-1);
  G.rank = card.slice(0, -1);
  G.blockedTurns = 0;
  if (G.rank === WILD) G.step = 'suit';
  else endTurn(context);
  return undefined;
}

function draw({ G, playerID }: Context): Outcome {
  if (G.step !== 'play' || G.stock.length === 0) return INVALID_MOVE;
  G.hands[Number(playerID)].push(...G.stock.splice(-1));
  G.step = 'drawn';
  return undefined;
}

function pass(context: Context): Outcome {
  const { G } = context;
  if (G.step === 'suit' || (G.step === 'play' && G.stock.length > 0)) return INVALID_MOVE;
  G.blockedTurns = G.step === 'drawn' ? 0 : G.blockedTurns + 1;
  endTurn(context);
  return undefined;
}

function nameSuit(context: Context, suit: string): Outcome {
  if (context.G.step !== 'suit' || !SUITS.includes(suit)) return INVALID_MOVE;
  context.G.suit = suit;
  endTurn(context);
  return undefined;
}

export const EIGHTS: Game<Table> = {
  name: 'eights',
  disableUndo: true,
  setup({ ctx, random }): Table {
    const stock = random.Shuffle(SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)));
    const hands = ctx.playOrder.map(() => stock.splice(0, ctx.numPlayers === 2 ? 7 : 5));
    const discard = stock.splice(0, 1);
    const [suit, rank] = [discard[0].slice(-1), discard[0].slice(0, -1)];
    return { hands, stock, discard, suit, rank, step: 'play', reshuffles: 0, blockedTurns: 0 };
  },
  moves: Object.fromEntries(
    Object.entries({ play, draw, pass, nameSuit }).map(([name, move]) => [name, { move, client: false }]),
  ),
  endIf: ({ G, ctx }) =>
    G.blockedTurns >= ctx.numPlayers || G.hands.some((hand) => hand.length === 0) || undefined,
  playerView: ({ G, playerID }) => ({
    ...G,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hand.map(() => ''))),
    stock: G.stock.map(() => ''),
  }),
};
