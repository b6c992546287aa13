// The one loop in which every trial plays an arcade game.

import { type Input, toFrame } from '../../../engine/input.ts';
import { type ArcadeGameClass, type Setup, tickRateOf } from '../../../kinds/arcade/contract.ts';
import { Runner } from '../../../kinds/arcade/runner.ts';
import type { CheckContext } from '../../check/job.ts';
import { foundInPlay, holdBot, holdNewGame } from '../realtime/conduct.ts';
import { randomPlayer } from '../realtime/random-player.ts';
import { holdKind, holdTick, STATE } from './conduct.ts';

/** An arcade game under trial. */
export interface ArcadeCheck extends CheckContext {
  readonly Game: ArcadeGameClass;
}

/** Whoever plays: made for one run, and then asked for each tick's input. */
export type InputMaker = (runner: Runner) => () => Input;

export interface Run {
  readonly setup: Setup;
  readonly inputs: InputMaker;
  /** It stops after this many, unless the game ends first. */
  readonly ticks: number;
  /** Default 1. */
  readonly seats?: number;
  /** Called before the first tick and after each. */
  watch?(runner: Runner): void;
  /** The runner to go on with. */
  replace?(runner: Runner): Runner;
  until?(runner: Runner): boolean;
}

export function ticksIn({ Game }: ArcadeCheck, seconds: number): number {
  return seconds * tickRateOf(Game);
}

export function randomInput({ Game }: ArcadeCheck, seed: number): InputMaker {
  return () => randomPlayer(Game, seed);
}

/** Undefined for a game with no bot. */
export function botInput({ Game }: ArcadeCheck, level: number): InputMaker | undefined {
  const bot = Game.bot?.bind(Game);
  return bot && (({ game }) => bot(game, level));
}

function describeSetup({ seed = 0, opts = {}, mapText }: Setup, seats: number): string {
  const parts = [`seed ${seed}`];
  if (Object.keys(opts).length > 0) parts.push(`options ${JSON.stringify(opts)}`);
  if (mapText) parts.push('one of its maps');
  if (seats > 1) parts.push(`${seats} seats`);
  return parts.join(', ');
}

/** Plays a run, and turns whatever it throws into a finding. */
export function play({ Game, pulse }: ArcadeCheck, run: Run): Runner {
  const { setup, seats = 1 } = run;
  let tick = 0;
  try {
    pulse();
    let runner = new Runner(Game, setup, 0, seats);
    holdKind(runner.game);
    holdNewGame(runner.game, STATE);
    const input = run.inputs(runner);
    holdBot(input);
    for (;;) {
      runner = run.replace?.(runner) ?? runner;
      run.watch?.(runner);
      if (runner.game.over || tick === run.ticks || run.until?.(runner)) return runner;
      pulse();
      runner.step(toFrame(input()));
      tick++;
      holdTick(runner);
    }
  } catch (error) {
    throw foundInPlay(error, tick, describeSetup(setup, seats));
  }
}
