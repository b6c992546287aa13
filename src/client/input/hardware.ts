import { watchPadPresses } from './pads.ts';
import { isOnWidget, Subscriptions } from './page.ts';

/** What a player plays with. A mouse counts as keys. */
export type Device = 'keys' | 'pad' | 'touch';

interface KeyboardApi {
  getLayoutMap(): Promise<Iterable<[string, string]>>;
}

const CLICK_MS = 100;
const MODIFIERS = ['Shift', 'Alt', 'AltGraph', 'Control', 'Meta'];
/** The keys whose character depends on the layout. Digits keep their number, as their caps do. */
const LAYOUT_KEY =
  /^(Key.|Intl.+|Bracket.+|Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash)$/;

/** What is known of the player's hardware: the device last used, and the characters on the keys. */
export class Hardware {
  /** Rises with every change. */
  revision = 0;
  /** Characters by `KeyboardEvent.code`. */
  readonly layout = new Map<string, string>();
  private used: Device | undefined;
  /** The last key was an accent, so the next one does not type its own character. */
  private accentWaits = false;
  private readonly listeners = new Set<() => void>();
  private readonly subscriptions = new Subscriptions();

  get device(): Device {
    this.used ??= isHandheld() ? 'touch' : 'keys';
    return this.used;
  }

  /** A phone keeps its on-screen buttons through a key press, but a pad puts them away. */
  get needsTouchControls(): boolean {
    return this.device === 'touch' || (this.device === 'keys' && isHandheld());
  }

  /** Follows the page and calls back on every change, until the function that it returns is called. */
  readonly watch = (listener: () => void): (() => void) => {
    if (this.listeners.size === 0) this.start();
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.subscriptions.stop();
    };
  };

  private start(): void {
    const { subscriptions } = this;
    subscriptions.on(window, 'keydown', (event) => this.sawKey(event), true);
    subscriptions.on(window, 'pointerup', (event) => this.sawPointer(event), true);
    subscriptions.add(watchPadPresses(() => this.use('pad')));
    const { keyboard } = navigator as { keyboard?: KeyboardApi };
    keyboard?.getLayoutMap?.().then(
      (layout) => {
        for (const [code, character] of layout) if (!this.layout.has(code)) this.learn(code, character);
      },
      // A frame may be refused the layout. It is then learnt key by key, as in browsers that never tell it.
      () => {},
    );
  }

  /** A new device changes the page, which must not move from under the click that is about to follow. */
  private sawPointer(event: PointerEvent): void {
    if (event.pointerType === 'mouse') this.use('keys');
    // A finger's click is aimed anew, a moment after it has lifted.
    else if (this.device !== 'touch' && isOnWidget(event)) setTimeout(() => this.use('touch'), CLICK_MS);
    else this.use('touch');
  }

  private sawKey(event: KeyboardEvent): void {
    if (event.code && !this.accentWaits && !MODIFIERS.some((name) => event.getModifierState(name)))
      this.learn(event.code, event.key);
    this.accentWaits = event.key === 'Dead';
    // A phone's own keyboard sends keys too, but only to fields.
    const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (event.code && !inField) this.use('keys');
  }

  private learn(code: string, character: string): void {
    if (!LAYOUT_KEY.test(code) || character.length !== 1) return;
    const capital = character.toUpperCase();
    // The capital of ß is two letters.
    const cap = capital.length === 1 ? capital : character;
    if (this.layout.get(code) === cap) return;
    this.layout.set(code, cap);
    this.changed();
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.used = device;
    this.changed();
  }

  private changed(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}

function isHandheld(): boolean {
  return globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;
}

/** The page's hardware. A page has only one player at it, so this is shared on purpose. */
export const hardware: Hardware = new Hardware();
