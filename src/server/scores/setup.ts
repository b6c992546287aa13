// What a game's rules make of a run, apart from its seed.

import { type Options, optionProblem, optionsInScope } from '../../engine/options.ts';
import { type ArcadeGameClass, maxTicksOf } from '../../kinds/arcade/contract.ts';
import { MAX_SEAT_TICKS } from '../../kinds/arcade/replay-check.ts';
import type { Programme } from '../store/days.ts';

/** Where a run ends. A longer one would leave a replay that nothing opens. */
export function tickLimitOf(Game: ArcadeGameClass): number {
  return Math.min(maxTicksOf(Game), MAX_SEAT_TICKS);
}

/** The names of the options that each player brings. */
export function personalOptions(Game: ArcadeGameClass): string[] {
  return ['memory', ...Object.keys(optionsInScope(Game.options, 'player'))];
}

/** A day may have been fixed under earlier rules, with a param that the present ones refuse. */
export function featuredOptions(Game: ArcadeGameClass, { game, param }: Programme): Options {
  const refused = Game.options?.param && optionProblem('param', Game.options.param, param);
  return game !== Game.id || param === undefined || refused ? {} : { param };
}
