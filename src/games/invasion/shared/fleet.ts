import { type Body, body, extend, move, standStill } from 'coinop/kit';
import { FLEET_TOP, WIDTH } from './field.ts';

const FLEET_SIZE = 27;
export const DROP = 6;
/** How near the side an invader's middle comes before the fleet turns. */
export const EDGE = 10;

const COLUMN_GAP = 18;
const ROW_GAP = 16;
/** How many times faster than a whole fleet the last invader flies. */
const LAST_PACE = 5;
/** Invaders in each row, from the top. Waves take these in turn. */
const FORMATIONS = [
  [7, 7, 7, 6],
  [9, 9, 9],
  [6, 5, 6, 5, 5],
  [9, 8, 7, 3],
];
const FIRST_ARMOURED_WAVE = 3;
const WAVES_PER_ARMOURED_ROW = 3;

export type Species = 'moth' | 'jelly' | 'beetle';

export interface Invader extends Body {
  readonly species: Species;
  readonly width: number;
  readonly height: number;
  /** Takes one more hit. */
  armoured: boolean;
}

/** One wave of invaders, which fly as one, and turn and drop at the edge. */
export class Fleet {
  invaders: Invader[] = [];
  /** 1 for right, -1 for left. */
  heading = 1;
  /** How far it has flown, which keeps its wings in time with its speed. */
  flown = 0;

  /** `rows` has how many fly in each row, from the top. Later waves have more armour. */
  constructor(
    wave: number,
    startDrop: number,
    rows: readonly number[] = FORMATIONS[(wave - 1) % FORMATIONS.length],
  ) {
    for (const [row, count] of rows.entries()) {
      // Odd rows stand in the gaps of even ones.
      const firstColumn = -Math.floor(count / 2) + (row % 2) / 2;
      const species: Species = row === 0 ? 'moth' : row < rows.length / 2 ? 'jelly' : 'beetle';
      const armoured = row <= (wave - FIRST_ARMOURED_WAVE) / WAVES_PER_ARMOURED_ROW;
      for (let column = 0; column < count; column++) {
        const x = WIDTH / 2 + (firstColumn + column) * COLUMN_GAP;
        const y = FLEET_TOP + startDrop + row * ROW_GAP;
        this.invaders.push(extend(body(x, y), { species, armoured, width: 13, height: 10 }));
      }
    }
  }

  /** Plays one tick, at a `speed` that rises as a fleet of `size` thins. Returns whether it turned. */
  march(speed: number, size: number = FLEET_SIZE): boolean {
    const lost = (size - this.invaders.length) / (size - 1);
    const pace = speed * (1 + (LAST_PACE - 1) * lost * lost * lost);
    const turning = this.invaders.some(({ x }) => (this.heading > 0 ? x >= WIDTH - EDGE : x <= EDGE));
    if (turning) this.heading = -this.heading;
    for (const invader of this.invaders) {
      invader.vx = this.heading * pace;
      invader.vy = turning ? DROP : 0;
      move(invader);
    }
    this.flown += pace;
    return turning;
  }

  halt(): void {
    for (const invader of this.invaders) standStill(invader);
  }

  /** Those with nobody straight below them. Only they shoot. */
  frontLine(): Invader[] {
    const isBelow = (other: Invader, { x, y }: Invader): boolean =>
      other.y > y && Math.abs(other.x - x) < COLUMN_GAP / 4;
    return this.invaders.filter((invader) => !this.invaders.some((other) => isBelow(other, invader)));
  }

  remove(invader: Invader): void {
    this.invaders = this.invaders.filter((other) => other !== invader);
  }
}
