// The table as the bot reads it from its view, and what it thinks each thing there is worth.

import type { CardView, TableView } from 'coinop';
import { translate } from 'coinop/kit';
import { type Effect, fits, type Keyword, LANES, type TargetedEffect } from './abilities.ts';
import { CARDS, type Face } from './catalogue.ts';
import { KEYWORDS } from './keywords.ts';

/** Worths are in resources: a unit is worth about what it costs. */
const WIN = 100;
const BASE_POINT = 0.45;
const CARD_IN_HAND = 1.3;
/** Below this much health, each point of a base counts for more. */
const LOW_HEALTH = 12;

export interface Seen {
  readonly card: CardView;
  readonly face: Face;
  readonly mine: boolean;
  readonly power: number;
  /** What is left of it. */
  readonly health: number;
}

export interface Sight {
  readonly hand: readonly Seen[];
  readonly units: readonly Seen[];
  readonly ownBase: Seen;
  readonly enemyBase: Seen;
  /** Every card whose face is seen, by id. */
  readonly byId: ReadonlyMap<string, Seen>;
  readonly ready: number;
  readonly resources: number;
  readonly deck: number;
}

function read(card: CardView, mine: boolean): Seen {
  const power = Number(card.corners?.bottomLeft?.value ?? 0);
  return {
    card,
    mine,
    power,
    face: CARDS[card.face ?? ''],
    health: Number(card.corners?.bottomRight?.value ?? 0),
  };
}

export function readView(view: TableView): Sight {
  const seat = view.seat ?? 0;
  const own = (zone: string): Seen[] =>
    view.players[seat].cardPiles[zone].cards.map((card) => read(card, true));
  const enemy = (zone: string): Seen[] =>
    view.players[1 - seat].cardPiles[zone].cards.map((card) => read(card, false));
  const { cardPiles, counters } = view.players[seat];
  const [hand, [ownBase], [enemyBase]] = [own('hand'), own('base'), enemy('base')];
  const units = LANES.flatMap((lane) => [...own(lane), ...enemy(lane)]);
  const upgrades = units.flatMap(({ card, mine }) => card.attached?.map((under) => read(under, mine)) ?? []);
  const all = [...hand, ...units, ...upgrades, ...own('leader'), ...own('discard'), ownBase, enemyBase];
  const byId = new Map(all.map((seen) => [seen.card.id, seen]));
  const sizes = { resources: cardPiles.resources.count, deck: cardPiles.deck.count };
  return { hand, units, ownBase, enemyBase, byId, ready: counters.ready, ...sizes };
}

/** A keyword's number, read from the badges that a player sees. */
export function keyword({ card }: Seen, name: Keyword): number {
  const word = KEYWORDS[name].name.en;
  const badge = card.badges?.map((text) => translate(text, 'en')).find((text) => text.startsWith(word));
  return badge === undefined ? 0 : Number(badge.slice(word.length)) || 1;
}

export function unitWorth(unit: Seen): number {
  return (unit.power * 1.3 + unit.health * 0.7) / 2 + (unit.face.abilities?.length ?? 0) * 0.4 + 0.5;
}

/** How much its owner loses when a card is dealt damage. */
export function loss(target: Seen, amount: number): number {
  const dealt = amount - keyword(target, 'armor');
  if (dealt <= 0) return 0;
  if (target.face.kind === 'base') {
    return dealt >= target.health ? WIN : dealt * BASE_POINT * Math.max(1, LOW_HEALTH / target.health);
  }
  if (target.card.counters?.shields) return 1;
  return dealt >= target.health ? unitWorth(target) : (unitWorth(target) * 0.5 * dealt) / target.health;
}

export function attackWorth(attacker: Seen, defender: Seen, sight: Sight, bonus: number = 0): number {
  const power = attacker.power + bonus;
  const dealt = loss(defender, power);
  if (defender.face.kind === 'base') return dealt;
  const kills = power - keyword(defender, 'armor') >= defender.health && !defender.card.counters?.shields;
  const excess = kills && keyword(attacker, 'overrun') ? loss(sight.enemyBase, power - defender.health) : 0;
  const taken = kills && keyword(attacker, 'swift') ? 0 : loss(attacker, defender.power);
  // A unit that falls before it has attacked also spares the base.
  const spared =
    kills && !defender.card.turned ? Math.min(loss(sight.ownBase, defender.power), WIN / 2) * 0.5 : 0;
  return dealt + excess + spared - taken * 0.8;
}

