import type { Ending, SeatResult } from '../../room/protocol.ts';
import { teamsOf, type WorldRunner, type WorldSetup } from './runner.ts';

function finite(score: unknown): number {
  return Number.isFinite(score) ? (score as number) + 0 : 0;
}

/** Each seat's place, from 1. A team shares one, and whoever is `out` comes after all who stayed. */
export function worldPlaces(
  { Game, game }: WorldRunner,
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
