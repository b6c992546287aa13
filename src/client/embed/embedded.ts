import type { Station } from '../../engine/stations.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { Attract } from '../attract.ts';
import type { HostFiles } from '../audio/files.ts';
import { isAudible } from '../audio/settings.ts';
import { Sound } from '../audio/sound.ts';
import { listenForCommands } from '../commands.ts';
import { Stage } from '../draw/stage.ts';
import { everyFrame } from '../frames.ts';
import { loadBindings } from '../input/bindings.ts';
import { hardware } from '../input/hardware.ts';
import { Subscriptions } from '../input/page.ts';
import { ScreenInput } from '../input/screen-input.ts';
import { watchJoiners } from '../input/stations.ts';
import { LocalPlay, type LocalRun, type PlayState } from '../local-play.ts';
import { addFonts } from './fonts.ts';
import { type Choice, EmbedView } from './view.ts';

/** What an embedded game's kind supplies. */
export interface Embeddable<Run> {
  /** Its looks and controls, and what is shown before it is played. */
  readonly Game: ArcadeGameClass;
  readonly mostPeople: number;
  /** What the player may choose before a run. */
  readonly choices?: readonly Choice[];
  /** A line for the card, such as the best score. */
  note?(language: string): string;
  start(input: ScreenInput, people: number): Run;
  ending(run: Run, language: string): [heading: string, message: string];
  /** Tells the page of a run that has ended. */
  report(run: Run): void;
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

export class Embedded<Run extends LocalRun> implements Mounted {
  private readonly game: Embeddable<Run>;
  private readonly view: EmbedView;
  private readonly input: ScreenInput;
  private readonly play: LocalPlay<Run>;
  private readonly language: string;
  private readonly subscriptions = new Subscriptions();
  private readonly stopAttract: () => void;
  private stations: readonly Station[] = [];

  constructor(element: HTMLElement, game: Embeddable<Run>, wanted?: string, files: HostFiles = {}) {
    const { Game } = game;
    const language = (wanted || document.documentElement.lang || navigator.language).split('-')[0];
    const view = new EmbedView(Game, language, game.choices);
    addFonts();
    element.append(view.host);

    const stage = new Stage(view.canvas, Game, {
      mayCoarsen: true,
      onError: (error) => this.play.fail(error),
      imageUrl: (name) => files[`icons/${Game.id}/${name}.svg`],
    });
    const sound = new Sound({ files });
    const blocked = (): boolean => this.play.state.phase !== 'playing';
    const input = new ScreenInput(Game.controls, blocked);
    const attract = new Attract(Game, stage);
    this.game = game;
    this.view = view;
    this.input = input;
    this.language = language;
    const wording = { language, keyName: (bit: number) => input.keyName(bit, language) };
    this.stopAttract = everyFrame((now) => attract.frame(now, wording));
    this.play = new LocalPlay<Run>({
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
    this.share([]);
    this.show(this.play.state);
    if (document.activeElement === document.body) view.goButton.focus({ preventScroll: true });
  }

  readonly start = (): void => {
    this.stopAttract();
    this.play.start(() => this.game.start(this.input, Math.max(1, this.stations.length)));
  };

  readonly pause = (): void => this.play.pause();

  readonly destroy = (): void => this.subscriptions.stop();

  private listen(): void {
    const { view, subscriptions, play } = this;
    const hasFocus = (): boolean => view.frame.matches(':focus-within');
    subscriptions.add(
      listenForCommands(view.frame, (command) => hasFocus() && play.obey(command, this.start)),
    );
    subscriptions.add(watchJoiners(view.frame, (station) => hasFocus() && this.join(station)));
    subscriptions.add(hardware.watch(() => this.showKeys()));
    subscriptions.on(view.aloneButton, 'click', () => {
      view.goButton.focus();
      this.share([]);
    });
    subscriptions.on(view.goButton, 'click', () => play.obey('confirm', this.start));
    subscriptions.on(view.frame, 'change', () => this.showNote());
    subscriptions.on(view.pauseButton, 'click', this.pause);
    subscriptions.on(view.frame, 'focusout', ({ relatedTarget }) => {
      if (!view.frame.contains(relatedTarget as Node | null)) this.pause();
    });
  }

  private get mayJoin(): boolean {
    return (
      this.game.mostPeople > 1 && this.play.state.phase !== 'playing' && this.play.state.phase !== 'paused'
    );
  }

  private join(station: Station): void {
    const { stations } = this;
    if (this.mayJoin && stations.length < this.game.mostPeople && !stations.includes(station))
      this.share([...stations, station]);
  }

  private share(stations: readonly Station[]): void {
    this.stations = stations;
    this.input.share(stations, loadBindings(this.game.Game.id));
    this.showKeys();
  }

  private showKeys(): void {
    this.view.showKeys((bit) => this.input.keyName(bit, this.language), this.stations, this.mayJoin);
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

  private show(state: PlayState<Run>): void {
    const { view } = this;
    // Before a button is hidden or disabled, which would drop the focus out of the game.
    if (state.phase === 'playing' || view.pauseButton.matches(':focus'))
      view.frame.focus({ preventScroll: true });
    view.show(state, (run) => this.game.ending(run, this.language));
    this.showKeys();
    if (state.phase === 'over') this.game.report(state.run);
    this.showNote();
  }

  private showNote(): void {
    this.view.note.textContent = this.game.note?.(this.language) ?? '';
  }
}
