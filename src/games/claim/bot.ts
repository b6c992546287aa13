import { Rng } from 'coinop';
import {
  columnOf,
  DIRECTIONS,
  directionTo,
  distance,
  lengthOf,
  middleOfCell,
  neighbour,
  opposite,
  rowOf,
  turned,
} from 'coinop/kit';
import { POINTS, TILE } from './cloth.ts';
import { BITE_REACH, FRAY_SPEED, type Quilt, SPEED } from './quilt.ts';

/** For levels 1 to 5: how fast it believes moths to be, as a share of the truth, and how near scissors worry it. */
const SKILLS = [
  { caution: 0.45, wariness: 14 },
  { caution: 0.58, wariness: 18 },
  { caution: 0.7, wariness: 24 },
  { caution: 0.85, wariness: 30 },
  { caution: 1, wariness: 36 },
];
/** The lengths that it tries for the sides of a patch. The last crosses the whole cloth. */
const SIDES = [1, 3, 6, 10, 16, 40];
const SMALLEST_WORTH = 6;
/** It looks for a patch at about one point of the rim in three. */
const PLANNING_CHANCE = 0.35;

export function quiltBot(game: Quilt, level: number): () => number {
  const { caution, wariness } = SKILLS[level - 1];
  const rng = new Rng(Math.round(game.moths[0].y), level);
  let plan: number[] = [];
  return () => {
    const { needle, cloth, scissors } = game;
    if (game.phase !== 'play') plan = [];
    if (game.phase !== 'play' || needle.progress > 0) return 0;
    const scissorsGap = (point: number): number =>
      Math.min(...scissors.map((pair) => distance(pair, middleOfCell(POINTS, point, TILE))));
    const isChased = scissorsGap(needle.cell) < wariness;
    if (plan.length === 0 && (isChased || rng.chance(PLANNING_CHANCE))) {
      plan = bestSeam(game, caution, isChased ? 0 : SMALLEST_WORTH, (end) => scissorsGap(end) > wariness);
    }
    const next = plan.shift();
    if (next !== undefined) return directionTo(POINTS, needle.cell, next);
    const [one, other] = DIRECTIONS.filter((way) => cloth.bareSides(needle.cell, way) === 1);
    if (!isChased) return one === opposite(needle.heading) ? other : one;
    const gapBy = (way: number): number => scissorsGap(neighbour(POINTS, needle.cell, way));
    return gapBy(one) > gapBy(other) ? one : other;
  };
}

/** The points of the largest safe seam that goes in, across and back. Empty if none is worth more than `least`. */
function bestSeam(game: Quilt, caution: number, least: number, canEnd: (point: number) => boolean): number[] {
  const start = game.needle.cell;
  let best = { seam: [] as number[], worth: least };
  for (const inwards of DIRECTIONS.filter((way) => game.cloth.bareSides(start, way) === 2)) {
    for (const across of [turned(inwards, 1), turned(inwards, -1)]) {
      for (const depth of SIDES) {
        for (const width of SIDES) {
          const seam = trace(game, [
            [inwards, depth],
            [across, width],
            [opposite(inwards), Infinity],
          ]);
          const worth =
            spanOf([start, ...seam], columnOf) * spanOf([start, ...seam], rowOf) + seam.length / 2;
          if (worth > best.worth && canEnd(seam[seam.length - 1]) && isSafe(game, seam, caution))
            best = { seam, worth };
        }
      }
    }
  }
  return best.seam;
}

function trace(
  { needle, cloth }: Quilt,
  legs: readonly (readonly [way: number, length: number])[],
): number[] {
  const seam: number[] = [];
  let point = needle.cell;
  for (const [way, length] of legs) {
    for (let step = 0; step < length; step++) {
      point = neighbour(POINTS, point, way);
      seam.push(point);
      if (cloth.isOnRim(point)) return seam;
    }
  }
  return seam;
}

function spanOf(points: readonly number[], along: typeof columnOf): number {
  const places = points.map((point) => along(POINTS, point));
  return Math.max(...places) - Math.min(...places);
}

/** Whether the seam would be finished before a bite anywhere on it could unravel as far as the needle. */
function isSafe({ moths }: Quilt, seam: readonly number[], caution: number): boolean {
  return seam.every((point, index) => {
    const place = middleOfCell(POINTS, point, TILE);
    const deadline = (seam.length * TILE) / SPEED - ((seam.length - 1 - index) * TILE) / FRAY_SPEED;
    return moths.every(
      (moth) => distance(moth, place) - BITE_REACH > deadline * caution * lengthOf(moth.vx, moth.vy),
    );
  });
}
