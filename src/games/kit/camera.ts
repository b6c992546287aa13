import type { Renderer } from '../../engine/index.ts';

/** A part of the screen. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Sets the camera so that a world of any size shows whole, in the middle of an area. */
export function fitCamera(r: Renderer, width: number, height: number, area: Area, maxZoom: number = 2): void {
  const zoom = Math.min(area.width / width, area.height / height, maxZoom);
  const left = area.x + (area.width - width * zoom) / 2;
  const top = area.y + (area.height - height * zoom) / 2;
  r.camera(-left / zoom, -top / zoom, zoom);
}
