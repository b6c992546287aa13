import { isForInputMethod } from './input-method.ts';

type PageEvents = WindowEventMap & DocumentEventMap;

const FIELDS =
  '[contenteditable]:read-write, textarea, select, input:not([type=button], [type=submit], [type=checkbox])';

/** Listeners and other changes to a page, which are all undone together. */
export class Subscriptions {
  private readonly undos: (() => void)[] = [];

  on<Type extends keyof PageEvents>(
    target: EventTarget,
    type: Type,
    listener: (event: PageEvents[Type]) => void,
    capture: boolean = false,
  ): void {
    target.addEventListener(type, listener as EventListener, { capture, passive: false });
    this.add(() => target.removeEventListener(type, listener as EventListener, { capture }));
  }

  add(undo: () => void): void {
    this.undos.push(undo);
  }

  /** Calls back when the page loses the player, after which it is not told of lifted keys and fingers. */
  onAway(listener: (event: Event) => void): void {
    this.on(window, 'blur', listener);
    this.on(document, 'visibilitychange', (event) => document.hidden && listener(event));
  }

  /**
   * Stops touches on an element from scrolling, reloading, zooming, selecting or opening a menu.
   * The parts of it that `spare` names can still be clicked and scrolled.
   */
  claimTouches(
    element: HTMLElement,
    spare: (event: Event, element: HTMLElement) => boolean = isOnWidget,
  ): void {
    const { style } = element;
    for (const name of ['touch-action', 'user-select', '-webkit-user-select', '-webkit-touch-callout']) {
      const before = style.getPropertyValue(name);
      style.setProperty(name, 'none');
      this.add(() => style.setProperty(name, before));
    }
    // Safari still zooms and magnifies on a double tap, whatever `touch-action` says.
    for (const type of ['touchstart', 'contextmenu'] as const) {
      this.on(element, type, (event) => {
        if (event.cancelable && !spare(event, element)) event.preventDefault();
      });
    }
  }

  readonly stop = (): void => {
    for (const undo of this.undos.splice(0).reverse()) undo();
  };
}

function elementOf(event: Event): Element | undefined {
  // The path reaches into shadow trees, where `target` stops at their host.
  const [first] = event.composedPath();
  return first instanceof Element ? first : undefined;
}

/** Whether an event is on a button, link or field, other than `except`. */
export function isOnWidget(event: Event, except?: HTMLElement): boolean {
  const widget = elementOf(event)?.closest('button, a[href], summary, input, select, textarea');
  return Boolean(widget) && widget !== except;
}

/** Whether an event is on something that lies over a game, such as a menu. */
export function isOnOverlay(event: Event, surface: HTMLElement): boolean {
  const element = elementOf(event);
  return element !== surface && !(element instanceof HTMLCanvasElement);
}

/** Whether a key is typing, a shortcut or an answer to a dialog, and so not a move. */
export function isForPage(event: KeyboardEvent): boolean {
  // A modifier that is itself a game's key sets its own flag.
  const chord =
    event.metaKey || (event.ctrlKey && event.key !== 'Control') || (event.altKey && event.key !== 'Alt');
  if (chord || isForInputMethod(event)) return true;
  const element = elementOf(event);
  // A game that stands in a dialog has the keys while it has the focus, but for those that leave it.
  if (element?.matches('dialog [role=application]')) return event.key === 'Escape' || event.key === 'Enter';
  // A dialog loses the focus to the body when the button that had it goes away.
  const adrift = element?.matches('body') && element.querySelector('dialog:modal');
  return Boolean(adrift || element?.matches(FIELDS) || element?.closest('dialog:modal'));
}

/** Whether a key would work the button or link that has the focus. */
export function worksWidget(event: KeyboardEvent): boolean {
  return (event.code === 'Space' || event.key === 'Enter') && isOnWidget(event);
}

/** Keeps a pointer's events coming when it leaves an element. */
export function capturePointer(element: HTMLElement, event: PointerEvent): void {
  try {
    element.setPointerCapture(event.pointerId);
  } catch {
    // The pointer has already gone, or a script made the event up.
  }
}
