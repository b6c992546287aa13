import type { ControlsSpec } from '../../engine/controls.ts';
import { mainDirectionOf } from './directions.ts';
import { Gestures } from './gestures.ts';
import { capturePointer, isOnOverlay, isOnWidget, Subscriptions } from './page.ts';

/** What pointers on the game amount to. Places are client coordinates, and times are the events' own. */
export interface PointerListener {
  point(x: number, y: number, time: number): void;
  /** These bits, and no others, are now held by pointers. */
  hold(mask: number, time: number): void;
  /** Presses a bit and lets it go. */
  pulse(bit: number, time: number): void;
  pan(dx: number, dy: number): void;
  zoom(factor: number, x: number, y: number): void;
}

const TAP_TRAVEL = 12;
const TAP_MS = 400;
const PINCH_MIN = 16;
const SWIPE_PX = 22;
const LONG_PRESS_MS = 380;
/** Turning the wheel this many pixels doubles the zoom. */
const WHEEL_DOUBLING = 300;
/** A touchpad's pinch arrives as a wheel with Ctrl, in much smaller steps. */
const TOUCHPAD_GAIN = 4;
const WHEEL_LINE_PX = 32;
const MOUSE_LEFT = 1;
const MOUSE_RIGHT = 2;

/** A lone pointer that is down on the game. */
interface Stroke {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly time: number;
  /** The way travelled since the last swipe or pan. */
  dx: number;
  dy: number;
  swiped: number;
  /** It has become a swipe, a pan or a long press, so it is not a tap. */
  spent: boolean;
}

/** Reads taps, long presses, swipes, drags, pinches and the wheel on a game, as its spec asks. */
export class PointerInput {
  private readonly spec: ControlsSpec;
  private readonly listener: PointerListener;
  private readonly gestures: Gestures;
  /** The pointers that are down, oldest first. */
  private pointers: number[] = [];
  private stroke: Stroke | undefined;
  private longPress: ReturnType<typeof setTimeout> | undefined;
  /** Of the event being read. */
  private time = 0;

  constructor(spec: ControlsSpec, listener: PointerListener) {
    this.spec = spec;
    this.listener = listener;
    this.gestures = new Gestures({
      travel: TAP_TRAVEL,
      near: TAP_TRAVEL,
      ms: TAP_MS,
      pinchMin: PINCH_MIN,
      onTap: () => this.tap(),
      onPan: (dx, dy) => this.drag(dx, dy),
      onPinch: (factor, x, y, dx, dy) => {
        if (!spec.zoom) return;
        listener.pan(dx, dy);
        if (factor !== null) listener.zoom(factor, x, y);
      },
    });
  }

  listen(element: HTMLElement): () => void {
    const subscriptions = new Subscriptions();
    subscriptions.claimTouches(element, isOnOverlay);
    subscriptions.on(element, 'pointerdown', (event) => {
      if (isOnWidget(event, element)) return;
      // Capturing redirects clicks, so it is left to the games that follow a pointer.
      if (this.spec.axes === 'pointer' || this.spec.touch === 'swipe' || this.spec.zoom) {
        capturePointer(element, event);
      }
      this.down(event);
    });
    subscriptions.on(element, 'pointermove', (event) => this.move(event));
    subscriptions.on(window, 'pointerup', (event) => this.up(event), true);
    if (this.spec.zoom) subscriptions.on(element, 'wheel', (event) => this.wheel(event));
    subscriptions.add(() => this.release());
    return subscriptions.stop;
  }

  release(): void {
    this.gestures.cancel();
    this.pointers = [];
    this.endStroke();
  }

  private down(event: PointerEvent): void {
    const { pointerId: id, clientX: x, clientY: y, timeStamp: time } = event;
    this.endStroke();
    // A second finger is a new press, at its own place.
    if (this.pointers.length > 0) this.listener.hold(0, time);
    this.pointers = [...this.pointers.filter((other) => other !== id), id];
    this.follow(event);
    if (event.button !== 0) return;
    this.gestures.down(id, x, y, time);
    if (this.pointers.length > 1 || this.pressesAtOnce(event)) return;
    this.stroke = { id, x, y, time, dx: 0, dy: 0, swiped: 0, spent: false };
    if (this.spec.altPress && event.pointerType !== 'mouse') {
      this.longPress = setTimeout(
        () => this.pressWhereLanded(this.spec.altPress, performance.now()),
        LONG_PRESS_MS,
      );
    }
  }

