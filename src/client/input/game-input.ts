import { ALL_BUTTONS, DOWN, LEFT, RIGHT, UP } from '../../engine/buttons.ts';
import { type ControlsSpec, STICK_TILT } from '../../engine/controls.ts';
import type { Input } from '../../engine/input.ts';
import { MAX_AXIS_VALUE } from '../../engine/input.ts';
import { translate } from '../../engine/text.ts';
import { type Bindings, boundButtons, slotOf } from './bindings.ts';
import { type Button, DIRECTIONS } from './buttons.ts';
import { Controls } from './controls.ts';
import { directionsOf } from './directions.ts';
import { GESTURE_NAMES } from './gesture-names.ts';
import { hardware } from './hardware.ts';
import { allButtonsOf, NEXT_AIM, NEXT_TARGET } from './match-buttons.ts';
import { iconOf, pageLanguage, sourceName } from './names.ts';
import { isForPage, Subscriptions, worksWidget } from './page.ts';
import { PointerInput } from './pointer-input.ts';
import { clamp, type Vector } from './stick.ts';
import { Timeline } from './timeline.ts';
import { TouchControls } from './touch-controls.ts';
import { gestureOf, sideOf } from './touch-layout.ts';

export interface GameInputOptions {
  readonly bindings?: Bindings;
  /** The one pad to read, by its index. Default: all of them. */
  readonly pad?: number;
  /** While this is true, nothing new is pressed and the page keeps its keys. Leave it false in a countdown. */
  blocked?(): boolean;
}

/** Where a game is on the page, and who hears of the input that is not for its rules. */
export interface GamePlace {
  /** The element that shows the game. */
  readonly surface: HTMLElement;
  /** Turns a place on the screen into the game's logical pixels. */
  toGame(clientX: number, clientY: number): readonly number[];
  /** An empty element to build the touch layout in. */
  readonly touchArea?: HTMLElement | null;
  /** A digit from 1 to 9 was pressed, or the button for the next target. */
  onTarget?(slot: number | 'next'): void;
  /** The button for the next aim was pressed. */
  onAim?(): void;
  /** The view was dragged, in CSS pixels. */
  onPan?(dx: number, dy: number): void;
  onZoom?(factor: number, clientX: number, clientY: number): void;
}

const NOWHERE = [-1, -1];
const STICK_DEAD_PX = 6;
const FLICK = { action: 'flick', ms: 110, px: 36 };

/** The one way by which a player's input reaches a game: every device in, one `Input` a tick out. */
export class GameInput {
  private readonly spec: ControlsSpec;
  /** Its actions are the buttons' bits, as text. */
  private readonly controls: Controls;
  private readonly timeline: Timeline;
  private readonly pad?: number;
  private buttons: readonly Button[] = [];
  private place: GamePlace | undefined;
  private pointerInput: PointerInput | undefined;
  private touchControls: TouchControls | undefined;
  private pointer: readonly number[] = NOWHERE;
  private pointerMask = 0;
  /** Tells which directions a pad's stick has just begun to hold. */
  private recordedMask = 0;

  constructor(spec: ControlsSpec | undefined, { bindings, pad, blocked }: GameInputOptions = {}) {
    this.pad = pad;
    this.spec = spec ?? {};
    this.controls = new Controls({
      axes: { left: `${LEFT}`, right: `${RIGHT}`, up: `${UP}`, down: `${DOWN}`, round: true },
      presses: allButtonsOf(spec).map(({ bit }) => `${bit}`),
      stick: { dead: STICK_DEAD_PX, flick: spec?.flick ? FLICK : undefined },
      blocked,
    });
    this.timeline = new Timeline(this.axes());
    this.setBindings(bindings);
  }

  /** Takes input from the page, until the function that it returns is called. With no place, it takes no pointer or touch. */
  listen(place?: GamePlace): () => void {
    const subscriptions = new Subscriptions();
    this.place = place;
    if (place) {
      this.pointerInput = this.makePointerInput(place);
      subscriptions.add(this.pointerInput.listen(place.surface));
    }
    subscriptions.add(
      this.controls.listen({
        pad: this.pad,
        preventUp: true,
        // In play Space is the game's, even if the button that started it still has the focus.
        ignore: (event) => worksWidget(event) && !this.timeline.isRunning(event.timeStamp),
        onInput: (time) => this.record(time),
        onRelease: () => this.release(),
      }),
    );
    const thumbed = this.buttons.filter(({ bit }) => bit !== NEXT_TARGET || place?.onTarget);
    this.touchControls = new TouchControls(this.spec, thumbed, this.controls, (time) => this.record(time));
    if (place?.touchArea) subscriptions.add(this.touchControls.show(place.touchArea));
    // Even with no touch controls, `keyName` has to know the device and the layout.
    subscriptions.add(hardware.watch(() => {}));
    if (this.spec.targets) subscriptions.on(window, 'keydown', (event) => this.selectTarget(event));
    return subscriptions.stop;
  }

  /** One tick's input, from the events up to `until` on the clock of `performance.now()`. Call it once a tick. */
  sample(until: number): Input {
    const input = this.timeline.sample(until);
    return this.spec.axes ? input : input.mask;
  }

