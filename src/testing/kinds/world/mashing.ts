// Presses a world's controls at random, with the fewest and the most seats, in teams, and with each option at its limits.
import type { Text } from '../../../engine/text.ts';
import type { WorldRunner, WorldSetup } from '../../../kinds/world/runner.ts';
import { castOf, renderWorld, soundOf } from '../../../kinds/world/scene.ts';
import { watch } from '../../watch.ts';
import { isLook, viewAt } from '../looks.ts';
import { optionSetups, remarkOnSilence } from '../realtime/mashing.ts';
import { botPlayers, play, randomPlayers, setupFor, type WorldCheck, type WorldPlayers } from './play.ts';

const SECONDS = { plain: 15, option: 3, bots: 30 };

/** Renders a frame with no canvas, as a spectator or as each seat in turn. Gives the words that were drawn. */
export function look({ Game, game, tick }: WorldRunner, setup: WorldSetup): Text[] {
  const viewer = tick % (setup.seats.length + 1);
  const cast = castOf(setup, viewer < setup.seats.length ? [viewer] : []);
  return watch(
    { render: (r, view) => renderWorld(game, r, view, cast) },
    viewAt(tick),
    Game.assets?.images ?? {},
  );
}

/** Returns the words that a player was shown. */
export function tryMashing(check: WorldCheck): Set<Text> {
  const { Game, effort } = check;
  const [fewest, most] = Game.seats;
  const words = new Set<Text>();
  const sounds = new Set<string>();
  const mash = (setup: WorldSetup, seconds: number, players: WorldPlayers = randomPlayers): void => {
    play(check, {
      setup,
      players,
      seconds: seconds * effort,
      watch(runner, events): undefined {
        for (const event of events) sounds.add(soundOf(event));
        if (!isLook(runner)) return;
        for (const text of look(runner, setup)) words.add(text);
      },
    });
  };
  mash(setupFor(fewest, 0), SECONDS.plain);
  mash(setupFor(most, 0xffffffff), SECONDS.plain);
  // Teams need not be even.
  if (Game.teams && most > 1)
    mash(setupFor(Math.max(fewest, Math.min(most, 3)), 1, { teams: true }), SECONDS.plain);
  for (const [seed, { opts }] of optionSetups(Game).entries())
    mash(setupFor(most, seed, { opts }), SECONDS.option);
  mash(setupFor(Math.min(most, fewest + 1), 2), SECONDS.bots, botPlayers(3));
  remarkOnSilence(Game, check, sounds);
  return words;
}
