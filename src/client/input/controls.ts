import { listenToPage } from './controls-listen.ts';
import type { ControlsOptions, ListenOptions } from './controls-options.ts';
import { type Pad, readPads } from './pads.ts';
import { type Box, clamp, flickOf, placeBase, type Stick, shorten, tiltOf, type Vector } from './stick.ts';

/** An action's state, and whether it went down or came up since the last look. */
export interface Edges {
  down: boolean;
  pressed: boolean;
  released: boolean;
}

const GUARD_SECONDS = 0.4;

/** Turns keys, a floating stick, on-screen buttons, gamepads and a test's bot into named actions. */
export class Controls {
  readonly options: ControlsOptions;
  /** From -1 to 1 as of the last `update`: the bot's, else the thumb's, else a pad's, else the keys'. */
  readonly move: Vector = { x: 0, y: 0 };
  /** Set this, and its fields drive the controls. */
  bot: Record<string, unknown> | null = null;
  /** The thumb on the stick. */
  stick: Stick | null = null;

  /** The action that each key or pad button took hold of, so that rebinding never leaves one stuck. */
  private readonly keysHeld = new Map<string, string>();
  private readonly padHeld = new Map<number, string>();
  /** By action, the pointer that owns its button. */
  private readonly fingers = new Map<string, number>();
  private readonly waiting = new Map<string, true | Vector>();
  private readonly followed = new Map<string, Edges>();
  private readonly afterBlock = new Set<() => void>();
  private padButtons: readonly number[] = [];
  private padTilt: Vector | undefined;
  private guardedUntil = Number.NEGATIVE_INFINITY;

  constructor(options: ControlsOptions = {}) {
    this.options = options;
    this.forgetEdges();
  }

  /** Takes input from the page, until the function that it returns is called. */
  listen(options: ListenOptions = {}): () => void {
    return listenToPage(this, options, this.afterBlock);
  }

  /** Brings `move` and the bot's edges up to date. Call it before each step of the game. */
  update(): void {
    Object.assign(this.move, this.botTilt() ?? this.tilt() ?? this.keysTilt());
    this.followEdges();
  }

  /** The tilt of the thumb's stick, else of a pad's, or undefined when neither is in use. */
  tilt(): Vector | undefined {
    return this.stick ? tiltOf(this.stick, this.options.stick ?? {}) : this.padTilt;
  }

  /** Whether a key, a button, a pad or the bot holds an action. */
  held(action: string): boolean {
    return (
      this.fingers.has(action) ||
      [...this.keysHeld.values(), ...this.padHeld.values()].includes(action) ||
      Boolean(this.bot?.[this.options.bot?.held?.[action] ?? action])
    );
  }

  /** Hands over an action's waiting press, once: true, a flick's direction, or false when there is none. */
  take(action: string): boolean | Vector {
    const field = this.options.bot?.press?.[action];
    const press = this.waiting.get(action) ?? false;
    this.waiting.delete(action);
    if (!this.bot || field === undefined) return press;
    const botPress = this.bot[field];
    this.bot[field] = false;
    return botPress && typeof botPress === 'object' ? (botPress as Vector) : Boolean(botPress);
  }

  /** An action's edges. Reading clears them. */
  edges(action: string): Edges {
    this.followEdges();
    const fresh = { down: this.held(action), pressed: false, released: false };
    const edges = this.followed.get(action);
    if (edges) this.followed.set(action, fresh);
    return edges ?? fresh;
  }

  /** Lets go of every key, thumb and pad button, and drops waiting presses and edges. */
  block(): void {
    this.keysHeld.clear();
    this.padHeld.clear();
    this.fingers.clear();
    this.waiting.clear();
    this.padTilt = undefined;
    if (this.stick) this.stickUp(this.stick.id);
    this.forgetEdges();
    this.update();
    for (const listener of this.afterBlock) listener();
  }

  /** Starts a moment in which taps do not count, so that the one that closed a screen does nothing else. */
  guard(): void {
    this.guardedUntil = this.seconds() + (this.options.guard ?? GUARD_SECONDS);
  }

  guarded(): boolean {
    return this.seconds() < this.guardedUntil;
  }

  /** Leaves a press waiting, if its action is one of `presses`. */
  press(action: string, value: true | Vector = true): void {
    if (this.options.presses?.includes(action) && !this.blocked()) this.waiting.set(action, value);
  }

