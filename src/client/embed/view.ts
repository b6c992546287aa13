import { type Text, type Translated, translate } from '../../engine/text.ts';
import { type ArcadeGameClass, sizeOf } from '../../kinds/arcade/contract.ts';
import { buttonsOf, NEXT_TARGET } from '../input/buttons.ts';
import type { SoloState } from '../solo-play.ts';
import { SOLO_WORDS as WORDS } from '../solo-words.ts';
import { EMBED_STYLES } from './styles.ts';

const SOUND: Translated = { en: 'Sound', es: 'Sonido', ja: 'サウンド' };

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
  readonly frame: HTMLElement;

  private readonly heading = make('h2');
  private readonly message = make('p');
  private readonly keys = make('dl');
  private readonly card: HTMLElement;
  private readonly Game: ArcadeGameClass;
  private readonly language: string;

  constructor(Game: ArcadeGameClass, language: string) {
    this.Game = Game;
    this.language = language;
    this.soundButton.textContent = this.say(SOUND);
    this.pauseButton.textContent = this.say(WORDS.pause);
    const status = Object.assign(make('div', '', this.heading, this.message), { role: 'status' });
    this.card = make('div', 'card', status, this.keys, this.goButton);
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

  show(state: SoloState, keyName: (bit: number) => string): void {
    const { phase } = state;
    const [heading, message, action] = this.wordsFor(state).map((text) => this.say(text));
    this.card.hidden = phase === 'playing';
    this.card.dataset.phase = phase;
    this.pauseButton.disabled = phase !== 'playing';
    this.heading.textContent = heading;
    this.message.textContent = message;
    this.goButton.textContent = action;
    this.keys.hidden = phase === 'over' || phase === 'failed';
    this.keys.replaceChildren(
      ...buttonsOf(this.Game.controls)
        // On a touch screen, a button with no icon goes by its label.
        .filter(({ bit, label }) => bit !== NEXT_TARGET && keyName(bit) && keyName(bit) !== this.say(label))
        .flatMap(({ bit, label }) => [make('dt', '', keyName(bit)), make('dd', '', this.say(label))]),
    );
  }

  private wordsFor(state: SoloState): [heading: Text, message: Text, action: Text] {
    if (state.phase === 'failed') return [WORDS.broken, String(state.error), WORDS.restart];
    if (state.phase === 'paused') return [WORDS.paused, '', WORDS.resume];
    if (state.phase !== 'over') return [this.Game.title, this.Game.hint ?? '', WORDS.start];
    const { won, score } = state.run.runner.game;
    return [won ? WORDS.youWin : WORDS.gameOver, `${this.say(WORDS.score)} ${score}`, WORDS.again];
  }

  private say(text: Text): string {
    return translate(text, this.language);
  }
}
