// Carries out what cards say, asking players for whatever is theirs to choose.

import type { Ask, Rules } from 'coinop';
import type { Translated } from 'coinop/kit';
import { fillText } from 'coinop/kit';
import type { Bonus, Effect, Target, TargetedEffect } from './abilities.ts';
import { SPROUT } from './cards/bramble.ts';
import { keyOf } from './catalogue.ts';
import { declareAttack, finishAttack } from './combat.ts';
import type { Duel, Trigger } from './duel.ts';
import {
  baseOf,
  defendersFor,
  isOver,
  isUnitInPlay,
  opponentOf,
  ownerOf,
  type Piece,
  readyResources,
  type Table,
  unitsMeant,
  unitsOf,
} from './field.ts';
import { KEYWORDS } from './keywords.ts';
import { bonusText, effectsText } from './rules-text.ts';
import { LOG, PROMPTS } from './words.ts';

function candidates(table: Table, target: Target, source: Piece): Piece[] {
  const side = ownerOf(table, source);
  if (target === 'ownBase') return [baseOf(side)];
  if (target === 'enemyBase') return [baseOf(opponentOf(table, side))];
  if (target === 'self') return [source.host ?? source].filter(isUnitInPlay);
  return unitsMeant(table, target, source);
}

function readyUnits(table: Table, source: Piece): Piece[] {
  return unitsOf(ownerOf(table, source)).filter((unit) => !unit.turned);
}

/** Whether effects have anything to work on. An event or an action that has not is not offered. */
export function canResolve(table: Table, effects: readonly Effect[], source: Piece): boolean {
  return effects.some((effect) => {
    if (effect.do === 'attack') return readyUnits(table, source).length > 0;
    return !('target' in effect) || candidates(table, effect.target, source).length > 0;
  });
}

/** A prompt that quotes the effect that it is for. Its topic is the effect's name. */
function about(effect: Effect, source: Piece): Ask {
  const values = { card: source, effect: effectsText([effect], source.face) };
  return { text: PROMPTS.effect, values, topic: effect.do, source, continues: true };
}

export function aboutDefender(attacker: Piece): Ask {
  return {
    text: PROMPTS.defender,
    values: { card: attacker },
    topic: 'defender',
    source: attacker,
    continues: true,
  };
}

function* affect(duel: Duel, effect: TargetedEffect, source: Piece, card: Piece): Rules {
  const { table } = duel;
  switch (effect.do) {
    case 'damage':
      duel.damage(card, effect.amount, source);
      return;
    case 'heal':
      return duel.heal(card, effect.amount);
    case 'boost':
      table.log(LOG.boosted, { card, bonus: bonusText(effect.bonus) });
      return duel.boost(card, effect.bonus, 'round');
    case 'shield':
      card.counters.shields++;
      return table.log(LOG.shielded, { card });
    case 'exhaust':
    case 'ready':
      card.turned = effect.do === 'exhaust';
      return table.log(card.turned ? LOG.exhausted : LOG.readied, { card });
    case 'defeat':
      return duel.defeat(card);
    case 'return':
      table.log(LOG.returned, { card });
      return duel.remove(card, 'hand');
    case 'blast': {
      const side = ownerOf(table, source);
      const ask = { text: PROMPTS.pay, values: { card }, topic: 'pay', source: card, continues: true };
      const paid = yield* side.number({ ...ask, min: 0, max: readyResources(side).length });
      duel.pay(side, paid);
      duel.damage(card, paid, source);
    }
  }
}

function* search(duel: Duel, effect: Effect & { amount: number }, source: Piece): Rules {
  const { table } = duel;
  const side = ownerOf(table, source);
  const cards = side.zones.deck.cards.slice(-effect.amount).reverse();
  const pickable = cards.filter(({ face }) => face.kind === 'unit');
  const found = yield* side.look({ ...about(effect, source), cards, pickable, most: 1 });
  for (const card of found) table.reveal(card);
  table.move(found, side.zones.hand);
  table.move(
    cards.filter((card) => !found.includes(card)),
    side.zones.deck,
    'bottom',
  );
}

