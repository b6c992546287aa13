// The basic things that happen to cards, and the triggers that they set off.
import type { Bonus, Triggered } from './abilities.ts';
import {
  allUnits,
  baseOf,
  bonusEntries,
  healthLeft,
  ownerOf,
  type Piece,
  readyResources,
  type Side,
  type Span,
  statsOf,
  type Table,
  unitsOf,
} from './field.ts';
import { LOG } from './words.ts';

const EMPTY_DECK_DAMAGE = 3;

/** An ability that has triggered, and is yet to be resolved. */
export interface Trigger {
  readonly source: Piece;
  readonly ability: Triggered | 'pounce';
}

export class Duel {
  readonly table: Table;
  triggers: Trigger[] = [];
  /** Whose action it is. Their triggers come first. */
  active: Side;

  constructor(table: Table) {
    this.table = table;
    this.active = table.players[0];
  }

  /** Sets off the abilities of a card and of its upgrades. */
  trigger(card: Piece, on: Triggered['on']): void {
    for (const source of [card, ...card.attached]) {
      for (const ability of source.face.abilities ?? [])
        if (ability.on === on) this.triggers.push({ source, ability });
    }
  }

  pay(side: Side, cost: number): void {
    for (const resource of readyResources(side).slice(0, cost)) resource.turned = true;
    this.countResources();
  }

  countResources(): void {
    for (const side of this.table.players) side.counters.ready = readyResources(side).length;
  }

  draw(side: Side, count: number): void {
    for (let drawn = 0; drawn < count; drawn++) {
      const [card] = this.table.deal(side.zones.deck, side.zones.hand);
      if (card) side.tell(LOG.draws, { player: side, card });
      else {
        this.table.log(LOG.cannotDraw, { player: side });
        // No ability lessens this, so that every game ends.
        this.wound(baseOf(side), EMPTY_DECK_DAMAGE);
      }
    }
  }

  /** Puts a unit into its lane, exhausted. */
  enter(unit: Piece): void {
    this.table.move(unit, ownerOf(this.table, unit).zones[unit.face.lane ?? 'ground']);
    unit.turned = true;
    if (unit.face.keywords?.warded) unit.counters.shields++;
  }

  /** Deals damage, less whatever replaces it, and returns how much got through. `settle` then removes the fallen. */
  damage(card: Piece, amount: number, from?: Piece): number {
    const dealt = amount - this.protection(card);
    if (dealt <= 0) return 0;
    if (card.counters.shields === 0) return this.wound(card, dealt, from);
    card.counters.shields--;
    this.table.log(LOG.shieldLost, { card });
    this.table.effect({ sound: 'bounce', from, on: card });
    return 0;
  }

  heal(card: Piece, most: number): void {
    const amount = Math.min(most, card.counters.damage);
    if (amount === 0) return;
    card.counters.damage -= amount;
    this.table.log(LOG.healed, { card, amount });
    this.table.effect({ sound: 'powerUp', on: card, amount });
  }

  boost(unit: Piece, bonus: Bonus, span: Span): void {
    for (const [name, amount] of bonusEntries(bonus)) {
      unit.counters[`${span}:${name}`] = (unit.counters[`${span}:${name}`] ?? 0) + amount;
    }
  }

  endBoosts(span: Span): void {
    for (const { counters } of allUnits(this.table)) {
      for (const name of Object.keys(counters)) if (name.startsWith(`${span}:`)) delete counters[name];
    }
    this.settle();
  }

  defeat(unit: Piece): void {
    const upgrade = unit.attached.find(({ face }) =>
      face.abilities?.some(({ on }) => on === 'wouldBeDefeated'),
    );
    if (upgrade) {
      this.table.log(LOG.saved, { card: unit, upgrade });
      this.table.move(upgrade, ownerOf(this.table, upgrade).zones.discard);
      this.heal(unit, unit.counters.damage);
      return;
    }
    this.table.log(LOG.defeated, { card: unit });
    this.table.effect({ sound: 'explode', on: unit });
    this.trigger(unit, 'defeated');
    this.remove(unit, 'discard');
  }

  /** Takes a unit out of play. Its upgrades are discarded; a leader goes home exhausted, and a token never to a hand. */
  remove(unit: Piece, to: 'discard' | 'hand'): void {
    const { zones } = ownerOf(this.table, unit);
    const isLeader = unit.face.kind === 'leader';
    this.table.move(unit.attached, zones.discard);
    this.table.move(unit, isLeader ? zones.leader : zones[unit.face.token ? 'discard' : to]);
    unit.turned = isLeader;
  }

  /** Defeats every unit with no health left. One's fall can end a bonus that held up another. */
  settle(): void {
    for (;;) {
      const fallen = allUnits(this.table).filter((unit) => healthLeft(this.table, unit) <= 0);
      if (fallen.length === 0) return;
      for (const unit of fallen) this.defeat(unit);
    }
  }

  private protection(card: Piece): number {
    if (card.face.kind !== 'base') return statsOf(this.table, card).keywords.armor ?? 0;
    return unitsOf(ownerOf(this.table, card))
      .flatMap(({ face }) => face.abilities ?? [])
      .reduce((total, ability) => total + (ability.on === 'baseWouldBeDamaged' ? ability.less : 0), 0);
  }

  private wound(card: Piece, amount: number, from?: Piece): number {
    card.counters.damage += amount;
    this.table.log(LOG.damaged, { card, amount });
    this.table.effect({ sound: card.face.kind === 'base' ? 'hurt' : 'hit', from, on: card, amount: -amount });
    return amount;
  }
}
