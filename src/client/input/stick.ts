/** A direction or a tilt, with y down. */
export interface Vector {
  x: number;
  y: number;
}

/** How a thumb works the floating stick. Lengths are in CSS pixels. */
export interface StickOptions {
  /** How far from the base full tilt is. Default 44. */
  readonly radius?: number;
  /** The radius of a round dead zone. */
  readonly dead?: number;
  /** Instead, a dead zone for x and one for y, as shares of the radius. Each axis then tilts on its own. */
  readonly deadAxes?: readonly number[];
  /** Keeps the base a radius away from the zone's edges. */
  readonly inside?: boolean;
  /** Lets a second thumb take the stick from the first. */
  readonly retake?: boolean;
  /** Presses an action, once a touch, when the thumb goes further than `px` within `ms` of landing. */
  readonly flick?: { readonly action: string; readonly ms: number; readonly px: number };
  /** Called whenever the stick needs drawing, with null once the thumb has gone. */
  onChange?(stick: Stick | null): void;
}

/** A thumb on the stick. */
export interface Stick {
  /** Its pointer. */
  readonly id: number;
  /** The base. */
  readonly bx: number;
  readonly by: number;
  /** Where the thumb is. */
  x: number;
  y: number;
  /** Where it landed, and when, in milliseconds. */
  readonly x0: number;
  readonly y0: number;
  readonly t0: number;
  flicked: boolean;
}

/** The stick's zone, such as a `DOMRect`. */
export type Box = { readonly left: number; readonly top: number } & (
  | { readonly right: number; readonly bottom: number }
  | { readonly width: number; readonly height: number }
);

export const STICK_RADIUS = 44;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Keeps a vector's direction, and makes it no longer than one. */
export function shorten({ x, y }: Vector): Vector {
  const length = Math.max(1, Math.hypot(x, y));
  return { x: x / length, y: y / length };
}

/** Where the base goes for a thumb that lands at a point. */
export function placeBase(point: Vector, zone: Box | undefined, options: StickOptions): Vector {
  if (!options.inside || !zone) return point;
  const { radius = STICK_RADIUS } = options;
  const within = (value: number, from: number, to: number): number =>
    to - from < 2 * radius ? (from + to) / 2 : clamp(value, from + radius, to - radius);
  return {
    x: within(point.x, zone.left, 'right' in zone ? zone.right : zone.left + zone.width),
    y: within(point.y, zone.top, 'bottom' in zone ? zone.bottom : zone.top + zone.height),
  };
}

/** A stick's tilt, from -1 to 1 on each axis. */
export function tiltOf(stick: Stick, { radius = STICK_RADIUS, dead = 0, deadAxes }: StickOptions): Vector {
  const dx = stick.x - stick.bx;
  const dy = stick.y - stick.by;
  if (deadAxes) {
    const axis = (share: number, least: number): number =>
      Math.abs(share) < least ? 0 : clamp(share, -1, 1);
    return { x: axis(dx / radius, deadAxes[0]), y: axis(dy / radius, deadAxes[1]) };
  }
  return Math.hypot(dx, dy) < dead ? { x: 0, y: 0 } : shorten({ x: dx / radius, y: dy / radius });
}

/** The unit vector of the flick that a thumb has just made, if it has. */
export function flickOf(stick: Stick, { flick }: StickOptions, time: number): Vector | undefined {
  if (!flick || stick.flicked || time - stick.t0 > flick.ms) return undefined;
  const dx = stick.x - stick.x0;
  const dy = stick.y - stick.y0;
  const length = Math.hypot(dx, dy);
  return length > flick.px ? { x: dx / length, y: dy / length } : undefined;
}