  /** Lets go of everything, and drops the presses that no tick has taken. */
  release(): void {
    this.controls.block();
    this.pointerInput?.release();
    this.pointerMask = 0;
    this.touchControls?.release();
    this.timeline.clear(this.axes());
  }

  /** Starts a stretch of play with nothing held. Every press from now on counts, even if the first frame is late. */
  begin(): void {
    this.release();
    this.timeline.begin();
  }

  setBindings(bindings: Bindings | undefined): void {
    this.buttons = boundButtons(this.spec, bindings);
    const actionsBy = (field: 'keys' | 'pad'): Record<string, string> =>
      Object.fromEntries(
        this.buttons.flatMap((button) => button[field].map((from) => [from, `${button.bit}`])),
      );
    this.controls.options.keys = actionsBy('keys');
    this.controls.options.pad = actionsBy('pad');
  }

  /** A short name for what presses a button on the device last used, or '' when nothing does. */
  keyName(bit: number, language: string = pageLanguage()): string {
    const { spec } = this;
    const { device, layout } = hardware;
    const button = this.buttons.find((other) => other.bit === bit) ?? { bit, label: '', keys: [], pad: [] };
    if (device === 'touch') {
      const gesture = sideOf(spec, button) === 'none' && gestureOf(spec, button);
      return translate(gesture ? GESTURE_NAMES[gesture] : (iconOf(button) ?? button.label), language);
    }
    const source = (device === 'pad' ? button.pad.at(0) : undefined) ?? button.keys.at(0);
    if (source !== undefined) return sourceName(source, layout, language);
    if (bit === spec.press) return translate(GESTURE_NAMES.click, language);
    return bit === spec.altPress ? translate(GESTURE_NAMES.rightClick, language) : '';
  }

  private makePointerInput(place: GamePlace): PointerInput {
    return new PointerInput(this.spec, {
      point: (x, y, time) => {
        if (this.spec.axes !== 'pointer') return;
        // A drag may leave the game, but must not come to mean "nowhere".
        const [gameX, gameY] = place.toGame(x, y).map((axis) => toAxis(Math.floor(axis)));
        this.pointer = gameX === -1 && gameY === -1 ? [-2, -2] : [gameX, gameY];
        this.record(time);
      },
      hold: (mask, time) => {
        const before = this.pointerMask;
        this.pointerMask = this.isBlocked() ? mask & before : mask;
        this.record(time, this.pointerMask & ~before);
      },
      pulse: (bit, time) => this.pulse(bit, time, this.axes()),
      pan: (dx, dy) => place.onPan?.(dx, dy),
      zoom: (factor, x, y) => place.onZoom?.(factor, x, y),
    });
  }

  private selectTarget(event: KeyboardEvent): void {
    const slot = slotOf(event.code);
    if (!slot || event.repeat || isForPage(event) || this.isBlocked()) return;
    if (!this.controls.options.keys?.[event.code]) this.place?.onTarget?.(slot);
  }

  /** Notes how every device stands after an event. `clicked` is the buttons that the pointer has just pressed. */
  private record(time: number, clicked: number = 0): void {
    const flick = this.controls.take(FLICK.action);
    if (typeof flick === 'object') this.pulse(this.spec.flick ?? 0, time, this.axes(flick));
    let pressed = clicked;
    for (const { bit } of this.buttons) if (this.controls.take(`${bit}`)) pressed |= bit;
    const mask = this.mask();
    const steered = (pressed | (mask & ~this.recordedMask)) & DIRECTIONS;
    if (steered && this.spec.pointerYields) this.pointer = NOWHERE;
    this.recordedMask = mask;
    this.timeline.press(time, pressed & ALL_BUTTONS, mask, this.axes());
    this.touchControls?.draw();
    if (pressed & NEXT_TARGET) this.place?.onTarget?.('next');
    if (pressed & NEXT_AIM) this.place?.onAim?.();
  }

  private pulse(bit: number, time: number, axes: readonly number[]): void {
    if (this.isBlocked()) return;
    const mask = this.mask();
    this.timeline.press(time, bit, mask, axes);
    this.timeline.record(time, mask, axes);
  }

  private mask(): number {
    const tilt = this.controls.tilt();
    const steered = tilt ? directionsOf(tilt) : 0;
    let mask = this.pointerMask;
    for (const { bit } of this.buttons) if (steered & bit || this.controls.held(`${bit}`)) mask |= bit;
    return mask & ALL_BUTTONS;
  }

  private axes(tilt?: Vector): readonly number[] {
    if (this.spec.axes !== 'stick') return this.spec.axes ? this.pointer : [];
    this.controls.update();
    const { x, y } = tilt ?? this.controls.move;
    return [x, y].map((axis) => toAxis(Math.sign(axis) * Math.round(Math.abs(axis) * STICK_TILT)));
  }

  private isBlocked(): boolean {
    return this.controls.options.blocked?.() ?? false;
  }
}

/** Makes a whole number safe for a log, even from a surface that has no size yet. */
function toAxis(value: number): number {
  return clamp(value, -MAX_AXIS_VALUE, MAX_AXIS_VALUE) || 0;
}
