// The one loop in which every trial plays an arcade game.

import type { View } from '../../../engine/drawing.ts';
import { type Input, toFrame } from '../../../engine/input.ts';
import { LANGUAGES } from '../../../engine/text.ts';
import { type ArcadeGameClass, type Setup, tickRateOf } from '../../../kinds/arcade/contract.ts';
import { Runner } from '../../../kinds/arcade/runner.ts';
import { Found } from '../../check/finding.ts';
import type { CheckContext } from '../../check/job.ts';
import { holdNewGame, holdTick } from './conduct.ts';
import { randomPlayer } from './random-player.ts';

/** A prime, so that looks do not keep step with a game's own rhythms. */
const TICKS_BETWEEN_LOOKS = 37;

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

export function isLook({ tick, game }: Runner): boolean {
  return tick % TICKS_BETWEEN_LOOKS === 0 || game.over;
}

/** Goes through every way of watching a game, as the ticks pass. */
export function viewAt(tick: number): Partial<View> {
  const language = LANGUAGES[tick % LANGUAGES.length];
  return { language, portrait: tick % 2 === 1, reducedMotion: tick % 7 === 1, blend: (tick % 11) / 10 };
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
    holdNewGame(runner.game);
    const input = run.inputs(runner);
    if (typeof input !== 'function') {
      const fix = "Return a function that gives each tick's input: return () => …";
      throw new Found('bot', '"static bot" did not return a function.', fix);
    }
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
    if (error instanceof Found) throw error;
    const message = `${error} (after ${tick} ticks, with ${describeSetup(setup, seats)})`;
    const fix = 'A game and its bot must not throw, whatever is pressed: handle this case.';
    throw new Found('throw', message, fix, error);
  }
}
