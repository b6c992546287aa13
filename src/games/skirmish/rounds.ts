// The shape of a game: the deal, then rounds of single actions until a base falls.
import type { Rules } from 'coinop';
import { takeAction } from './actions.ts';
import { CARDS } from './catalogue.ts';
import { Duel } from './duel.ts';
import { resolveTriggers } from './effects.ts';
import { hasFallen, isOver, opponentOf, type Piece, type Side, type Table, unitsOf } from './field.ts';
import { BUTTONS, LOG, PROMPTS } from './words.ts';

const OPENING_HAND = 6;
const OPENING_RESOURCES = 2;
const CARDS_PER_ROUND = 2;
/** The guided game opens with units to play at once, an event and an upgrade to learn on, and two cards to spare. */
const LEARNERS_HAND = [
  'spark-imp',
  'soot-kite',
  'heated-shot',
  'glowing-cutlass',
  'slag-titan',
  'firestorm-galleon',
];

function giveInitiative(table: Table, taker: Side): void {
  for (const player of table.players) player.counters.initiative = player === taker ? 1 : 0;
}

function addResources(table: Table, player: Side, cards: readonly Piece[]): void {
  table.move(cards, player.zones.resources);
  for (const card of cards) table.log(LOG.resources, { player, card });
}

function* openingHand(table: Table, player: Side): Rules {
  const { deck, hand } = player.zones;
  table.deal(deck, hand, OPENING_HAND);
  const buttons = { mulligan: BUTTONS.mulligan, keep: BUTTONS.keep };
  if ((yield* player.choose({ text: PROMPTS.mulligan, topic: 'mulligan', buttons })) === 'mulligan') {
    table.move(hand.cards, deck);
    table.shuffle(deck);
    table.deal(deck, hand, OPENING_HAND);
    table.log(LOG.mulligans, { player });
  }
  const count = OPENING_RESOURCES;
  const ask = { text: PROMPTS.firstResources, values: { count }, topic: 'resource' };
  addResources(table, player, yield* player.select({ ...ask, cards: hand.cards, least: count, most: count }));
}

function stackDeck(table: Table, { zones: { deck } }: Side): void {
  const wanted = LEARNERS_HAND.flatMap((key) => deck.cards.find((card) => card.key === key) ?? []);
  table.move(wanted, deck);
}

export function* setup(table: Table): Rules {
  // The counter is on show from the deal, which opens the first round.
  table.counters.round = 1;
  for (const { deck, zones } of table.players) {
    for (const key of deck) {
      const { kind } = CARDS[key];
      table.create([key], kind === 'leader' || kind === 'base' ? zones[kind] : zones.deck);
    }
    table.shuffle(zones.deck);
  }
  if (table.guided) stackDeck(table, table.players[0]);
  const chooser = table.guided ? table.players[0] : table.random.pick(table.players);
  const buttons = { me: BUTTONS.me, opponent: BUTTONS.opponent };
  const who = yield* chooser.choose({ text: PROMPTS.starter, topic: 'starter', buttons });
  const starter = who === 'me' ? chooser : opponentOf(table, chooser);
  giveInitiative(table, starter);
  table.log(LOG.starts, { player: starter });
  yield* table.together((player) => openingHand(table, player));
}

function* takeTurns(duel: Duel): Rules {
  const { table } = duel;
  let player = table.players.find(({ counters }) => counters.initiative) ?? table.players[0];
  let taker: Side | undefined;
  for (let passes = 0; passes < 2 && !isOver(table); player = opponentOf(table, player)) {
    const outcome = player === taker ? 'out' : yield* takeAction(duel, player, taker === undefined);
    passes = outcome === 'acted' ? 0 : passes + 1;
    if (outcome === 'pass') table.log(LOG.passes, { player });
    if (outcome !== 'initiative') continue;
    taker = player;
    giveInitiative(table, player);
    table.log(LOG.initiative, { player });
  }
}

function* regroup(duel: Duel): Rules {
  const { table } = duel;
  duel.endBoosts('round');
  yield* resolveTriggers(duel);
  if (isOver(table)) return;
  for (const player of table.players) duel.draw(player, CARDS_PER_ROUND);
  if (isOver(table)) return;
  yield* table.together(function* (player: Side): Rules {
    const { cards } = player.zones.hand;
    if (cards.length === 0) return;
    addResources(
      table,
      player,
      yield* player.select({ text: PROMPTS.resource, topic: 'resource', cards, most: 1 }),
    );
  });
  for (const player of table.players) {
    const { leader, resources } = player.zones;
    for (const card of [...unitsOf(player), ...leader.cards, ...resources.cards]) card.turned = false;
  }
}

export function* play(table: Table): Rules<Side[][]> {
  const duel = new Duel(table);
  for (let round = 1; !isOver(table); round++) {
    table.counters.round = round;
    table.log(LOG.round, { round });
    yield* takeTurns(duel);
    if (!isOver(table)) yield* regroup(duel);
  }
  for (const player of table.players.filter(hasFallen)) table.log(LOG.destroyed, { player });
  // When both bases fall at once nobody is ranked, and so the place is shared.
  return [table.players.filter((player) => !hasFallen(player))];
}
