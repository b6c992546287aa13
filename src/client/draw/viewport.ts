const MAX_ZOOM = 4;

/** The part of a screen that a player has zoomed in on. Lengths are shares of the picture's width or height. */
export class Viewport {
  zoom = 1;
  left = 0;
  top = 0;

  /** Which point of the screen shows at a point of the picture. */
  toScreen(x: number, y: number): [number, number] {
    return [this.left + x / this.zoom, this.top + y / this.zoom];
  }

  /** Drags the picture, as far as the screen's edges. */
  pan(dx: number, dy: number): void {
    const slack = 1 - 1 / this.zoom;
    this.left = Math.min(slack, Math.max(0, this.left - dx / this.zoom));
    this.top = Math.min(slack, Math.max(0, this.top - dy / this.zoom));
  }

  /** Magnifies about a point of the picture, which stays where it is. */
  magnify(factor: number, x: number, y: number): void {
    if (!(factor > 0)) return;
    [this.left, this.top] = this.toScreen(x, y);
    this.zoom = Math.min(MAX_ZOOM, Math.max(1, this.zoom * factor));
    this.pan(x, y);
  }
}
