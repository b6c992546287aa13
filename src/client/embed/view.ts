import { KEYBOARD_PARTS, type Station } from '../../engine/stations.ts';
import { type Text, translate } from '../../engine/text.ts';
import { type ArcadeGameClass, sizeOf } from '../../kinds/arcade/contract.ts';
import { buttonsOf } from '../input/buttons.ts';
import { hardware } from '../input/hardware.ts';
import { sourceName } from '../input/names.ts';
import { joinKeyOf, keysOf, stationName } from '../input/stations.ts';
import type { PlayState } from '../local-play.ts';
import { EMBED_STYLES } from './styles.ts';
import { EMBED_WORDS as WORDS } from './words.ts';

type Ending<Run> = (run: Run) => [heading: string, message: string];

/** One of several values, which the player picks from a list. */
export interface Choice {
  readonly label: Text;
  readonly values: readonly Text[];
  /** An index of `values`. The view sets it. */
  chosen: number;
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** The elements of an embedded game. */
export class EmbedView {
  /** The one element that goes into the page. */
  readonly host = make('div');
  readonly canvas = make('canvas');
  readonly screen = make('div', 'screen', this.canvas);
  readonly touchArea = make('div');
  readonly soundButton = make('button');
  readonly pauseButton = make('button');
  /** Starts, resumes or plays again. */
  readonly goButton = make('button');
  /** Stops sharing the screen. */
  readonly aloneButton = make('button', 'small');
  readonly note = make('p', 'note');
  readonly frame: HTMLElement;

  private readonly heading = make('h2');
  private readonly message = make('p');
  private readonly keys = make('dl');
  private readonly invitation = make('small');
  private readonly choices = make('div', 'choices');
  private readonly card: HTMLElement;
  private readonly Game: ArcadeGameClass;
  private readonly language: string;

  constructor(Game: ArcadeGameClass, language: string, choices: readonly Choice[] = []) {
    this.Game = Game;
    this.language = language;
    this.soundButton.textContent = this.say(WORDS.sound);
    this.aloneButton.textContent = this.say(WORDS.alone);
    this.pauseButton.textContent = this.say(WORDS.pause);
    const status = Object.assign(make('div', '', this.heading, this.message), { role: 'status' });
    this.choices.append(
      ...choices.filter(({ values }) => values.length > 1).map((each) => this.listOf(each)),
    );
    this.card = make('div', 'card', status, this.note, this.keys, this.choices, this.goButton);
    this.card.append(this.invitation, this.aloneButton);
    const bar = make('div', 'bar', this.soundButton, this.pauseButton);
    this.frame = make('div', 'frame', bar, this.screen, this.touchArea, this.card);
    Object.assign(this.frame, {
      tabIndex: -1,
      lang: language,
      role: 'group',
      ariaLabel: this.say(Game.title),
    });

    // In an element with no height of its own, it takes the game's shape, or on a phone leaves room for thumbs.
    const thumbsBelow = matchMedia('(pointer: coarse) and (orientation: portrait)').matches;
    const aspectRatio = thumbsBelow ? '5 / 9' : sizeOf(Game).join(' / ');
    Object.assign(this.host.style, { width: '100%', height: '100%', maxHeight: '100dvh', aspectRatio });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(EMBED_STYLES);
    const shadow = this.host.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.frame);
  }

  show<Run>(state: PlayState<Run>, ending: Ending<Run>): void {
    const { phase } = state;
    const [heading, message, action] = this.wordsFor(state, ending).map((text) => this.say(text));
    this.card.hidden = phase === 'playing';
    this.card.dataset.phase = phase;
    this.choices.hidden = phase === 'paused';
    this.pauseButton.disabled = phase !== 'playing';
    this.heading.textContent = heading;
    this.message.textContent = message;
    this.goButton.textContent = action;
  }

  /** Lists the one player's buttons, or else who has which station. */
  showKeys(keyName: (bit: number) => string, stations: readonly Station[], mayJoin: boolean): void {
    const { controls } = this.Game;
    const named = (codes: Iterable<string>): string =>
      Array.from(codes, (code) => sourceName(code, hardware.layout, this.language)).join(' ');
    const buttons = buttonsOf(controls)
      .map(({ bit, label }) => [keyName(bit), this.say(label)])
      // On a touch screen, a button with no icon goes by its label.
      .filter(([key, label]) => key && key !== label);
    const people = stations.map((station, person) => [
      `P${person + 1}`,
      named(keysOf(controls, station).values()) || this.say(stationName(station)),
    ]);
    const hasEnded = ['over', 'failed'].includes(this.card.dataset.phase ?? '');
    const rows = stations.length > 1 ? people : [...(hasEnded ? [] : buttons), ...(mayJoin ? people : [])];
    this.keys.hidden = rows.length === 0;
    this.keys.replaceChildren(
      ...rows.flatMap(([term, text]) => [make('dt', '', term), make('dd', '', text)]),
    );
    this.invitation.hidden = !mayJoin || hardware.device === 'touch';
    this.invitation.textContent = `${this.say(WORDS.join)} ${named(KEYBOARD_PARTS.map(joinKeyOf))}`;
    this.aloneButton.hidden = !mayJoin || stations.length < 2;
  }

  private listOf(choice: Choice): HTMLElement {
    const list = make('select', '', ...choice.values.map((value) => new Option(this.say(value))));
    list.selectedIndex = choice.chosen;
    list.onchange = () => {
      choice.chosen = list.selectedIndex;
    };
    return make('label', '', this.say(choice.label), list);
  }

  private wordsFor<Run>(
    state: PlayState<Run>,
    ending: Ending<Run>,
  ): [heading: Text, message: Text, action: Text] {
    if (state.phase === 'failed') return [WORDS.broken, String(state.error), WORDS.restart];
    if (state.phase === 'paused') return [WORDS.paused, '', WORDS.resume];
    if (state.phase !== 'over') return [this.Game.title, this.Game.hint ?? '', WORDS.start];
    return [...ending(state.run), WORDS.again];
  }

  private say(text: Text): string {
    return translate(text, this.language);
  }
}