export function defendersOf(attacker: Seen, { units, enemyBase }: Sight): Seen[] {
  const across = units.filter((unit) => !unit.mine && unit.face.lane === attacker.face.lane);
  const guards = across.filter((unit) => keyword(unit, 'guard'));
  return guards.length > 0 && !keyword(attacker, 'sly') ? guards : [...across, enemyBase];
}

export function bestAttackWorth(attacker: Seen, sight: Sight, bonus: number = 0): number {
  const extra = bonus + keyword(attacker, 'fury');
  return Math.max(
    ...defendersOf(attacker, sight).map((defender) => attackWorth(attacker, defender, sight, extra)),
  );
}

/** What the card's owner gains by an effect on it. */
function gain(effect: TargetedEffect, target: Seen, sight: Sight): number {
  const isReady = !target.card.turned;
  switch (effect.do) {
    case 'damage':
      return -loss(target, effect.amount);
    case 'blast':
      return target.health < sight.ready ? target.health * 0.5 - loss(target, target.health) : 0;
    case 'heal':
      return Math.min(effect.amount, target.card.counters?.damage ?? 0) * 0.35;
    case 'boost': {
      const { power = 0, health = 0 } = effect.bonus;
      if (target.health + health <= 0) return -unitWorth(target);
      return (isReady ? Math.max(power, -target.power) * BASE_POINT : 0) + health * 0.05;
    }
    case 'shield':
      return (1 + unitWorth(target) * 0.15) / (1 + (target.card.counters?.shields ?? 0));
    case 'exhaust':
      return isReady ? -target.power * BASE_POINT : 0;
    case 'ready':
      return target.power * BASE_POINT;
    case 'defeat':
      return -unitWorth(target);
    case 'return':
      return -unitWorth(target) * 0.7;
  }
}

export function targetWorth(effect: TargetedEffect, target: Seen, sight: Sight): number {
  return gain(effect, target, sight) * (target.mine ? 1 : -1);
}

function targetedWorth(effect: TargetedEffect, source: Seen, sight: Sight): number {
  const { target } = effect;
  if (typeof target === 'string')
    return targetWorth(effect, target === 'self' ? source : sight[target], sight);
  const worths = sight.units
    .filter((unit) =>
      fits(target, {
        design: unit.face,
        friendly: unit.mine,
        exhausted: unit.card.turned === true,
        isSource: unit === source,
      }),
    )
    .map((unit) => targetWorth(effect, unit, sight));
  if (target.each || worths.length === 0) return worths.reduce((sum, worth) => sum + worth, 0);
  return Math.max(...worths);
}

function effectWorth(effect: Effect, source: Seen, sight: Sight): number {
  if ('target' in effect) return targetedWorth(effect, source, sight);
  switch (effect.do) {
    case 'draw':
      return effect.amount * (sight.deck > effect.amount + 2 ? CARD_IN_HAND : -CARD_IN_HAND);
    case 'summon':
      return effect.amount;
    case 'spread':
      return sight.units.some((unit) => !unit.mine) ? effect.amount * 0.6 : 0;
    case 'attack': {
      const attackers = sight.units.filter((unit) => unit.mine && !unit.card.turned);
      // It spends an attack that could have been made anyway, so it is for when the bonus makes the difference.
      const gains = attackers.map(
        (unit) => bestAttackWorth(unit, sight, effect.bonus.power) - bestAttackWorth(unit, sight),
      );
      return Math.max(0, ...gains);
    }
    default:
      return CARD_IN_HAND;
  }
}

export function effectsWorth(effects: readonly Effect[], source: Seen, sight: Sight): number {
  return effects.reduce((sum, effect) => sum + effectWorth(effect, source, sight), 0);
}
