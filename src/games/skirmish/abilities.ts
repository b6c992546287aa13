// What a card can say, as data. effects.ts carries it out, and rules-text.ts puts it into words.
import type { Translated } from 'coinop/kit';

export type Lane = 'ground' | 'sky';
export const LANES: readonly Lane[] = ['ground', 'sky'];

export type Crew = 'cinder' | 'lantern' | 'bramble' | 'gale' | 'drifter';

export type Keyword =
  'guard' | 'pounce' | 'warded' | 'overrun' | 'sly' | 'swift' | 'spite' | 'fury' | 'mend' | 'armor';

/** Each keyword's number, which is 1 for those that have none. */
export type Keywords = { readonly [Name in Keyword]?: number };

export interface Bonus {
  readonly power?: number;
  readonly health?: number;
  readonly keywords?: Keywords;
}

/** Units in play: one that the player picks, or each that fits. */
export interface Units {
  readonly each?: boolean;
  readonly side?: 'friendly' | 'enemy';
  readonly lane?: Lane;
  readonly other?: boolean;
  readonly exhausted?: boolean;
  readonly nonLeader?: boolean;
  readonly maxCost?: number;
}

/** On an upgrade, `'self'` is the unit that carries it. */
export type Target = 'self' | 'ownBase' | 'enemyBase' | Units;

export type TargetedEffect = { readonly target: Target } & (
  | { readonly do: 'damage' | 'heal'; readonly amount: number }
  /** Lasts for the round. */
  | { readonly do: 'boost'; readonly bonus: Bonus }
  /** A `'blast'` deals as much damage as its player then pays. */
  | { readonly do: 'shield' | 'exhaust' | 'ready' | 'defeat' | 'return' | 'blast' }
);

export type Effect =
  | TargetedEffect
  | { readonly do: 'draw' | 'spread' | 'search' | 'summon'; readonly amount: number }
  | { readonly do: 'gather' | 'discard' }
  /** Its bonus lasts for the attack. */
  | { readonly do: 'attack'; readonly bonus: Bonus };

export interface Triggered {
  readonly on: 'played' | 'attacking' | 'defeated';
  readonly effects: readonly Effect[];
  readonly optional?: boolean;
}

/** Using it exhausts the card. */
export interface Action {
  readonly on: 'action';
  readonly cost: number;
  readonly effects: readonly Effect[];
}

/** Lasts while its card is in play. */
interface Constant {
  readonly on: 'constant';
  readonly target: 'self' | (Units & { readonly side: 'friendly' });
  readonly bonus: Bonus;
  readonly withInitiative?: boolean;
}

type Replacement =
  { readonly on: 'wouldBeDefeated' } | { readonly on: 'baseWouldBeDamaged'; readonly less: number };

export type Ability = Triggered | Action | Constant | Replacement;

/** A card as it is designed. An upgrade's figures and keywords go to its unit, and a leader's cost is when it deploys. */
export interface Design extends Bonus {
  readonly name: Translated;
  readonly kind: 'unit' | 'upgrade' | 'event' | 'leader' | 'base';
  readonly cost?: number;
  readonly lane?: Lane;
  readonly abilities?: readonly Ability[];
  readonly token?: boolean;
}

/** What decides whether a unit is one of some `Units`, from the side of whoever has the ability. */
export interface UnitFacts {
  readonly design: Design;
  readonly friendly: boolean;
  readonly exhausted: boolean;
  readonly isSource: boolean;
}

export function fits(units: Units, { design, friendly, exhausted, isSource }: UnitFacts): boolean {
  if (units.side && friendly !== (units.side === 'friendly')) return false;
  if (units.lane && design.lane !== units.lane) return false;
  if (units.other && isSource) return false;
  if (units.exhausted && !exhausted) return false;
  if (units.nonLeader && design.kind === 'leader') return false;
  return (design.cost ?? 0) <= (units.maxCost ?? Number.POSITIVE_INFINITY);
}

export function actionOf({ abilities }: Design): Action | undefined {
  return abilities?.find((ability) => ability.on === 'action');
}

/** What a card does as it is played. For an event, that is all of it. */
export function playedEffects({ abilities = [] }: Design): readonly Effect[] {
  return abilities.flatMap((ability) => (ability.on === 'played' ? ability.effects : []));
}
