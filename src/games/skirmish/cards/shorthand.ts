// Lets a card be written as it reads.
import type { Ability, Bonus, Design, Effect, Lane, Target, Units } from '../abilities.ts';

type Names = readonly [en: string, es: string, ja: string];
type Figures = readonly [cost: number, power: number, health: number];
/** Keywords, such as `{ fury: 2 }`, and abilities. */
type Trait = NonNullable<Bonus['keywords']> | Ability;

export const ANY_UNIT: Units = {};
export const FRIEND = { side: 'friendly' } as const;
export const ENEMY: Units = { side: 'enemy' };

function design(
  kind: Design['kind'],
  [en, es, ja]: Names,
  figures: Figures,
  traits: readonly Trait[],
): Design {
  const [cost, power, health] = figures;
  const abilities = traits.filter((trait) => 'on' in trait);
  const keywords = Object.assign({}, ...traits.filter((trait) => !('on' in trait)));
  return { kind, name: { en, es, ja }, cost, power, health, keywords, abilities };
}

export function unit(names: Names, lane: Lane, figures: Figures, ...traits: Trait[]): Design {
  return { ...design('unit', names, figures, traits), lane };
}

export function leader(names: Names, lane: Lane, figures: Figures, ...traits: Trait[]): Design {
  return { ...design('leader', names, figures, traits), lane };
}

export function upgrade(names: Names, figures: Figures, ...traits: Trait[]): Design {
  return design('upgrade', names, figures, traits);
}

export function event([en, es, ja]: Names, cost: number, ...effects: Effect[]): Design {
  return { kind: 'event', name: { en, es, ja }, cost, abilities: [played(...effects)] };
}

export function base([en, es, ja]: Names, health: number): Design {
  return { kind: 'base', name: { en, es, ja }, health };
}

export function played(...effects: Effect[]): Ability {
  return { on: 'played', effects };
}

export function attacking(...effects: Effect[]): Ability {
  return { on: 'attacking', effects };
}

export function defeated(...effects: Effect[]): Ability {
  return { on: 'defeated', effects };
}

export function action(cost: number, ...effects: Effect[]): Ability {
  return { on: 'action', cost, effects };
}

export function damage(amount: number, target: Target): Effect {
  return { do: 'damage', amount, target };
}

export function heal(amount: number, target: Target): Effect {
  return { do: 'heal', amount, target };
}

export function boost(bonus: Bonus, target: Target): Effect {
  return { do: 'boost', bonus, target };
}

export function draw(amount: number): Effect {
  return { do: 'draw', amount };
}

export function summon(amount: number): Effect {
  return { do: 'summon', amount };
}