  keyDown(code: string, repeat: boolean = false): void {
    const { keys = {} } = this.options;
    if (repeat || !Object.hasOwn(keys, code) || this.blocked()) return;
    this.keysHeld.set(code, keys[code]);
    this.begin(keys[code]);
  }

  keyUp(code: string): void {
    this.keysHeld.delete(code);
    this.followEdges();
  }

  keysOff(): void {
    this.keysHeld.clear();
    this.followEdges();
  }

  /** A pointer lands on an action's button, and takes it from any other. */
  buttonDown(action: string, id: number = 0): void {
    if (this.blocked()) return;
    this.fingers.set(action, id);
    this.begin(action);
  }

  buttonUp(action: string, id: number = 0): void {
    if (this.fingers.get(action) === id) this.fingers.delete(action);
    this.followEdges();
  }

  /** A thumb lands in the stick's zone. `time` is in milliseconds. */
  stickDown(id: number, x: number, y: number, zone?: Box, time: number = this.seconds() * 1000): void {
    const { stick: options = {} } = this.options;
    if (this.blocked() || (this.stick && !options.retake)) return;
    const base = placeBase({ x, y }, zone, options);
    this.stick = { id, bx: base.x, by: base.y, x, y, x0: x, y0: y, t0: time, flicked: false };
    options.onChange?.(this.stick);
  }

  stickMove(id: number, x: number, y: number, time: number = this.seconds() * 1000): void {
    const { stick: options = {} } = this.options;
    if (this.stick?.id !== id) return;
    Object.assign(this.stick, { x, y });
    const direction = flickOf(this.stick, options, time);
    if (direction && options.flick && !this.blocked()) {
      this.stick.flicked = true;
      this.waiting.set(options.flick.action, direction);
    }
    options.onChange?.(this.stick);
  }

  stickUp(id: number): void {
    if (this.stick?.id !== id) return;
    this.stick = null;
    this.options.stick?.onChange?.(null);
  }

  /** The pads that are plugged in now, as `navigator.getGamepads()` lists them. One that has gone lets go. */
  pads(pads: readonly (Pad | null)[]): void {
    const { buttons, tilt } = readPads(pads, this.options.padDead);
    const blocked = this.blocked();
    for (const button of this.padButtons) if (!buttons.includes(button)) this.padHeld.delete(button);
    for (const button of buttons) {
      const action = this.options.pad?.[button];
      if (action === undefined || blocked || this.padButtons.includes(button)) continue;
      this.padHeld.set(button, action);
      this.press(action);
    }
    this.padButtons = buttons;
    this.padTilt = !blocked && (tilt.x || tilt.y) ? tilt : undefined;
    this.followEdges();
  }

  private blocked(): boolean {
    return this.options.blocked?.() ?? false;
  }

  private seconds(): number {
    return this.options.clock?.() ?? performance.now() / 1000;
  }

  private begin(action: string): void {
    this.press(action);
    this.followEdges();
  }

  /** Runs after every change, so that a tap between two updates still leaves both of its edges. */
  private followEdges(): void {
    for (const [action, edges] of this.followed) {
      if (this.held(action) === edges.down) continue;
      edges.down = !edges.down;
      edges[edges.down ? 'pressed' : 'released'] = true;
    }
  }

  private forgetEdges(): void {
    for (const action of this.options.edges ?? []) {
      this.followed.set(action, { down: this.held(action), pressed: false, released: false });
    }
  }

  private botTilt(): Vector | undefined {
    const { bot } = this;
    if (!bot) return undefined;
    const axis = (name: 'x' | 'y'): number =>
      clamp(Number(bot[this.options.bot?.[name] ?? name]) || 0, -1, 1);
    return { x: axis('x'), y: axis('y') };
  }

  private keysTilt(): Vector {
    const { left, right, up, down, scale = 1, slow, fast, round } = this.options.axes ?? {};
    const held = (action?: string): number => Number(action !== undefined && this.held(action));
    const axis = (name: 'x' | 'y', sign: number): number => {
      let value = sign * (typeof scale === 'number' ? scale : (scale[name] ?? 1));
      for (const pace of [slow, fast]) if (pace && held(pace.action)) value *= pace[name] ?? 1;
      return clamp(value, -1, 1);
    };
    const tilt = { x: axis('x', held(right) - held(left)), y: axis('y', held(down) - held(up)) };
    return round ? shorten(tilt) : tilt;
  }
}
