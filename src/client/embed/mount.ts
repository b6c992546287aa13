import type { Input } from '../../engine/input.ts';
import { framesOf } from '../../engine/input.ts';
import { resolveOptions } from '../../engine/options.ts';
import { type ArcadeGameClass, playsSolo, type Setup } from '../../kinds/arcade/contract.ts';
import { type RunResult, resultOf } from '../../kinds/arcade/verify.ts';
import { Attract } from '../attract.ts';
import { isAudible } from '../audio/settings.ts';
import { Sound } from '../audio/sound.ts';
import { listenForCommands } from '../commands.ts';
import { Stage } from '../draw/stage.ts';
import { everyFrame } from '../frames.ts';
import { loadBindings } from '../input/bindings.ts';
import { GameInput } from '../input/game-input.ts';
import { Subscriptions } from '../input/page.ts';
import { recall } from '../memory.ts';
import { randomSeed } from '../seed.ts';
import { SoloPlay, type SoloState } from '../solo-play.ts';
import { addFonts } from './fonts.ts';
import { EmbedView } from './view.ts';

/** What an embedded game's runs start from. With no `seed`, each run gets a new one. */
export interface MountSetup extends Setup {
  /** Such as `'es'`. Default: the page's language, else the browser's. */
  readonly language?: string;
  /** Told of each run that ends. `verifyRun(Game, inputs, setup)` gives the same result. */
  onEnd?(result: RunResult, inputs: Input[], setup: Setup): void;
}

/** An embedded game. */
export interface Mounted {
  /** Starts a new run, as the player can. */
  start(): void;
  /** Pauses the run, if there is one, until the player resumes it. */
  pause(): void;
  /** Takes the game off the page, with its sound and its listeners. */
  destroy(): void;
}

/**
 * Puts a playable game in an element, with keys, pads, touch and sound. It fills the element, and takes keys only
 * while it has the focus.
 */
export function mount(element: HTMLElement, Game: ArcadeGameClass, setup: MountSetup = {}): Mounted {
  if (!(element instanceof HTMLElement)) {
    throw new TypeError(`mount needs an element to put the game in, not ${String(element)}.`);
  }
  if (!playsSolo(Game)) {
    throw new TypeError("mount needs an arcade game's class, which is its module's default export.");
  }
  // Wrong options are the page's mistake, so they throw now, and not when a player starts.
  resolveOptions(Game.options, setup.opts);
  return new Embedded(element, Game, setup);
}

class Embedded implements Mounted {
  private readonly Game: ArcadeGameClass;
  private readonly setup: MountSetup;
  private readonly view: EmbedView;
  private readonly input: GameInput;
  private readonly play: SoloPlay;
  private readonly language: string;
  private readonly subscriptions = new Subscriptions();
  private readonly stopAttract: () => void;

  constructor(element: HTMLElement, Game: ArcadeGameClass, setup: MountSetup) {
    const language = (setup.language || document.documentElement.lang || navigator.language).split('-')[0];
    const view = new EmbedView(Game, language);
    addFonts();
    element.append(view.host);

    const stage = new Stage(view.canvas, Game, { onError: (error) => this.play.fail(error) });
    const sound = new Sound();
    const blocked = (): boolean => this.play.state.phase !== 'playing';
    const input = new GameInput(Game.controls, { bindings: loadBindings(Game.id), blocked });
    const attract = new Attract(Game, stage);
    this.Game = Game;
    this.setup = setup;
    this.view = view;
    this.input = input;
    this.language = language;
    const wording = { language, keyName: (bit: number) => input.keyName(bit, language) };
    this.stopAttract = everyFrame((now) => attract.frame(now, wording));
    this.play = new SoloPlay({
      Game,
      stage,
      input,
      sound,
      place: { surface: view.screen, touchArea: view.touchArea },
      language: () => language,
      onChange: (state) => this.show(state),
    });
    this.subscriptions.add(() => {
      this.stopAttract();
      this.play.destroy();
      stage.destroy();
      sound.destroy();
      view.host.remove();
    });

    this.listen();
    this.offerMute(sound);
    this.show(this.play.state);
    if (document.activeElement === document.body) view.goButton.focus({ preventScroll: true });
  }

  readonly start = (): void => {
    const { seed = randomSeed(), mapText, opts } = this.setup;
    this.stopAttract();
    this.play.start(() => ({ seed, mapText, opts: { ...recall(this.Game.id), ...opts } }));
  };

  readonly pause = (): void => this.play.pause();

  readonly destroy = (): void => this.subscriptions.stop();

  private listen(): void {
    const { view, subscriptions, play } = this;
    const hasFocus = (): boolean => view.frame.matches(':focus-within');
    subscriptions.add(
      listenForCommands(view.frame, (command) => hasFocus() && play.obey(command, this.start)),
    );
    subscriptions.on(view.goButton, 'click', () => play.obey('confirm', this.start));
    subscriptions.on(view.pauseButton, 'click', this.pause);
    subscriptions.on(view.frame, 'focusout', ({ relatedTarget }) => {
      if (!view.frame.contains(relatedTarget as Node | null)) this.pause();
    });
  }

  private offerMute(sound: Sound): void {
    const { soundButton, frame } = this.view;
    const showSound = (): void => {
      const { effects, music } = sound.state.settings;
      soundButton.ariaPressed = String(isAudible(effects) || isAudible(music));
    };
    showSound();
    this.subscriptions.add(sound.subscribe(showSound));
    this.subscriptions.on(soundButton, 'click', () => {
      sound.toggle();
      frame.focus();
    });
  }

  private show(state: SoloState): void {
    const { view } = this;
    // Before a button is hidden or disabled, which would drop the focus out of the game.
    if (state.phase === 'playing' || view.pauseButton.matches(':focus'))
      view.frame.focus({ preventScroll: true });
    view.show(state, (bit) => this.input.keyName(bit, this.language));
    if (state.phase !== 'over') return;
    const { runner, log, setup } = state.run;
    const inputs = Array.from(framesOf(log), ({ mask, axes }) => (axes ? { mask, axes } : mask));
    this.setup.onEnd?.(resultOf(runner), inputs, setup);
  }
}
