import { cos, type Rng, sin } from 'coinop';
import { type Field, FREE, TRAIL_RADIUS, WALL } from './field.ts';
import { Path } from './path.ts';

/** Radians a tick. */
export const TURN = 0.058;
const RUSH_FACTOR = 1.5;
const SLOW_FACTOR = 0.7;

/** In pixels ridden. */
const GAP = 11;
const BETWEEN_GAPS = [70, 170] as const;

/** A head feels this far ahead and to each side: just clear of the trail that it laid a tick ago. */
const FEELER_REACH = TRAIL_RADIUS + 0.6;
const FEELER_ANGLES = [0, -0.9, 0.9];
/** A corner is kept once the turn since the last, times the way since, comes to this. A curve then errs by 0.2 pixels. */
const MOST_BEND = 1.5;

/** One seat's comet, for one round. */
export class Rider {
  x: number;
  y: number;
  heading: number;
  alive = true;
  away = false;
  /** Ticks left of each pick-up's effect. */
  readonly spells = { ghost: 0, rush: 0, slow: 0 };
  path = new Path();
  readonly seat: number;
  /** The way left to the next gap. It is below 0 within one. */
  private untilGap: number = BETWEEN_GAPS[0];
  private cornerHeading = 0;
  private sinceCorner = 0;

  constructor(seat: number, x: number, y: number, heading: number) {
    this.seat = seat;
    this.x = x;
    this.y = y;
    this.heading = heading;
  }

  speed(usual: number): number {
    return usual * (this.spells.rush > 0 ? RUSH_FACTOR : 1) * (this.spells.slow > 0 ? SLOW_FACTOR : 1);
  }

  ride(usualSpeed: number): void {
    const { spells } = this;
    const speed = this.speed(usualSpeed);
    this.x += cos(this.heading) * speed;
    this.y += sin(this.heading) * speed;
    this.untilGap -= speed;
    this.sinceCorner += speed;
    if (spells.ghost > 0) spells.ghost--;
    if (spells.rush > 0) spells.rush--;
    if (spells.slow > 0) spells.slow--;
  }

  /** What it has run into: a seat's trail, `WALL`, or `FREE` for nothing. */
  obstacle(field: Field): number {
    for (const aside of FEELER_ANGLES) {
      const angle = this.heading + aside;
      const found = field.at(this.x + cos(angle) * FEELER_REACH, this.y + sin(angle) * FEELER_REACH);
      if (found === WALL || (found !== FREE && this.spells.ghost === 0)) return found;
    }
    return FREE;
  }

  /** Leaves its trail here, unless this is a gap. With no `gapRng` there are none. */
  lay(field: Field, gapRng: Rng | undefined): void {
    if (this.untilGap < -GAP && gapRng) this.untilGap = gapRng.between(...BETWEEN_GAPS);
    if (this.spells.ghost > 0 || (gapRng && this.untilGap < 0)) {
      this.path.close(this);
      return;
    }
    field.mark(this, this.seat);
    if (this.path.isOpen && Math.abs(this.heading - this.cornerHeading) * this.sinceCorner < MOST_BEND)
      return;
    this.path.add(this);
    this.cornerHeading = this.heading;
    this.sinceCorner = 0;
  }
}
