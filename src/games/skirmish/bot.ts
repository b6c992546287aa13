// Plays from its own view alone: it weighs each choice one step ahead, and lower levels weigh less exactly.
import { type CardView, type Choice, type Rng, selectableCards, type TableView } from 'coinop';
import { actionOf, type Effect, playedEffects } from './abilities.ts';
import {
  attackWorth,
  bestAttackWorth,
  defendersOf,
  effectsWorth,
  loss,
  readView,
  type Seen,
  type Sight,
  targetWorth,
  unitWorth,
} from './bot-sight.ts';
import { CARDS } from './catalogue.ts';

/** How far each level, from 1, may misjudge a choice, in resources. */
const MISJUDGEMENT = [8, 4, 1.5, 0.5, 0];
const ENOUGH_RESOURCES = 8;
/** An event must do this much for each resource that it costs. */
const FAIR_RETURN = 0.7;
const DEPLOY_WORTH = 3;

function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))];
}

/** What each thing that a card in play could do is worth. An ability is for resources that the hand has no use for. */
function useWorths(seen: Seen, sight: Sight): Record<string, number> {
  const action = actionOf(seen.face);
  const wanted = sight.hand.some(({ face }) => face.kind === 'unit' && (face.cost ?? 0) <= sight.ready);
  const usable = action && !seen.card.turned && action.cost <= sight.ready && !(wanted && action.cost > 0);
  const ability = usable ? effectsWorth(action.effects, seen, sight) * 0.6 : -1;
  if (sight.units.includes(seen)) return { attack: bestAttackWorth(seen, sight), ability };
  const canDeploy = sight.resources >= (seen.face.cost ?? 0) && !seen.card.badges;
  return { ability, deploy: canDeploy ? DEPLOY_WORTH : -1 };
}

function actionWorth(seen: Seen, sight: Sight): number {
  const { kind, cost = 0 } = seen.face;
  if (!sight.hand.includes(seen)) return Math.max(...Object.values(useWorths(seen, sight)));
  const effects = effectsWorth(playedEffects(seen.face), seen, sight);
  if (kind === 'event') return effects >= cost * FAIR_RETURN ? effects : -1;
  return cost * (kind === 'unit' ? 0.8 : 0.7) + Math.max(0, effects) * 0.3;
}

/** Cards too dear to play soon go first, and late in the game those too small to matter. */
function keepWorth({ face }: Seen, sight: Sight): number {
  const distance = (face.cost ?? 0) - Math.max(sight.resources + 1, 2);
  return (face.kind === 'unit' ? 1 : 0) - (distance > 0 ? distance : -distance * 0.5);
}

function spareCards(sight: Sight, count: number): CardView[] {
  const worstFirst = sight.hand.toSorted((a, b) => keepWorth(a, sight) - keepWorth(b, sight));
  return worstFirst.slice(0, count).map(({ card }) => card);
}

/** A point at a time, to whichever unit the rest can defeat most gainfully. */
function spread(targets: readonly Seen[], amount: number): CardView[] {
  const points: CardView[] = [];
  const left = [...targets];
  while (points.length < amount) {
    const rest = amount - points.length;
    const target = best(left, (unit) => loss(unit, rest) / Math.min(rest, unit.health)) ?? targets[0];
    points.push(...new Array<CardView>(Math.min(rest, target.health)).fill(target.card));
    left.splice(left.indexOf(target), 1);
  }
  return points;
}

function effectsOf({ face }: Seen): Effect[] {
  return (face.abilities ?? []).flatMap((ability) => ('effects' in ability ? ability.effects : []));
}

export function bot(view: TableView, random: Rng, level: number): Choice {
  if (!view.prompt) return undefined;
  const { topic, least = 0, most = 0, buttons } = view.prompt;
  const sight = readView(view);
  const source = sight.byId.get(view.prompt.source ?? '');
  const offered = selectableCards(view).flatMap(({ id }) => sight.byId.get(id) ?? []);
  const error = (): number => random.next() * (MISJUDGEMENT[level - 1] ?? 0);
  const pick = (worth: (seen: Seen) => number, among: Seen[] = offered): CardView | undefined =>
    best(among, (seen) => worth(seen) + error())?.card;

  if (topic === 'starter') return 'me';
  if (topic === 'mulligan') {
    return sight.hand.some(({ face }) => face.kind === 'unit' && (face.cost ?? 0) <= 2) ? 'keep' : 'mulligan';
  }
  if (topic === 'resource') return spareCards(sight, sight.resources < ENOUGH_RESOURCES ? most : least);
  if (topic === 'discard') return spareCards(sight, 1);
  if (topic === 'search') {
    const found = best(
      selectableCards(view),
      ({ face = '' }) => -Math.abs((CARDS[face].cost ?? 0) - sight.resources),
    );
    return found ? [found] : [];
  }
  if (topic === 'spread') return spread(offered, most);
  if (topic === 'host') return pick((unit) => unitWorth(unit) + (unit.card.turned ? 0 : 2));
  if (topic === 'action') {
    const worths = new Map(offered.map((seen) => [seen, actionWorth(seen, sight)]));
    const worth = (seen: Seen): number => worths.get(seen) ?? 0;
    return (
      pick(
        worth,
        offered.filter((seen) => worth(seen) > 0),
      ) ?? buttons[0].id
    );
  }
  if (!source) return undefined;

  if (topic === 'use') {
    const worths = useWorths(source, sight);
    return best(buttons, ({ id }) => worths[id] ?? Number.NEGATIVE_INFINITY)?.id;
  }
  if (topic === 'defender') {
    // Fury is not in the attacker's corner until the attack is declared.
    return pick((defender) => attackWorth(source, defender, sight, source.face.keywords?.fury));
  }
  if (topic === 'pounce') {
    const prey = defendersOf(source, sight).filter(({ face }) => face.lane);
    return prey.some((unit) => attackWorth(source, unit, sight) > 0) ? 'yes' : 'no';
  }
  if (topic === 'optional') return effectsWorth(effectsOf(source), source, sight) > 0 ? 'yes' : 'no';
  if (topic === 'pay') return Math.min(most, source.health);
  const effect = effectsOf(source).find((each) => each.do === topic);
  if (effect?.do === 'attack') return pick((unit) => bestAttackWorth(unit, sight, effect.bonus.power));
  return effect && 'target' in effect ? pick((unit) => targetWorth(effect, unit, sight)) : undefined;
}
