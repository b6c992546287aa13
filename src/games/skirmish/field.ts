// What is so on the table. Nothing here changes it.
import type { Card, Dealer, Player } from 'coinop';
import { type Bonus, fits, type Keyword, type Keywords, LANES, type Units } from './abilities.ts';
import type { Face } from './catalogue.ts';
import { keywordEntries } from './keywords.ts';

export type ZoneName = 'ground' | 'sky' | 'leader' | 'base' | 'resources' | 'deck' | 'discard' | 'hand';
export type Table = Dealer<Face, ZoneName, never>;
export type Side = Player<Face, ZoneName>;
export type Piece = Card<Face>;

export interface Stats {
  readonly power: number;
  readonly health: number;
  readonly keywords: Keywords;
}

export function ownerOf(table: Table, card: Piece): Side {
  return table.players[card.owner ?? 0];
}

export function opponentOf(table: Table, side: Side): Side {
  return table.players[1 - side.seat];
}

export function baseOf(side: Side): Piece {
  return side.zones.base.cards[0];
}

export function unitsOf({ zones }: Side): Piece[] {
  return [...zones.ground.cards, ...zones.sky.cards];
}

export function allUnits(table: Table): Piece[] {
  const [first, second] = table.players;
  return unitsOf(first).concat(unitsOf(second));
}

export function isUnitInPlay(card: Piece): boolean {
  return card.zone.name === card.face.lane;
}

export function readyResources(side: Side): Piece[] {
  return side.zones.resources.cards.filter((card) => !card.turned);
}

export function hasFallen(side: Side): boolean {
  const base = baseOf(side);
  return base.counters.damage >= (base.face.health ?? 0);
}

export function isOver(table: Table): boolean {
  return table.players.some(hasFallen);
}

function isAmong(units: Units, unit: Piece, source: Piece): boolean {
  const friendly = unit.owner === source.owner;
  return fits(units, {
    design: unit.face,
    friendly,
    exhausted: unit.turned,
    isSource: unit === (source.host ?? source),
  });
}

/** The units in play that an ability of `source` means. */
export function unitsMeant(table: Table, units: Units, source: Piece): Piece[] {
  return allUnits(table).filter((unit) => isAmong(units, unit, source));
}

/** A bonus that ends is kept in the unit's counters, under the span's name, so it goes when the unit leaves play. */
export type Span = 'round' | 'attack';

/** Every bonus that a unit has: its own figures, its upgrades' and those of constant abilities, which help only friends. */
function bonusesOf(table: Table, unit: Piece): Bonus[] {
  const side = ownerOf(table, unit);
  const bonuses: Bonus[] = [unit.face];
  for (const upgrade of unit.attached) bonuses.push(upgrade.face);
  for (const lane of LANES) {
    for (const source of side.zones[lane].cards) {
      for (const ability of source.face.abilities ?? []) {
        if (ability.on !== 'constant' || (ability.withInitiative && !side.counters.initiative)) continue;
        const { target, bonus } = ability;
        if (target === 'self' ? source === unit : isAmong(target, unit, source)) bonuses.push(bonus);
      }
    }
  }
  return bonuses;
}

/** A unit's figures and keywords now. */
export function statsOf(table: Table, unit: Piece): Stats {
  let [power, health] = [0, 0];
  const keywords: Record<string, number> = {};
  for (const bonus of bonusesOf(table, unit)) {
    power += bonus.power ?? 0;
    health += bonus.health ?? 0;
    for (const name in bonus.keywords)
      keywords[name] = (keywords[name] ?? 0) + (bonus.keywords[name as Keyword] ?? 0);
  }
  for (const counter in unit.counters) {
    if (!counter.includes(':')) continue;
    const [name, amount] = [counter.split(':')[1], unit.counters[counter]];
    if (name === 'power') power += amount;
    else if (name === 'health') health += amount;
    else keywords[name] = (keywords[name] ?? 0) + amount;
  }
  return { power: Math.max(0, power + (keywords.spite ? unit.counters.damage : 0)), health, keywords };
}

export function bonusEntries({
  power = 0,
  health = 0,
  keywords,
}: Bonus): [Keyword | 'power' | 'health', number][] {
  return [['power', power], ['health', health], ...keywordEntries(keywords)];
}

export function healthLeft(table: Table, card: Piece): number {
  const health = isUnitInPlay(card) ? statsOf(table, card).health : (card.face.health ?? 0);
  return health - card.counters.damage;
}

/** What a unit may attack: the base and the units across its lane or, if there are any, only the guards. */
export function defendersFor(table: Table, attacker: Piece): Piece[] {
  const enemy = opponentOf(table, ownerOf(table, attacker));
  const across = enemy.zones[attacker.face.lane ?? 'ground'].cards;
  const guards = across.filter((unit) => statsOf(table, unit).keywords.guard);
  return guards.length > 0 && !statsOf(table, attacker).keywords.sly ? guards : [...across, baseOf(enemy)];
}
