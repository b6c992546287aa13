// The same Eights for boardgame.io. Hands and the stock are secret, so every move is made on the server.
import type { Game, Move } from 'boardgame.io';

export const SUITS = ['♠', '♥', '♦', '♣'];
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const WILD = '8';
const RESHUFFLES = 2;
const INVALID_MOVE = 'INVALID_MOVE';

export interface EightsState {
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

type MoveOutcome = typeof INVALID_MOVE | undefined;
type MoveContext = Parameters<Extract<Move<EightsState>, (...args: never[]) => unknown>>[0];

export function fits({ suit, rank }: EightsState, card: string): boolean {
  return card.endsWith(suit) || [rank, WILD].includes(card.slice(0, -1));
}

function endTurn({ G, random, events }: MoveContext): void {
  G.step = 'play';
  if (G.stock.length === 0 && G.discard.length > 1 && G.reshuffles < RESHUFFLES) {
    G.reshuffles++;
    G.stock = random.Shuffle(G.discard.splice(0, G.discard.length - 1));
  }
  events.endTurn();
}

function play(context: MoveContext, card: string): MoveOutcome {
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

function draw({ G, playerID }: MoveContext): MoveOutcome {
  if (G.step !== 'play' || G.stock.length === 0) return INVALID_MOVE;
  G.hands[Number(playerID)].push(...G.stock.splice(-1));
  G.step = 'drawn';
  return undefined;
}

function pass(context: MoveContext): MoveOutcome {
  const { G } = context;
  if (G.step === 'suit' || (G.step === 'play' && G.stock.length > 0)) return INVALID_MOVE;
  G.blockedTurns = G.step === 'drawn' ? 0 : G.blockedTurns + 1;
  endTurn(context);
  return undefined;
}

function nameSuit(context: MoveContext, suit: string): MoveOutcome {
  if (context.G.step !== 'suit' || !SUITS.includes(suit)) return INVALID_MOVE;
  context.G.suit = suit;
  endTurn(context);
  return undefined;
}

export const EIGHTS: Game<EightsState> = {
  name: 'eights',
  disableUndo: true,
  setup({ ctx, random }): EightsState {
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
