import type { ArcadeGameClass } from '../kinds/arcade/contract.ts';
import type { Runner } from '../kinds/arcade/runner.ts';
import type { Sound } from './audio/sound.ts';
import type { PlayCommand } from './commands.ts';
import type { Stage } from './draw/stage.ts';
import { everyFrame } from './frames.ts';
import type { GameInput, GamePlace } from './input/game-input.ts';
import { Subscriptions } from './input/page.ts';
import { keepMemory } from './memory.ts';
import { type RunSetup, SoloRun } from './solo-run.ts';

/** How long the picture keeps moving once play has stopped, which lets the last effects finish. */
const SETTLE_MS = 1200;

export type SoloState =
  | { readonly phase: 'ready' }
  | { readonly phase: 'playing' | 'paused' | 'over'; readonly run: SoloRun }
  /** The game threw. */
  | { readonly phase: 'failed'; readonly error: unknown };

export interface SoloParts {
  readonly Game: ArcadeGameClass;
  readonly stage: Stage;
  readonly input: GameInput;
  readonly sound: Sound;
  readonly place: Pick<GamePlace, 'surface' | 'touchArea'>;
  language(): string;
  onChange(state: SoloState): void;
}

/** Plays one run after another on a page: it joins a run to the frames, the stage, the input and the sound. */
export class SoloPlay {
  state: SoloState = { phase: 'ready' };
  private readonly parts: SoloParts;
  private readonly subscriptions = new Subscriptions();
  private stoppedAt = 0;

  constructor(parts: SoloParts) {
    const { stage, input, place } = parts;
    this.parts = parts;
    this.subscriptions.add(
      input.listen({
        ...place,
        toGame: (x, y) => stage.toGame(x, y),
        onPan: (dx, dy) => stage.pan(dx, dy),
        onZoom: (factor, x, y) => stage.zoom(factor, x, y),
      }),
    );
    this.subscriptions.add(everyFrame((now) => this.frame(now)));
    this.subscriptions.onAway(() => this.pause());
    this.subscriptions.add(() => parts.sound.stopMusic());
  }

  /** Starts a new run, in place of any other. `prepare` is called once the old run's memory has been kept. */
  start(prepare: () => RunSetup): void {
    this.remember();
    try {
      this.play(new SoloRun(this.parts.Game, prepare(), this.parts.input));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Puts the last run away, while the next is being prepared. */
  standBy(): void {
    this.stop({ phase: 'ready' });
  }

  pause(): void {
    if (this.state.phase !== 'playing') return;
    this.state.run.clock.stop();
    this.stop({ phase: 'paused', run: this.state.run });
  }

  resume(): void {
    if (this.state.phase === 'paused') this.play(this.state.run);
  }

  /** Does what a command means just now, calling `startAnew` when that is another run. */
  obey(command: PlayCommand, startAnew: () => void): void {
    const { phase } = this.state;
    if (phase === 'playing') {
      // The restart key lies beside keys that games use, so it takes two presses to give up a run.
      if (command !== 'confirm') this.pause();
    } else if (phase === 'paused' && command !== 'restart') {
      this.resume();
    } else if (command !== 'pause') {
      startAnew();
    }
  }

  /** Ends the run because its game threw. */
  fail(error: unknown): void {
    console.error(`The game "${this.parts.Game.id}" failed.`, error);
    this.stop({ phase: 'failed', error });
  }

  destroy(): void {
    this.remember();
    this.subscriptions.stop();
  }

  private play(run: SoloRun): void {
    const { Game, input, sound } = this.parts;
    input.begin();
    sound.startMusic({ Game, seed: run.setup.seed, ...run.setup.music });
    this.change({ phase: 'playing', run });
  }

  private stop(state: SoloState): void {
    this.stoppedAt = performance.now();
    if (state.phase !== 'failed') this.remember();
    this.parts.input.release();
    this.parts.sound.stopMusic();
    this.change(state);
  }

  /** A run that is given up counts too: a tutorial seen is seen. */
  private remember(): void {
    if (this.state.phase === 'playing') keepMemory(this.parts.Game.id, this.state.run.runner.game);
  }

  private change(state: SoloState): void {
    this.state = state;
    this.parts.onChange(state);
  }

  private frame(now: number): void {
    if (!('run' in this.state)) return;
    const { phase, run } = this.state;
    if (phase === 'playing') this.advance(run, now);
    else if (now - this.stoppedAt > SETTLE_MS) return;
    const { stage, input } = this.parts;
    const language = this.parts.language();
    const blend = run.ended ? 1 : run.clock.blend;
    stage.draw(run.runner.game, now, { language, blend, keyName: (bit) => input.keyName(bit, language) });
  }

  private advance(run: SoloRun, now: number): void {
    try {
      // A frame's time is when it began, and the browser may have handed over later events since.
      run.advance(now, (runner) => this.present(runner), performance.now());
    } catch (error) {
      this.fail(error);
      return;
    }
    if (run.ended) this.stop({ phase: 'over', run });
  }

  private present({ game, events, effects }: Runner): void {
    const { Game, stage, sound } = this.parts;
    for (const event of events) sound.play(event, Game);
    sound.setLevel(game.level);
    stage.addEffects(effects);
  }
}
