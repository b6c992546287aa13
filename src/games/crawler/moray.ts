// The moray, which lives under the sand where no bubble can reach it, and bites whoever stays in one place.
import { distance, type Point } from 'coinop/kit';

/** The shrimp has stayed put for as long as it is within this many pixels of one spot. */
export const BITE_REACH = 11;
/** The sand stirs for this long before the bite. */
export const STIR_TICKS = 75;
const BITE_TICKS = 24;
const PATIENCE_TICKS = 150;
/** It sleeps through the start of a run. */
const FIRST_PATIENCE_TICKS = 360;

export class Moray {
  spot: Point = { x: 0, y: 0 };
  /** Ticks since the sand began to stir, or less than 0 while it waits. */
  age = -FIRST_PATIENCE_TICKS;

  /** Plays one tick, and says what begins on it. */
  stalk(shrimp: Point): 'stir' | 'bite' | undefined {
    const hasLeft = this.age < 0 && distance(shrimp, this.spot) > BITE_REACH;
    if (hasLeft || this.age === STIR_TICKS + BITE_TICKS) {
      this.spot = { x: shrimp.x, y: shrimp.y };
      this.age = hasLeft ? Math.min(this.age, -PATIENCE_TICKS) : -PATIENCE_TICKS;
    }
    if (++this.age === STIR_TICKS) return 'bite';
    if (this.age !== 0) return undefined;
    this.spot = { x: shrimp.x, y: shrimp.y };
    return 'stir';
  }
}
