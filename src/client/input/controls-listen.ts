import type { ControlsOptions, ListenOptions } from './controls-options.ts';
import { type Pad, watchPads } from './pads.ts';
import { capturePointer, isForPage, Subscriptions, worksWidget } from './page.ts';
import type { Box } from './stick.ts';

/** The side of `Controls` that events go into. */
interface Receiver {
  readonly options: ControlsOptions;
  held(action: string): boolean;
  guarded(): boolean;
  block(): void;
  press(action: string): void;
  keyDown(code: string, repeat: boolean): void;
  keyUp(code: string): void;
  keysOff(): void;
  buttonDown(action: string, id: number): void;
  buttonUp(action: string, id: number): void;
  stickDown(id: number, x: number, y: number, zone: Box, time: number): void;
  stickMove(id: number, x: number, y: number, time: number): void;
  stickUp(id: number): void;
  pads(pads: readonly Pad[]): void;
}

/** Feeds a page's events to `Controls`, until the function that it returns is called. `block` calls `afterBlock`. */
export function listenToPage(
  controls: Receiver,
  options: ListenOptions,
  afterBlock: Set<() => void>,
): () => void {
  const { stick, heldClass, ignore = worksWidget } = options;
  const buttons = Object.entries(options.buttons ?? {});
  const subscriptions = new Subscriptions();

  function showHeld(): void {
    if (!heldClass) return;
    for (const [action, element] of buttons) element?.classList.toggle(heldClass, controls.held(action));
  }

  function changed(time: number): void {
    showHeld();
    options.onInput?.(time);
  }

  function on<Type extends keyof WindowEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
    capture?: boolean,
  ): void {
    const report = (event: WindowEventMap[Type]): void => {
      listener(event);
      changed(event.timeStamp);
    };
    subscriptions.on(target, type, report, capture);
  }

  function onLanding(element: HTMLElement, listener: (event: PointerEvent) => void): void {
    subscriptions.claimTouches(element);
    on(element, 'pointerdown', (event) => {
      // A button that lies inside the stick's zone is not the stick.
      if (event.defaultPrevented) return;
      event.preventDefault();
      capturePointer(element, event);
      options.onTouch?.(event);
      listener(event);
    });
  }

  function prevent(event: KeyboardEvent): void {
    const codes = options.prevent ?? Object.keys(controls.options.keys ?? {});
    if (codes.includes(event.code) && !controls.options.blocked?.()) event.preventDefault();
  }

  function letGo(): void {
    controls.block();
    options.onRelease?.();
    changed(performance.now());
  }

  function keyDown(event: KeyboardEvent): void {
    if (isForPage(event) || ignore(event)) return;
    prevent(event);
    controls.keyDown(event.code, event.repeat);
  }

  function keyUp(event: KeyboardEvent): void {
    if (options.preventUp && !isForPage(event) && !ignore(event)) prevent(event);
    // macOS never reports the keys that came up while Command was down.
    if (event.key === 'Meta') controls.keysOff();
    else controls.keyUp(event.code);
  }

  function pointerUp({ pointerId }: PointerEvent): void {
    controls.stickUp(pointerId);
    for (const [action] of buttons) controls.buttonUp(action, pointerId);
  }

  function pollPads(pads: readonly Pad[]): void {
    controls.pads(pads.filter(({ index }) => options.pad === undefined || index === options.pad));
    changed(performance.now());
  }

  // Releases are heard as they are captured, so that nothing on the page can swallow one.
  on(window, 'keydown', keyDown);
  on(window, 'keyup', keyUp, true);
  on(window, 'pointerup', pointerUp, true);
  subscriptions.on(window, 'pointercancel', letGo, true);
  subscriptions.onAway(letGo);
  subscriptions.add(letGo);
  afterBlock.add(showHeld);
  subscriptions.add(() => afterBlock.delete(showHeld));
  if (controls.options.pad) subscriptions.add(watchPads(pollPads));

  for (const [action, element] of buttons) {
    if (element) onLanding(element, (event) => controls.buttonDown(action, event.pointerId));
  }
  for (const [action, element] of Object.entries(options.taps ?? {})) {
    if (element) onLanding(element, () => controls.guarded() || controls.press(action));
  }
  if (stick) {
    onLanding(stick, ({ pointerId, clientX, clientY, timeStamp }) =>
      controls.stickDown(pointerId, clientX, clientY, stick.getBoundingClientRect(), timeStamp),
    );
    on(stick, 'pointermove', ({ pointerId, clientX, clientY, timeStamp }) =>
      controls.stickMove(pointerId, clientX, clientY, timeStamp),
    );
  }
  return subscriptions.stop;
}
