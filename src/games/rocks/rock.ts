import { atan2, type Rng } from 'coinop';
import { extend, type Point } from 'coinop/kit';
import { type Disc, disc, HEIGHT, WIDTH } from './space.ts';

/** By size, from the smallest. */
export const GRADES = [
  { radius: 6, pace: 2, points: 50 },
  { radius: 11, pace: 1.5, points: 25 },
  { radius: 19, pace: 1, points: 10 },
];
const LARGEST = GRADES.length - 1;
const CORNERS = 9;
/** How far to each side of the blow the two halves fly, in radians. */
const SPLIT_ANGLE = [0.5, 1.4];

/** A geode sheds a crystal whenever it breaks. Iron takes two hits. */
export type Ore = 'stone' | 'geode' | 'iron';

export interface Rock extends Disc {
  readonly size: number;
  readonly ore: Ore;
  /** Each corner's distance from the middle, as a share of the radius. */
  readonly outline: readonly number[];
  /** Radians a tick. */
  readonly spin: number;
  plated: boolean;
}

export function makeRock(rng: Rng, at: Point, size: number, ore: Ore, angle: number, speed: number): Rock {
  const { radius, pace } = GRADES[size];
  return extend(disc(at, radius, angle, speed * pace * rng.float(0.7, 1.2)), {
    size,
    ore,
    outline: Array.from({ length: CORNERS }, () => rng.float(0.88, 1.2)),
    spin: rng.float(-0.014, 0.014) * pace,
    plated: ore === 'iron' && size > 0,
  });
}

/** A wave's rocks, on the two lines that are as far from the ship as space allows. */
export function scatterRocks(rng: Rng, ship: Point, ores: readonly Ore[], speed: number): Rock[] {
  return ores.map((ore, index) => {
    const along = (index + rng.float(0.2, 0.8)) / ores.length;
    const [across, down] = index % 2 === 0 ? [0.5, along] : [along, 0.5];
    const at = { x: (ship.x + across * WIDTH) % WIDTH, y: (ship.y + down * HEIGHT) % HEIGHT };
    // Always at a slant, so that none hides along an edge.
    const angle = (rng.int(4) + rng.float(0.2, 0.8)) * (Math.PI / 2);
    return makeRock(rng, at, LARGEST, ore, angle, speed);
  });
}

/** What is left of a rock. The halves fly on with the blow, so a point-blank shot is not punished. */
export function splitRock(rng: Rng, rock: Rock, blow: Point, speed: number): Rock[] {
  if (rock.size === 0) return [];
  return [-1, 1].map((side) => {
    const angle = atan2(blow.y, blow.x) + side * rng.float(SPLIT_ANGLE[0], SPLIT_ANGLE[1]);
    const ore = rock.ore === 'geode' && side < 0 ? 'stone' : rock.ore;
    return makeRock(rng, rock, rock.size - 1, ore, angle, speed);
  });
}
