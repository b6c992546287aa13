import type { Renderer } from '../index.ts';
import { clamp, type Point } from './motion.ts';

/** A rectangle, by its top left corner. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Sets the camera so that a world of any size shows whole, in the middle of an area. */
export function fitCamera(
  r: Renderer,
  [width, height]: readonly number[],
  area: Area,
  maxZoom: number = 2,
): void {
  const zoom = Math.min(area.width / width, area.height / height, maxZoom);
  const left = area.x + (area.width - width * zoom) / 2;
  const top = area.y + (area.height - height * zoom) / 2;
  r.camera(-left / zoom, -top / zoom, zoom);
}

/** Scrolls a world so that a point is as near the middle of an area as its edges allow. Returns the part in view. */
export function followCamera(
  r: Pick<Renderer, 'camera'>,
  [width, height]: readonly number[],
  area: Area,
  subject: Point,
): Area {
  const start = (world: number, seen: number, middle: number): number =>
    world <= seen ? (world - seen) / 2 : clamp(middle - seen / 2, 0, world - seen);
  const x = start(width, area.width, subject.x);
  const y = start(height, area.height, subject.y);
  r.camera(x - area.x, y - area.y);
  return { x, y, width: area.width, height: area.height };
}
