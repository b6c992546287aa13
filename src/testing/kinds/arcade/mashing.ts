// Presses a game's controls at random, in every mode, on every map and with each option at its limits.

import { copyJson } from '../../../engine/json.ts';
import type { Text } from '../../../engine/text.ts';
import type { ArcadeGameClass, Setup } from '../../../kinds/arcade/contract.ts';
import { isSwap, type Runner } from '../../../kinds/arcade/runner.ts';
import { Found } from '../../check/finding.ts';
import { watch } from '../../watch.ts';
import { isLook, viewAt } from '../looks.ts';
import { optionSetups, remarkOnSilence } from '../realtime/mashing.ts';
import { holdResults } from './conduct.ts';
import { type ArcadeCheck, botInput, play, type Run, randomInput, ticksIn } from './play.ts';

const EDGE_SEEDS = [0, 1, 0xffffffff];
const SECONDS = { plain: 30, variant: 10, option: 3, match: 20 };
const TICKS_BETWEEN_SWAPS = 301;
const RIVAL = 1;

function variantSetups({ modes = [], practiceModes = [], assets }: ArcadeGameClass): Setup[] {
  return [
    ...modes.map(({ opts }) => ({ opts })),
    ...Object.values(assets?.maps ?? {}).map((mapText) => ({ mapText })),
    ...practiceModes.map(({ opts }) => ({ opts })),
  ];
}

/** Plays the rival by sending every letter straight back, and now and then the game's own board. */
function answerMail(runner: Runner): void {
  const { game, tick } = runner;
  for (const { type, data } of runner.sent) {
    if (!isSwap(game, type)) runner.post({ kind: 'letter', tick, letter: { from: RIVAL, type, data } });
  }
  if (isSwap(game, 'swap') && (tick + 1) % TICKS_BETWEEN_SWAPS === 0) {
    runner.post({ kind: 'thaw', tick, board: copyJson(game.exportBoard?.()) });
  }
}

/** Returns the words that a player was shown. */
export function tryMashing(check: ArcadeCheck): Set<Text> {
  const { Game, effort } = check;
  const words = new Set<Text>();
  const events = new Set<string>();
  const look = (runner: Runner): void => {
    const { game, tick } = runner;
    for (const effect of runner.effects) if (effect.type === 'text') words.add(effect.text);
    for (const event of runner.events) events.add(event);
    answerMail(runner);
    if (!isLook(runner)) return;
    for (const text of watch(game, viewAt(tick), Game.assets?.images ?? {})) words.add(text);
    holdResults(game);
  };
  const mash = (setup: Setup, seed: number, seconds: number, more: Partial<Run> = {}): Runner => {
    const ticks = ticksIn(check, seconds) * effort;
    return play(check, {
      setup: { ...setup, seed },
      inputs: randomInput(check, seed),
      ticks,
      watch: look,
      ...more,
    });
  };

  const [{ game }] = EDGE_SEEDS.map((seed) => mash({}, seed, SECONDS.plain));
  if (game.remember) {
    const setups = [{}, { opts: { memory: copyJson(game.remember()) } }];
    const [fresh, returning] = setups.map((setup) => mash(setup, 2, SECONDS.plain).game.score);
    if (fresh !== returning) {
      const message = `The same play scored ${fresh}, and ${returning} with what remember() gave.`;
      throw new Found('contract', message, 'A player can forge opts.memory: keep it away from the score.');
    }
  }
  for (const [seed, setup] of variantSetups(Game).entries()) mash(setup, seed, SECONDS.variant);
  for (const [seed, setup] of optionSetups(Game).entries()) mash(setup, seed, SECONDS.option);
  // A bot earns more letters than chance does.
  mash({}, 3, SECONDS.match, { seats: 2, inputs: botInput(check, 3) ?? randomInput(check, 3) });
  remarkOnSilence(Game, check, events);
  return words;
}
