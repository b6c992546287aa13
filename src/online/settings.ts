// The rules for what a room's host may choose.
import {
  type OptionScope,
  type Options,
  optionsInScope,
  optionsProblem,
  resolveOptions,
} from '../engine/options.ts';
import type { RoomSettings } from './protocol.ts';
import { Refusal } from './refusal.ts';
import type { Playable } from './round.ts';

export function defaultSettings(game: string): RoomSettings {
  return { game, public: false, seats: 8, wins: 1, minutes: 10, options: {} };
}

/** How many can take a seat: the host's choice, within what the game allows. */
export function seatsFor(settings: RoomSettings, game: Playable): number {
  return Math.min(settings.seats, game.info.seats[1]);
}

export function checkOptions(game: Playable, scope: OptionScope, values: Options): void {
  const problem = optionsProblem(optionsInScope(game.options, scope), values);
  if (problem) throw new Refusal('bad-option', problem);
}

/** Every option of a scope. A value that the game no longer allows, after an upgrade, gives way to the default. */
export function fullOptions(game: Playable, scope: OptionScope, values: Options): Options {
  const spec = optionsInScope(game.options, scope);
  const allowed = Object.entries(values).filter(([name, value]) => !optionsProblem(spec, { [name]: value }));
  return resolveOptions(spec, Object.fromEntries(allowed));
}

/** The settings after a change for `game`, or a `Refusal`. Options belong to a game, so a new game drops them. */
export function changeSettings(
  settings: RoomSettings,
  changes: Partial<RoomSettings>,
  game: Playable,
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

export function checkPlayerCount({ info }: Playable, players: number): void {
  const [fewest, most] = info.seats;
  if (players < fewest)
    throw new Refusal('too-few-players', `This game needs at least ${fewest} seated, not ${players}.`);
  if (players > most)
    throw new Refusal('too-many-players', `This game seats at most ${most}, not ${players}.`);
}
