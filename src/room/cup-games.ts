// Which games a cup can play.
import type { RoomGame } from './kind.ts';
import type { Member } from './members.ts';
import type { CupPlan, GameInfo } from './protocol.ts';
import { Refusal } from './refusal.ts';

const USUAL_ROUNDS = 5;

export function roundsOf({ pick, games = [], rounds = USUAL_ROUNDS }: CupPlan): number {
  return pick === 'host' ? games.length : rounds;
}

/** Whether a game has a seat for each of these, and sets them against each other. */
export function fits(info: GameInfo, players: readonly Pick<Member, 'bot' | 'via'>[]): boolean {
  const [fewest, most] = info.seats;
  return (
    players.length >= fewest &&
    players.length <= most &&
    !info.can.includes('together') &&
    players.every(({ bot, via }) => (bot ? info.hasBot : !via || info.can.includes('shareScreen')))
  );
}

/** The games that chance or a vote may bring, given those that have been played. None comes twice while others are left. */
export function candidates(
  games: readonly RoomGame[],
  { pick }: CupPlan,
  players: readonly Member[],
  played: readonly string[],
): RoomGame[] {
  const fitting = games.filter(
    (game) => fits(game.info, players) && (pick !== 'party' || game.partySettings),
  );
  const fresh = fitting.filter(({ info }) => !played.includes(info.id));
  return fresh.length > 0 ? fresh : fitting;
}

/** Throws a `Refusal` unless these players can begin a cup. */
export function checkCup(plan: CupPlan, games: readonly RoomGame[], players: readonly Member[]): void {
  const { length } = players;
  if (length < 2) throw new Refusal('too-few-players', `A cup needs at least 2 seated, not ${length}.`);
  if (plan.pick !== 'host') {
    if (candidates(games, plan, players, []).length > 0) return;
    throw new Refusal('cup-misfit', `No game here suits a cup of these ${length} players.`);
  }
  if (roundsOf(plan) === 0) throw new Refusal('cup-misfit', 'The cup has no games yet.');
  const misfit = plan.games?.find(
    (id) => !games.some((game) => game.info.id === id && fits(game.info, players)),
  );
  if (misfit)
    throw new Refusal('cup-misfit', `These ${length} players cannot play "${misfit}" against each other.`);
}