  private move(event: PointerEvent): void {
    this.follow(event);
    this.gestures.move(event.pointerId, event.clientX, event.clientY);
  }

  private up(event: PointerEvent): void {
    const { pointerId: id, clientX: x, clientY: y, timeStamp: time } = event;
    if (!this.pointers.includes(id)) return;
    this.follow(event);
    this.pointers = this.pointers.filter((other) => other !== id);
    this.gestures.up(id, x, y, time);
    if (this.stroke?.id === id) this.endStroke();
  }

  /** Passes on the place and the buttons of the newest pointer, or of one that only hovers. */
  private follow(event: PointerEvent): void {
    const { press = 0, altPress = 0 } = this.spec;
    const newest = this.pointers.at(-1);
    this.time = event.timeStamp;
    if (newest !== undefined && newest !== event.pointerId) return;
    this.listener.point(event.clientX, event.clientY, this.time);
    if (newest === undefined) return;
    // A mouse's second button comes as a move, so buttons are read from every event.
    const left = event.buttons & MOUSE_LEFT && this.pressesAtOnce(event) ? press : 0;
    this.listener.hold(left | (event.buttons & MOUSE_RIGHT ? altPress : 0), this.time);
  }

  /** A pointer that could still become a swipe, a pan or a long press must lift before it presses. */
  private pressesAtOnce({ pointerType }: PointerEvent): boolean {
    const { touch, zoom, altPress } = this.spec;
    return touch !== 'swipe' && !zoom && (!altPress || pointerType === 'mouse');
  }

  private tap(): void {
    // On a busy page the lift can be heard before the timer, however long the finger stayed.
    const isLong = this.longPress !== undefined && this.time - (this.stroke?.time ?? 0) >= LONG_PRESS_MS;
    this.pressWhereLanded(isLong ? this.spec.altPress : this.spec.press, this.time);
  }

  private pressWhereLanded(bit: number | undefined, time: number): void {
    const { stroke } = this;
    if (!stroke || stroke.spent || !bit) return;
    stroke.spent = true;
    this.listener.point(stroke.x, stroke.y, time);
    this.listener.pulse(bit, time);
  }

  private drag(dx: number, dy: number): void {
    const { stroke } = this;
    const swipes = this.spec.touch === 'swipe';
    if (!stroke) {
      // This is the finger that a pinch left behind.
      if (this.spec.zoom) this.listener.pan(dx, dy);
      return;
    }
    stroke.dx += dx;
    stroke.dy += dy;
    const least = swipes ? SWIPE_PX : TAP_TRAVEL;
    if (Math.hypot(stroke.dx, stroke.dy) < least && (swipes || !stroke.spent)) return;
    if (swipes) this.swipe(stroke);
    else if (this.spec.zoom) this.listener.pan(stroke.dx, stroke.dy);
    Object.assign(stroke, { dx: 0, dy: 0, spent: true });
  }

  /** A stroke swipes again each time that it turns a corner, but a thumb's gentle arc is not one. */
  private swipe(stroke: Stroke): void {
    const { dx, dy } = stroke;
    const direction = mainDirectionOf({ x: dx, y: dy });
    const isClear = Math.max(Math.abs(dx), Math.abs(dy)) >= 2 * Math.min(Math.abs(dx), Math.abs(dy));
    if (direction === stroke.swiped || (stroke.swiped && !isClear)) return;
    stroke.swiped = direction;
    this.listener.pulse(direction, this.time);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    const doublings = (pixels * (event.ctrlKey ? TOUCHPAD_GAIN : 1)) / WHEEL_DOUBLING;
    this.listener.zoom(2 ** -doublings, event.clientX, event.clientY);
  }

  private endStroke(): void {
    clearTimeout(this.longPress);
    this.longPress = undefined;
    this.stroke = undefined;
  }
}