function* resolveEffect(duel: Duel, effect: Effect, source: Piece): Rules {
  const { table } = duel;
  const player = ownerOf(table, source);
  const enemy = opponentOf(table, player);
  if (!canResolve(table, [effect], source)) return;
  if ('target' in effect) {
    const cards = candidates(table, effect.target, source);
    const picksOne = typeof effect.target === 'object' && !effect.target.each;
    const targets = picksOne ? [yield* player.pick({ ...about(effect, source), cards })] : cards;
    for (const card of targets) yield* affect(duel, effect, source, card);
    return;
  }
  switch (effect.do) {
    case 'draw':
      return duel.draw(player, effect.amount);
    case 'search':
      return yield* search(duel, effect, source);
    case 'summon':
      for (const card of table.create(new Array(effect.amount).fill(keyOf(SPROUT)), player.zones.ground)) {
        card.turned = true;
        table.log(LOG.creates, { player, card });
      }
      return;
    case 'gather':
      for (const card of table.deal(player.zones.deck, player.zones.resources)) {
        card.turned = true;
        table.log(LOG.resources, { player, card });
      }
      return;
    case 'spread': {
      const cards = unitsOf(enemy);
      if (cards.length === 0) return;
      const shares = yield* player.share({ ...about(effect, source), cards, amount: effect.amount });
      for (const [card, amount] of shares) duel.damage(card, amount, source);
      return;
    }
    case 'discard': {
      const { cards } = enemy.zones.hand;
      if (cards.length === 0) return;
      const [card] = yield* enemy.select({
        text: PROMPTS.discard,
        topic: 'discard',
        source,
        cards,
        least: 1,
        most: 1,
      });
      table.move(card, enemy.zones.discard);
      return table.log(LOG.discards, { player: enemy, card });
    }
    case 'attack': {
      const attacker = yield* player.pick({ ...about(effect, source), cards: readyUnits(table, source) });
      return yield* attackWithBonus(duel, attacker, effect.bonus);
    }
  }
}

export function* resolveEffects(duel: Duel, effects: readonly Effect[], source: Piece): Rules {
  for (const effect of effects) {
    if (isOver(duel.table)) return;
    yield* resolveEffect(duel, effect, source);
    duel.settle();
  }
}

export function* attack(duel: Duel, attacker: Piece, defender: Piece): Rules {
  declareAttack(duel, attacker, defender);
  yield* resolveTriggers(duel);
  finishAttack(duel, attacker, defender);
}

function* attackWithBonus(duel: Duel, attacker: Piece, bonus: Bonus): Rules {
  duel.boost(attacker, bonus, 'attack');
  const cards = defendersFor(duel.table, attacker);
  yield* attack(
    duel,
    attacker,
    yield* ownerOf(duel.table, attacker).pick({ ...aboutDefender(attacker), cards }),
  );
}

function triggerText({ source, ability }: Trigger): Translated {
  return ability === 'pounce' ? KEYWORDS.pounce.text : effectsText(ability.effects, source.face);
}

function* resolveTrigger(duel: Duel, trigger: Trigger): Rules {
  const { table } = duel;
  const { source, ability } = trigger;
  const player = ownerOf(table, source);
  const accepts = (topic: string): Rules<boolean> => {
    const values = { card: source, effect: triggerText(trigger) };
    return player.confirm({ text: PROMPTS.optional, values, topic, source, continues: true });
  };
  if (ability === 'pounce') {
    const cards = isUnitInPlay(source) ? defendersFor(table, source).filter(isUnitInPlay) : [];
    if (cards.length === 0 || !(yield* accepts('pounce'))) return;
    return yield* attack(duel, source, yield* player.pick({ ...aboutDefender(source), cards }));
  }
  if (!canResolve(table, ability.effects, source)) return;
  if (!ability.optional || (yield* accepts('optional'))) yield* resolveEffects(duel, ability.effects, source);
}

/** Resolves what has triggered: the active player's first, each player's in the order that they choose. */
export function* resolveTriggers(duel: Duel): Rules {
  const { table, triggers, active } = duel;
  if (triggers.length === 0) return;
  duel.triggers = [];
  for (const player of [active, opponentOf(table, active)]) {
    const own = triggers.filter(({ source }) => source.owner === player.seat);
    const items = own.map((each) =>
      fillText(PROMPTS.effect, { card: each.source.face.name, effect: triggerText(each) }),
    );
    const allAlike = new Set(items.map(({ en }) => en)).size < 2;
    const order =
      allAlike || isOver(table)
        ? own.keys()
        : yield* player.order({ text: PROMPTS.order, topic: 'order', items, continues: true });
    for (const index of order) {
      if (isOver(table)) return;
      yield* resolveTrigger(duel, own[index]);
      // What one trigger sets off comes before the next.
      yield* resolveTriggers(duel);
    }
  }
}
