import type { Ending, SeatResult } from '../../room/protocol.ts';
import { type Standing, standingAmong } from '../realtime/standing.ts';
import { teamsOf, type WorldRunner, type WorldSetup } from './runner.ts';

function finite(score: unknown): number {
  return Number.isFinite(score) ? (score as number) + 0 : 0;
}

/** Each seat's place, from 1. A team shares one, and whoever is `out` comes after all who stayed. */
export function worldPlaces(
  { Game, game }: Pick<WorldRunner, 'Game' | 'game'>,
  setup: WorldSetup,
  out: readonly number[] = [],
): number[] {
  const seats = [...setup.seats.keys()];
  const teams = Game.together ? seats.map(() => 0) : teamsOf(setup);
  const given = game.places?.();
  const sideOf = (seat: number): string =>
    teams && !out.includes(seat) ? `team ${teams[seat]}` : `seat ${seat}`;
  /** Higher is better. */
  const meritOf = (seat: number): number => {
    const side = seats.filter((other) => (teams ? teams[other] === teams[seat] : other === seat));
    if (given) return -Math.min(...side.map((other) => finite(given[other]) || seats.length));
    return side.reduce((total, other) => total + finite(game.scores[other]), 0);
  };
  const beats = (one: number, other: number): boolean =>
    out.includes(other)
      ? !out.includes(one) || out.indexOf(one) > out.indexOf(other)
      : !out.includes(one) && meritOf(one) > meritOf(other);
  return seats.map((seat) => 1 + new Set(seats.filter((other) => beats(other, seat)).map(sideOf)).size);
}

/** How a seat or its team would stand, were the time to run out now. It has no standing without rivals. */
export function worldStanding(
  world: Pick<WorldRunner, 'Game' | 'game'>,
  setup: WorldSetup,
  out: readonly number[],
  seat: number,
): Standing | undefined {
  const sides = teamsOf(setup) ?? [...setup.seats.keys()];
  const staying = [...sides.keys()].filter((other) => !out.includes(other));
  const rivals = [...new Set(staying.map((other) => sides[other]))].filter((side) => side !== sides[seat]);
  if (world.Game.together || out.includes(seat) || rivals.length === 0) return undefined;
  const places = worldPlaces(world, setup, out);
  const scoreOf = (side: number): number =>
    sides.reduce((total, its, other) => total + (its === side ? finite(world.game.scores[other]) : 0), 0);
  const placeOf = (side: number): number => Math.min(...places.filter((_, other) => sides[other] === side));
  const opponents = rivals.map((side) => ({ order: places[seat] - placeOf(side), score: scoreOf(side) }));
  return standingAmong(scoreOf(sides[seat]), opponents);
}

/** `out` has the seats that gave up, earliest first. The rest have the one `ending`. */
export function worldResults(
  runner: WorldRunner,
  setup: WorldSetup,
  out: readonly number[],
  ending: Ending,
): SeatResult[] {
  const { Game, game } = runner;
  // A game that has thrown may be in no state to answer.
  if (ending === 'error') return setup.seats.map(() => ({ place: 1, ending }));
  return worldPlaces(runner, setup, out).map((place, seat) => ({
    place,
    ending: out.includes(seat) ? 'forfeit' : ending,
    score: finite(game.scores[seat]),
    stats: game.stats?.(seat),
    won: Game.together ? game.won === true && !out.includes(seat) : undefined,
  }));
}
