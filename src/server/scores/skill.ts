// How a match changes its players' skill, and how skill is shown.
import { rate, rating } from 'openskill';
import type { Standing } from '../../room/protocol.ts';

/** So that a newcomer's 25 is shown as 1500. */
const SCALE = 60;
const PROVISIONAL_MATCHES = 5;

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export const NEW_SKILL: Skill = rating();

/** The best guess, and not a cautious one, which would rise after some losses. */
export function shownRating({ mu }: Pick<Skill, 'mu'>): number {
  return Math.round(mu * SCALE);
}

export function isProvisional(matches: number): boolean {
  return matches < PROVISIONAL_MATCHES;
}

/** Sorts as a result does, lowest first. Whoever leaves is behind all who stay, even if their team wins. */
export function finishOrder({ place, ending }: Pick<Standing, 'place' | 'ending'>): number {
  return ending === 'forfeit' ? 1000 + place : place;
}

/** Each standing's skill after their match. Undefined when it shows nothing: the rules threw, or all were on one side. */
export function skillsAfter(standings: readonly Standing[], before: readonly Skill[]): Skill[] | undefined {
  const sides = new Map<string, number[]>();
  for (const [index, { team, ending }] of standings.entries()) {
    const side = team === undefined || ending === 'forfeit' ? `seat ${index}` : `team ${team}`;
    sides.set(side, [...(sides.get(side) ?? []), index]);
  }
  if (sides.size < 2 || standings.some(({ ending }) => ending === 'error')) return undefined;
  const teams = [...sides.values()];
  const rank = teams.map((side) => Math.min(...side.map((index) => finishOrder(standings[index]))));
  const rated = rate(
    teams.map((side) => side.map((index) => before[index])),
    { rank },
  ).flat();
  const order = teams.flat();
  return standings.map((_, index) => rated[order.indexOf(index)]);
}
