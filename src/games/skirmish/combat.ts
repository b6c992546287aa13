// An attack has two halves, and the abilities that it triggers are resolved between them.
import type { Duel } from './duel.ts';
import { baseOf, healthLeft, isOver, isUnitInPlay, ownerOf, type Piece, statsOf } from './field.ts';
import { LOG } from './words.ts';

export function declareAttack(duel: Duel, attacker: Piece, defender: Piece): void {
  const { table } = duel;
  const { fury = 0, mend = 0, sly } = statsOf(table, attacker).keywords;
  table.log(LOG.attacks, { card: attacker, defender });
  attacker.turned = true;
  if (fury > 0) duel.boost(attacker, { power: fury }, 'attack');
  duel.heal(baseOf(ownerOf(table, attacker)), mend);
  for (; sly && defender.counters.shields > 0; defender.counters.shields--)
    table.log(LOG.shieldLost, { card: defender });
  duel.trigger(attacker, 'attacking');
}

function strike(duel: Duel, attacker: Piece, defender: Piece): void {
  const { table } = duel;
  const { power, keywords } = statsOf(table, attacker);
  const base = baseOf(ownerOf(table, defender));
  if (!isUnitInPlay(defender)) {
    // All the damage meant for a unit that has already fallen is excess.
    if (defender === base || keywords.overrun) duel.damage(base, power, attacker);
    return;
  }
  const answer = statsOf(table, defender).power;
  duel.damage(defender, power, attacker);
  const left = healthLeft(table, defender);
  if (keywords.overrun) duel.damage(base, -left, attacker);
  if (left > 0 || !keywords.swift) duel.damage(attacker, answer, defender);
}

export function finishAttack(duel: Duel, attacker: Piece, defender: Piece): void {
  if (isUnitInPlay(attacker) && !isOver(duel.table)) strike(duel, attacker, defender);
  duel.settle();
  duel.endBoosts('attack');
}
