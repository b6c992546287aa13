// One action: what a player may do with each card, and doing it.
import type { Rules } from 'coinop';
import { actionOf, playedEffects } from './abilities.ts';
import type { Duel } from './duel.ts';
import { aboutDefender, attack, canResolve, resolveEffects, resolveTriggers } from './effects.ts';
import { defendersFor, isUnitInPlay, type Piece, type Side, type Table, unitsOf } from './field.ts';
import { BUTTONS, LOG, PROMPTS } from './words.ts';

/** Each prompt has its own time, so changing one's mind without limit would hold up the match for ever. */
const MOST_CANCELS = 5;

type Use = 'play' | 'attack' | 'ability' | 'deploy';

/** One player's go, and whether they may still back out of what they have begun. */
interface Go {
  readonly duel: Duel;
  readonly player: Side;
  readonly cancel: typeof BUTTONS.cancel | false;
}

function canPlay(table: Table, player: Side, card: Piece): boolean {
  const { kind, cost = 0 } = card.face;
  if (cost > player.counters.ready) return false;
  if (kind === 'upgrade') return unitsOf(player).length > 0;
  return kind !== 'event' || canResolve(table, playedEffects(card.face), card);
}

function usesOf(table: Table, player: Side, card: Piece): Use[] {
  if (card.zone === player.zones.hand) return canPlay(table, player, card) ? ['play'] : [];
  const uses: Use[] = [];
  const action = card.turned ? undefined : actionOf(card.face);
  if (isUnitInPlay(card) && !card.turned) uses.push('attack');
  if (action && action.cost <= player.counters.ready && canResolve(table, action.effects, card))
    uses.push('ability');
  const waitsToDeploy = card.zone === player.zones.leader && !player.counters.deployed;
  if (waitsToDeploy && player.zones.resources.cards.length >= (card.face.cost ?? 0)) uses.push('deploy');
  return uses;
}

function* chooseUse({ duel, player, cancel }: Go, card: Piece): Rules<Use | 'cancel'> {
  const uses = usesOf(duel.table, player, card);
  // A leader is always asked about, since one click must not spend its only deployment.
  if (uses.length === 1 && card.zone !== player.zones.leader) return uses[0];
  const label = (use: Exclude<Use, 'play'>): typeof BUTTONS.attack | false =>
    uses.includes(use) && BUTTONS[use];
  const buttons = { attack: label('attack'), ability: label('ability'), deploy: label('deploy'), cancel };
  return yield* player.choose({
    text: PROMPTS.use,
    values: { card },
    topic: 'use',
    source: card,
    continues: true,
    buttons,
  });
}

function* playUpgrade({ duel, player, cancel }: Go, card: Piece): Rules<boolean> {
  const ask = { text: PROMPTS.host, values: { card }, topic: 'host', source: card, continues: true };
  const host = yield* player.act({ ...ask, cards: unitsOf(player), buttons: { cancel } });
  if (host === 'cancel') return false;
  duel.pay(player, card.face.cost ?? 0);
  duel.table.attach(card, host);
  duel.table.log(LOG.upgrades, { player, card, host });
  duel.trigger(card, 'played');
  return true;
}

function playCard({ duel, player }: Go, card: Piece): void {
  duel.pay(player, card.face.cost ?? 0);
  if (card.face.kind === 'event') duel.table.move(card, player.zones.discard);
  else duel.enter(card);
  duel.table.log(LOG.plays, { player, card });
  duel.trigger(card, 'played');
  if (card.face.keywords?.pounce) duel.triggers.push({ source: card, ability: 'pounce' });
}

/** False if the player backed out, with nothing done. */
function* useCard(go: Go, card: Piece): Rules<boolean> {
  const { duel, player, cancel } = go;
  const { table } = duel;
  const use = yield* chooseUse(go, card);
  const action = actionOf(card.face);
  if (use === 'play') {
    if (card.face.kind === 'upgrade') return yield* playUpgrade(go, card);
    playCard(go, card);
  } else if (use === 'attack') {
    const defender = yield* player.act({
      ...aboutDefender(card),
      cards: defendersFor(table, card),
      buttons: { cancel },
    });
    if (defender === 'cancel') return false;
    yield* attack(duel, card, defender);
  } else if (use === 'ability' && action) {
    duel.pay(player, action.cost);
    card.turned = true;
    table.log(LOG.uses, { player, card });
    yield* resolveEffects(duel, action.effects, card);
  } else if (use === 'deploy') {
    player.counters.deployed = 1;
    duel.enter(card);
    table.log(LOG.deploys, { player, card });
    table.effect({ sound: 'levelUp', on: card });
  }
  return use !== 'cancel';
}

export function* takeAction(
  duel: Duel,
  player: Side,
  initiativeIsFree: boolean,
): Rules<'acted' | 'initiative' | 'pass'> {
  const { table } = duel;
  duel.active = player;
  duel.countResources();
  const own = [...player.zones.hand.cards, ...unitsOf(player), ...player.zones.leader.cards];
  const cards = own.filter((card) => usesOf(table, player, card).length > 0);
  const buttons = { initiative: initiativeIsFree && BUTTONS.initiative, pass: BUTTONS.pass };
  const text = cards.length > 0 ? PROMPTS.action : PROMPTS.noAction;
  for (let cancels = 0; ; cancels++) {
    const choice = yield* player.act({ text, topic: 'action', cards, buttons });
    if (typeof choice === 'string') return choice;
    if (yield* useCard({ duel, player, cancel: cancels < MOST_CANCELS && BUTTONS.cancel }, choice)) break;
  }
  yield* resolveTriggers(duel);
  return 'acted';
}
