// The rules for what a room's host may choose.
import {
  type OptionScope,
  type Options,
  optionsInScope,
  optionsProblem,
  resolveOptions,
} from '../engine/options.ts';
import type { Deck } from '../kinds/table/contract.ts';
import type { MatchPlan, RoomGame } from './kind.ts';
import type { Member } from './members.ts';
import type { RoomSettings } from './protocol.ts';
import { Refusal } from './refusal.ts';

export function defaultSettings(game: string): RoomSettings {
  return { game, public: false, seats: 8, wins: 1, minutes: 10, clocks: false, quick: false, options: {} };
}

/** Strangers play under a clock, so that nobody is left waiting on someone who has wandered off. */
export function quickSettings(game: string): RoomSettings {
  return { ...defaultSettings(game), public: true, clocks: true, quick: true };
}

/** How many can take a seat: the host's choice, within what the game allows. */
export function seatsFor(settings: RoomSettings, game: RoomGame): number {
  return Math.min(settings.seats, game.info.seats[1]);
}

export function checkOptions(game: RoomGame, scope: OptionScope, values: Options): void {
  const problem = optionsProblem(optionsInScope(game.options, scope), values);
  if (problem) throw new Refusal('bad-option', problem);
}

export function checkBroughtDeck(game: RoomGame, deck: Deck | string): void {
  if (!game.checkDeck) throw new Refusal('bad-deck', 'This game is not played with decks.');
  game.checkDeck(deck);
}

/** Every option of a scope. A value that the game no longer allows, after an upgrade, gives way to the default. */
function fullOptions(game: RoomGame, scope: OptionScope, values: Options): Options {
  const spec = optionsInScope(game.options, scope);
  const allowed = Object.entries(values).filter(([name, value]) => !optionsProblem(spec, { [name]: value }));
  return resolveOptions(spec, Object.fromEntries(allowed));
}

/** The settings after a change for `game`, or a `Refusal`. Options belong to a game, so a new game drops them. */
export function changeSettings(
  settings: RoomSettings,
  changes: Partial<RoomSettings>,
  game: RoomGame,
  seated: number,
): RoomSettings {
  if (changes.options) checkOptions(game, 'room', changes.options);
  if (changes.seats !== undefined && changes.seats < seated) {
    throw new Refusal(
      'too-many-players',
      `${seated} seats are taken, so there cannot be only ${changes.seats}.`,
    );
  }
  return { ...settings, options: game.info.id === settings.game ? settings.options : {}, ...changes };
}

function checkPlayerCount({ info }: RoomGame, players: number): void {
  const [fewest, most] = info.seats;
  if (players < fewest)
    throw new Refusal('too-few-players', `This game needs at least ${fewest} seated, not ${players}.`);
  if (players > most)
    throw new Refusal('too-many-players', `This game seats at most ${most}, not ${players}.`);
}

/** What the room's settings and its players' choices make of a round, or a `Refusal`. */
export function planMatch(
  game: RoomGame,
  settings: RoomSettings,
  players: readonly Member[],
  { round, secret, guided }: Pick<MatchPlan, 'round' | 'secret' | 'guided'>,
): MatchPlan {
  checkPlayerCount(game, players.length);
  // A tutorial may stack the deck, which is no way to play against a person.
  if (guided && players.some((player, seat) => (seat === 0) !== (player.bot === undefined))) {
    throw new Refusal('not-now', 'A guided match is for one person, in the first seat, against bots.');
  }
  return {
    round,
    game: settings.game,
    bundle: game.info.bundle,
    secret,
    minutes: settings.minutes,
    clocks: settings.clocks && !guided,
    guided,
    opts: fullOptions(game, 'room', settings.options),
    seats: players.map(({ id, name, bot, opts, deck }) => {
      return { member: id, name, bot, opts: fullOptions(game, 'player', opts), deck };
    }),
  };
}
