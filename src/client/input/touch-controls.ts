import type { ButtonSpec, ControlsSpec } from '../../engine/controls.ts';
import { DIRECTIONS } from './buttons.ts';
import type { Controls } from './controls.ts';
import { directionsOf } from './directions.ts';
import { hardware } from './hardware.ts';
import { pageLanguage } from './names.ts';
import { capturePointer, Subscriptions } from './page.ts';
import { clamp } from './stick.ts';
import { isActionOnDirection } from './touch-layout.ts';
import { adoptTouchStyles } from './touch-styles.ts';
import { TouchView } from './touch-view.ts';

/** A thumb that lands this near a button means it. */
const LANDING_REACH_PX = 28;
/** A thumb must slide this far into a neighbour to press it, so that a wobble on an edge presses nothing. */
const SLIDE_DEPTH_PX = 3;
/** The length that counts as full tilt on the d-pad. A short one leaves only its very middle dead. */
const CROSS_TILT_PX = 24;

/** A game's on-screen controls. Like `GameInput`, it names each action by its button's bit. */
export class TouchControls {
  private readonly spec: ControlsSpec;
  private readonly buttons: readonly ButtonSpec[];
  private readonly controls: Controls;
  private readonly onInput: (time: number) => void;
  /** The bits under each thumb, by pointer. */
  private readonly thumbs = new Map<number, number>();
  /** The thumbs that are on the d-pad. */
  private readonly steering = new Set<number>();
  private view: TouchView | undefined;

  constructor(
    spec: ControlsSpec,
    buttons: readonly ButtonSpec[],
    controls: Controls,
    onInput: (time: number) => void,
  ) {
    this.spec = spec;
    this.buttons = buttons;
    this.controls = controls;
    this.onInput = onInput;
  }

  /** Keeps the layout in `host` whenever the player needs it, until the function that it returns is called. */
  show(host: HTMLElement): () => void {
    const subscriptions = new Subscriptions();
    const layout = new Subscriptions();
    let shownIn: string | undefined;
    const refresh = (): void => {
      const language = hardware.needsTouchControls ? pageLanguage(host) : undefined;
      if (language === shownIn) return;
      shownIn = language;
      layout.stop();
      if (language !== undefined) this.build(host, language, layout);
    };
    const observer = new MutationObserver(refresh);
    observer.observe(document.documentElement, { attributeFilter: ['lang'] });
    subscriptions.add(() => observer.disconnect());
    subscriptions.add(hardware.watch(refresh));
    subscriptions.add(layout.stop);
    refresh();
    return subscriptions.stop;
  }

  /** Forgets the thumbs that are down, so that each must land again. */
  release(): void {
    this.thumbs.clear();
    this.steering.clear();
    this.draw();
  }

  /** Lights the buttons that are held, and moves the stick. */
  draw(): void {
    if (!this.view) return;
    for (const [bit, key] of this.view.keys) key.toggleAttribute('data-held', this.controls.held(`${bit}`));
    const zone = this.view.stick;
    const { stick } = this.controls;
    if (!zone) return;
    zone.toggleAttribute('data-held', stick !== null);
    if (!stick) {
      zone.removeAttribute('style');
      return;
    }
    const box = zone.getBoundingClientRect();
    const tilt = this.controls.tilt();
    zone.style.setProperty('--base-x', `${stick.bx - box.left}px`);
    zone.style.setProperty('--base-y', `${stick.by - box.top}px`);
    zone.style.setProperty('--tilt-x', `${tilt?.x}`);
    zone.style.setProperty('--tilt-y', `${tilt?.y}`);
  }

  private build(host: HTMLElement, language: string, subscriptions: Subscriptions): void {
    const view = new TouchView(this.spec, this.buttons, language);
    if (view.thumbGroups.length === 0) return;
    this.view = view;
    subscriptions.add(adoptTouchStyles(host));
    host.append(view.root);
    subscriptions.add(() => {
      for (const id of [...this.thumbs.keys()]) this.lift(id, performance.now());
      view.root.remove();
      this.view = undefined;
    });
    subscriptions.claimTouches(view.root);
    subscriptions.on(view.root, 'pointerdown', (event) => this.land(view, event));
    subscriptions.on(view.root, 'pointermove', (event) => this.slide(view, event));
    subscriptions.on(view.root, 'pointerup', (event) => this.lift(event.pointerId, event.timeStamp));
  }

  private land(view: TouchView, event: PointerEvent): void {
    const { pointerId: id, clientX, clientY, timeStamp } = event;
    capturePointer(view.root, event);
    this.thumbs.set(id, 0);
    if (view.stick && event.composedPath().includes(view.stick)) {
      this.controls.stickDown(id, clientX, clientY, view.stick.getBoundingClientRect(), timeStamp);
    } else {
      const bit = nearestKey(view, event, LANDING_REACH_PX);
      if (view.cross && (bit & DIRECTIONS || distanceTo(view.cross, event) <= 0)) this.steering.add(id);
      this.hold(id, view.cross && this.steering.has(id) ? crossDirections(view.cross, event) : bit);
    }
    this.onInput(timeStamp);
  }

  private slide(view: TouchView, event: PointerEvent): void {
    const { pointerId: id, clientX, clientY, timeStamp } = event;
    const held = this.thumbs.get(id);
    if (held === undefined) return;
    if (this.controls.stick?.id === id) this.controls.stickMove(id, clientX, clientY, timeStamp);
    else if (view.cross && this.steering.has(id)) this.hold(id, crossDirections(view.cross, event));
    // Nobody watches their thumbs, so one that drifts off into nothing keeps its button.
    else this.hold(id, this.slidOnto(view, event) ?? held);
    this.onInput(timeStamp);
  }

  private slidOnto(view: TouchView, event: PointerEvent): number | undefined {
    const bit = nearestKey(view, event, -SLIDE_DEPTH_PX);
    return this.buttons.find((button) => button.bit === bit && !isActionOnDirection(button))?.bit;
  }

  private lift(id: number, time: number): void {
    this.controls.stickUp(id);
    this.hold(id, 0);
    this.thumbs.delete(id);
    this.steering.delete(id);
    this.onInput(time);
  }

  private hold(id: number, bits: number): void {
    const before = this.thumbs.get(id) ?? 0;
    this.thumbs.set(id, bits);
    for (const { bit } of this.buttons) {
      if (bit & before & ~bits) this.controls.buttonUp(`${bit}`, id);
      if (bit & bits & ~before) this.controls.buttonDown(`${bit}`, id);
    }
  }
}

/** How far a pointer is from an element: less than zero inside it. */
function distanceTo(element: HTMLElement, { clientX: x, clientY: y }: PointerEvent): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const outside = Math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom));
  return outside || -Math.min(x - left, right - x, y - top, bottom - y);
}

/** The bit of the nearest button within `reach`, or 0. */
function nearestKey(view: TouchView, event: PointerEvent, reach: number): number {
  let nearest = { bit: 0, distance: reach };
  for (const [bit, key] of view.keys) {
    const distance = distanceTo(key, event);
    if (distance < nearest.distance) nearest = { bit, distance };
  }
  return nearest.bit;
}

/** A d-pad is read by angle, so that a thumb can roll round it and its corners are diagonals. */
function crossDirections(cross: HTMLElement, { clientX, clientY }: PointerEvent): number {
  const { left, top, width, height } = cross.getBoundingClientRect();
  return directionsOf({
    x: (clientX - left - width / 2) / CROSS_TILT_PX,
    y: (clientY - top - height / 2) / CROSS_TILT_PX,
  });
}
