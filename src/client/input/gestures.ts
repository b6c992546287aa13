import { capturePointer, isOnWidget, Subscriptions } from './page.ts';
import type { Vector } from './stick.ts';

/** What `Gestures` is made with. Lengths are in whatever units it is fed. */
export interface GesturesOptions {
  /** One pointer was dragged this far. */
  onPan?(dx: number, dy: number): void;
  /** Two pointers moved: the new distance over the old (null under `pinchMin`), their middle, and its move. */
  onPinch?(zoom: number | null, x: number, y: number, dx: number, dy: number): void;
  onTap?(x: number, y: number): void;
  /** A pointer that moves less than this in all is a tap. Default 6, unless `near` is given. */
  readonly travel?: number;
  /** So is one that lifts within `near` of where it landed, within `ms` milliseconds. */
  readonly near?: number;
  readonly ms?: number;
  /** Whether a pinch reports its middle's move, or zeros. Default true. */
  readonly pinchPan?: boolean;
  /** Pointers closer together than this give no zoom. */
  readonly pinchMin?: number;
}

/** A touch that may yet be a tap. */
interface Landing extends Vector {
  readonly time: number;
  travel: number;
}

const TAP_TRAVEL = 6;

/** Tells drags, pinches and taps apart. Times are in milliseconds. */
export class Gestures {
  private readonly options: GesturesOptions;
  private readonly pointers = new Map<number, Vector>();
  private landing: Landing | undefined;

  constructor(options: GesturesOptions = {}) {
    this.options = options;
  }

  /**
   * Takes an element's pointers, until the function that it returns is called.
   * With `prevent`, they no longer scroll or zoom the page.
   */
  listen(
    element: HTMLElement,
    place: (event: PointerEvent) => readonly number[] = (event) => [event.clientX, event.clientY],
    { prevent = false }: { readonly prevent?: boolean } = {},
  ): () => void {
    const subscriptions = new Subscriptions();
    const feed = (step: 'down' | 'move' | 'up', event: PointerEvent): void => {
      const [x, y] = place(event);
      this[step](event.pointerId, x, y, event.timeStamp);
    };
    if (prevent) subscriptions.claimTouches(element);
    subscriptions.on(element, 'pointerdown', (event) => {
      if (event.button !== 0 || isOnWidget(event, element)) return;
      if (prevent) event.preventDefault();
      capturePointer(element, event);
      feed('down', event);
    });
    subscriptions.on(element, 'pointermove', (event) => feed('move', event));
    subscriptions.on(element, 'pointerup', (event) => feed('up', event));
    subscriptions.on(element, 'pointercancel', (event) => this.cancel(event.pointerId));
    subscriptions.onAway(() => this.cancel());
    subscriptions.add(() => this.cancel());
    return subscriptions.stop;
  }

  down(id: number, x: number, y: number, time: number = performance.now()): void {
    this.pointers.set(id, { x, y });
    this.landing = this.pointers.size === 1 ? { x, y, time, travel: 0 } : undefined;
  }

  move(id: number, x: number, y: number): void {
    const from = this.pointers.get(id);
    if (!from || (from.x === x && from.y === y)) return;
    const to = { x, y };
    this.pointers.set(id, to);
    if (this.landing) this.landing.travel += distance(from, to);
    const others = [...this.pointers.values()].filter((pointer) => pointer !== to);
    if (others.length === 0) this.options.onPan?.(x - from.x, y - from.y);
    if (others.length === 1) this.pinch(others[0], from, to);
  }

  up(id: number, x: number, y: number, time: number = performance.now()): void {
    const { landing } = this;
    const from = this.pointers.get(id);
    if (!from) return;
    this.cancel(id);
    if (!landing) return;
    const {
      near,
      ms = Number.POSITIVE_INFINITY,
      travel = near === undefined ? TAP_TRAVEL : 0,
    } = this.options;
    const stayed = landing.travel + distance(from, { x, y }) < travel;
    const cameBack = near !== undefined && distance(landing, { x, y }) <= near && time - landing.time <= ms;
    if (stayed || cameBack) this.options.onTap?.(x, y);
  }

  /** Forgets a pointer, or all of them, with no tap. */
  cancel(id?: number): void {
    if (id === undefined) this.pointers.clear();
    else this.pointers.delete(id);
    if (this.pointers.size === 0) this.landing = undefined;
  }

  private pinch(other: Vector, from: Vector, to: Vector): void {
    const { pinchMin = 0, pinchPan = true } = this.options;
    const before = distance(other, from);
    const after = distance(other, to);
    const closest = Math.min(before, after);
    const zoom = closest > 0 && closest >= pinchMin ? after / before : null;
    const [dx, dy] = pinchPan ? [(to.x - from.x) / 2, (to.y - from.y) / 2] : [0, 0];
    this.options.onPinch?.(zoom, (other.x + to.x) / 2, (other.y + to.y) / 2, dx, dy);
  }
}

function distance(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
