import type { ControlsSpec } from '../engine/controls.ts';
import type { Effect } from '../engine/drawing.ts';
import type { SoundingGame } from './audio/effects.ts';
import type { Sound } from './audio/sound.ts';
import type { PlayCommand } from './commands.ts';
import type { Drawable } from './draw/painter.ts';
import type { Stage } from './draw/stage.ts';
import { everyFrame } from './frames.ts';
import type { GamePlace } from './input/game-input.ts';
import { Subscriptions } from './input/page.ts';
import type { ScreenInput } from './input/screen-input.ts';
import { StartCue } from './start-cue.ts';
import type { TickClock } from './tick-clock.ts';

/** How long the picture keeps moving once play has stopped, which lets the last effects finish. */
const SETTLE_MS = 1200;

export interface PlayedTick {
  readonly game: { readonly level?: number };
  readonly events: readonly string[];
  readonly effects: readonly Effect[];
}

/** A game that is played against the page's own clock. */
export interface LocalRun {
  readonly clock: TickClock;
  readonly ended: boolean;
  /** It has yet to get its first input. */
  readonly waiting?: boolean;
  readonly picture: Drawable;
  /** The track to start with, and what writes its tune. */
  readonly music: { readonly track?: string; readonly seed?: number };
  /** Plays the ticks that are due at `now`, with input up to `latest`. */
  advance(now: number, afterTick: (tick: PlayedTick) => void, latest: number): void;
  /** Stores what its game remembers. */
  keep?(): void;
}

export type PlayState<Run> =
  | { readonly phase: 'ready' }
  | { readonly phase: 'playing' | 'paused' | 'over'; readonly run: Run }
  /** The game threw. */
  | { readonly phase: 'failed'; readonly error: unknown };

export interface PlayParts<Run> {
  readonly Game: SoundingGame & { readonly id: string; readonly controls?: ControlsSpec };
  readonly stage: Stage;
  readonly input: Pick<ScreenInput, 'listen' | 'begin' | 'release' | 'keyName'>;
  readonly sound: Sound;
  readonly place: Pick<GamePlace, 'surface' | 'touchArea'>;
  language(): string;
  onChange(state: PlayState<Run>): void;
}

/** Plays one run after another on a page: it joins a run to the frames, the stage, the input and the sound. */
export class LocalPlay<Run extends LocalRun> {
  state: PlayState<Run> = { phase: 'ready' };
  private readonly parts: PlayParts<Run>;
  private readonly subscriptions = new Subscriptions();
  private readonly cue = new StartCue();
  private stoppedAt = 0;

  constructor(parts: PlayParts<Run>) {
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
    this.subscriptions.add(() => this.cue.hide());
  }

  /** Starts a new run, in place of any other. `prepare` is called once the old run's memory has been kept. */
  start(prepare: () => Run): void {
    this.remember();
    this.parts.stage.begin();
    try {
      this.play(prepare());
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

  private play(run: Run): void {
    const { Game, input, sound } = this.parts;
    input.begin();
    sound.startMusic({ Game, ...run.music });
    this.change({ phase: 'playing', run });
  }

  private stop(state: PlayState<Run>): void {
    this.stoppedAt = performance.now();
    this.cue.hide();
    if (state.phase !== 'failed') this.remember();
    this.parts.input.release();
    this.parts.sound.stopMusic();
    this.change(state);
  }

  /** A run that is given up counts too: a tutorial seen is seen. */
  private remember(): void {
    if (this.state.phase === 'playing') this.state.run.keep?.();
  }

  private change(state: PlayState<Run>): void {
    this.state = state;
    this.parts.onChange(state);
  }

  private frame(now: number): void {
    if (!('run' in this.state)) return;
    const { phase, run } = this.state;
    if (phase === 'playing') this.advance(run, now);
    else if (now - this.stoppedAt > SETTLE_MS) return;
    const { Game, stage, input, place } = this.parts;
    const language = this.parts.language();
    const blend = run.ended ? 1 : run.clock.blend;
    const keyName = (bit: number): string => input.keyName(bit, language);
    if (run.waiting && this.state.phase === 'playing')
      this.cue.show(place.surface, Game.controls ?? {}, keyName, language);
    else this.cue.hide();
    stage.draw(run.picture, now, { language, blend, keyName });
  }

  private advance(run: Run, now: number): void {
    try {
      // A frame's time is when it began, and the browser may have handed over later events since.
      run.advance(now, (tick) => this.present(tick), performance.now());
    } catch (error) {
      this.fail(error);
      return;
    }
    if (run.ended) this.stop({ phase: 'over', run });
  }

  private present({ game, events, effects }: PlayedTick): void {
    const { Game, stage, sound } = this.parts;
    for (const event of events) sound.play(event, Game);
    sound.setLevel(game.level);
    stage.addEffects(effects);
  }
}
