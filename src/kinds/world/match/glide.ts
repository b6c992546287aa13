import { sizeOf } from '../../arcade/contract.ts';
import type { WorldGame, WorldGameClass } from '../contract.ts';

/** In this time, half of what is left of a correction is made. */
const HALF_LIFE_MS = 40;
/** A move across more of the screen than this is no error of prediction but, say, a new round. */
const LONGEST_SHARE = 0.3;
const UNSEEN_PIXELS = 0.05;

interface Point {
  x: number;
  y: number;
}

function isPoint(value: unknown): value is Point & { id?: unknown } {
  return typeof Object(value).x === 'number' && typeof Object(value).y === 'number';
}

/** Draws what a rollback has moved at its old place, and brings it to the new one over a few frames. */
export class Glide {
  private readonly fields: readonly string[];
  private readonly longest: number;
  /** How far from its true place each thing is drawn. */
  private readonly offsets = new Map<string, Point>();

  constructor(Game: WorldGameClass) {
    this.fields = Game.glides ?? [];
    this.longest = Math.max(...sizeOf(Game)) * LONGEST_SHARE;
  }

  /** Both are of the same tick. */
  correct(shown: WorldGame, corrected: WorldGame): void {
    const before = this.pointsIn(shown);
    for (const [key, point] of this.pointsIn(corrected)) {
      const old = before.get(key);
      if (!old) continue;
      const { x = 0, y = 0 } = this.offsets.get(key) ?? {};
      const offset = { x: x + old.x - point.x, y: y + old.y - point.y };
      if (Math.hypot(offset.x, offset.y) <= this.longest) this.offsets.set(key, offset);
      else this.offsets.delete(key);
    }
  }

  pass(milliseconds: number): void {
    const left = 0.5 ** (milliseconds / HALF_LIFE_MS);
    for (const [key, offset] of this.offsets) {
      offset.x *= left;
      offset.y *= left;
      if (Math.hypot(offset.x, offset.y) < UNSEEN_PIXELS) this.offsets.delete(key);
    }
  }

  /** Calls `draw` with each thing moved to where it is to be seen, and then puts back the very same numbers. */
  whileMoved(game: WorldGame, draw: () => void): void {
    const moved: [Point, Point][] = [];
    for (const [key, point] of this.offsets.size > 0 ? this.pointsIn(game) : []) {
      const offset = this.offsets.get(key);
      if (!offset || moved.some(([other]) => other === point)) continue;
      moved.push([point, { x: point.x, y: point.y }]);
      point.x += offset.x;
      point.y += offset.y;
    }
    try {
      draw();
    } finally {
      for (const [point, place] of moved) Object.assign(point, place);
    }
  }

  /** An item of a list is known by its `id`, or else by its place in the list. */
  private pointsIn(game: WorldGame): Map<string, Point> {
    const points = new Map<string, Point>();
    for (const field of this.fields) {
      for (const [index, item] of [Reflect.get(game, field)].flat().entries()) {
        if (isPoint(item)) points.set(`${field} ${item.id ?? index}`, item);
      }
    }
    return points;
  }
}
