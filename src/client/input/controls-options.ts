import type { StickOptions } from './stick.ts';

/** What each axis is multiplied by. One that is left out stays as it is. */
interface Factors {
  readonly x?: number;
  readonly y?: number;
}

/** How held actions become `move`. */
interface AxesOptions {
  readonly left?: string;
  readonly right?: string;
  readonly up?: string;
  readonly down?: string;
  readonly scale?: Factors | number;
  /** Factors that apply while an action is held. */
  readonly slow?: Factors & { readonly action: string };
  readonly fast?: Factors & { readonly action: string };
  /** Shortens a diagonal to length one. */
  readonly round?: boolean;
}

/** Which fields of `Controls.bot` mean what. */
interface BotFields {
  /** The fields of the axes. Default `'x'` and `'y'`. */
  readonly x?: string;
  readonly y?: string;
  /** By action, the field that holds it. Default: the action's own name. */
  readonly held?: Readonly<Record<string, string>>;
  /** By action, the field that presses it. Other presses stay the player's. */
  readonly press?: Readonly<Record<string, string>>;
}

/** What `Controls` is made with. `keys` and `pad` may be replaced at any time. */
export interface ControlsOptions {
  /** Actions by `KeyboardEvent.code`. */
  keys?: Readonly<Record<string, string>>;
  /** Actions by button number of the standard gamepad layout. With this, a pad's left stick gives `move` too. */
  pad?: Readonly<Record<number, string>>;
  /** The dead zone of a pad's stick, as a share of full tilt. Default 0.25. */
  readonly padDead?: number;
  readonly axes?: AxesOptions;
  /** The actions whose presses wait for `take`. */
  readonly presses?: readonly string[];
  /** The actions that `edges` follows. */
  readonly edges?: readonly string[];
  readonly stick?: StickOptions;
  readonly bot?: BotFields;
  /** While this is true, nothing new is held or pressed. */
  blocked?(): boolean;
  /** How long `guard` lasts, in seconds. Default 0.4. */
  readonly guard?: number;
  /** The time in seconds. Default: the page's own clock. */
  clock?(): number;
}

/** What `Controls.listen` attaches to. */
export interface ListenOptions {
  /** The zone in which a thumb makes a stick. */
  readonly stick?: HTMLElement | null;
  /** By action, an element that holds it. */
  readonly buttons?: Readonly<Record<string, HTMLElement | null>>;
  /** By action, an element that only presses it. */
  readonly taps?: Readonly<Record<string, HTMLElement | null>>;
  /** The class that a button wears while it is held. */
  readonly heldClass?: string;
  /** The one pad to read, by its `Gamepad.index`. Default: all of them. */
  readonly pad?: number;
  /** The codes whose default is stopped. Default: all of `keys`. */
  readonly prevent?: readonly string[];
  /** Stops it as the key comes up too. */
  readonly preventUp?: boolean;
  /** Says which keys to leave to the page, besides typing and shortcuts. Default: those that work a focused button. */
  ignore?(event: KeyboardEvent): boolean;
  /** Called as a pointer lands on the stick, a button or a tap. */
  onTouch?(event: PointerEvent): void;
  /** Called after each event, with its own time as `performance.now()` counts it. */
  onInput?(time: number): void;
  /** Called after a blur, a hidden page or a cancelled pointer has let go of everything. */
  onRelease?(): void;
}
