// Makes a cave from a seed. Each hides a winding trail that holds the quota and disturbs nothing, so it can
// always be finished; the player cannot see the trail, and the quicker and richer ways are the risky ones.
import { DOWN, LEFT, RIGHT, type Rng, UP } from 'coinop';
import { cellAt, cellsWhere, columnOf, rowOf, stepsBetween } from 'coinop/kit';
import { AIR, BOULDER, Cave, canFall, DOOR, GEM, ICE, PENGUIN, SNOW, URCHIN, WISP } from './cave.ts';

/** `rock` and `gems` are shares of the cave. `rooms` has a letter for each: an urchin's, a wisp's or an empty one. */
const PLANS = [
  { width: 20, height: 14, quota: 8, rock: 0.14, gems: 0.04, shelves: 1, rooms: 'ee' },
  { width: 22, height: 16, quota: 10, rock: 0.18, gems: 0.03, shelves: 3, rooms: 'uue' },
  { width: 16, height: 26, quota: 12, rock: 0.22, gems: 0.02, shelves: 3, rooms: 'wwwe' },
  { width: 32, height: 15, quota: 14, rock: 0.36, gems: 0.03, shelves: 2, rooms: 'wueee' },
  { width: 26, height: 20, quota: 15, rock: 0.22, gems: 0.02, shelves: 12, rooms: 'wuuuue' },
  { width: 18, height: 32, quota: 17, rock: 0.34, gems: 0.03, shelves: 5, rooms: 'wwuueeee' },
  { width: 30, height: 22, quota: 18, rock: 0.26, gems: 0.01, shelves: 6, rooms: 'wwwwuuuuuu' },
  { width: 32, height: 24, quota: 22, rock: 0.4, gems: 0.02, shelves: 9, rooms: 'wwwuuuuueee' },
  { width: 40, height: 16, quota: 28, rock: 0.44, gems: 0.01, shelves: 8, rooms: 'wwwuuuuee' },
  { width: 20, height: 40, quota: 30, rock: 0.46, gems: 0.01, shelves: 10, rooms: 'wwwuuuuuee' },
  { width: 34, height: 26, quota: 34, rock: 0.42, gems: 0.005, shelves: 16, rooms: 'wwwwwuuuuuuuu' },
  { width: 34, height: 30, quota: 40, rock: 0.52, gems: 0.005, shelves: 12, rooms: 'wwwwuuuuuueee' },
];
export const CAVES = PLANS.length;
const TENANTS: Record<string, number> = { u: URCHIN, w: WISP, e: AIR };
const SHELF_LENGTH = 6;
const CHAMBER = { width: 3, height: 2 };
const CHAMBER_TRIES = 200;
/** No creature starts within this many steps of the penguin. */
export const ELBOW_ROOM = 6;

/** The cave of a level, and the directions that follow its trail from the start to the door. */
export function carve(rng: Rng, level: number): { cave: Cave; route: number[] } {
  const plan = PLANS[level - 1];
  const cave = new Cave(plan.width, plan.height);
  const { things, width, height } = cave;
  const inside = new Set(
    cellsWhere(
      cave,
      (cell) => columnOf(cave, cell) % (width - 1) > 0 && rowOf(cave, cell) % (height - 1) > 0,
    ),
  );
  for (const cell of inside) {
    things[cell] = rng.chance(plan.rock) ? BOULDER : rng.chance(plan.gems) ? GEM : SNOW;
  }
  for (let shelf = 0; shelf < plan.shelves; shelf++) {
    const first = cellAt(cave, rng.between(1, width - 1 - SHELF_LENGTH), rng.between(3, height - 3));
    things.fill(ICE, first, first + SHELF_LENGTH);
  }

  const { trail, route } = wander(cave, rng);
  for (const cell of trail) things[cell] = SNOW;
  const taken = new Set(trail);
  for (const room of plan.rooms) addChamber(cave, rng, taken, TENANTS[room]);

  for (const cell of inside) {
    const couldRoll = [-1, 1].some((side) => trail.has(cell + side) && trail.has(cell + side + width));
    if (canFall(things[cell]) && (trail.has(cell + width) || couldRoll)) things[cell] = SNOW;
  }
  const ledges = [...trail].filter((cell) => !trail.has(cell + width));
  const spots = rng.shuffle(ledges.filter((cell) => cell !== cave.penguin && cell !== cave.door));
  for (const cell of spots.slice(0, plan.quota)) {
    things[cell] = GEM;
    if (inside.has(cell + width)) things[cell + width] = SNOW;
    cave.wanted++;
  }
  things[cave.penguin] = PENGUIN;
  things[cave.door] = DOOR;
  return { cave, route };
}

/** Zigzags from a top corner to a bottom one, by way of both sides. */
function wander(cave: Cave, rng: Rng): { trail: Set<number>; route: number[] } {
  const { width, height } = cave;
  const legs = Math.round(height / 8);
  const firstSide = rng.int(2);
  const stop = (leg: number): number => {
    const inset = rng.between(2, 4);
    const x = (leg + firstSide) % 2 === 0 ? inset : width - 1 - inset;
    return cellAt(cave, x, 2 + Math.round((leg * (height - 4)) / legs));
  };
  cave.penguin = stop(0);
  let cell = cave.penguin;
  const trail = new Set([cell]);
  const route: number[] = [];
  for (let leg = 1; leg <= legs; leg++) {
    const goal = stop(leg);
    while (cell !== goal) {
      const across = columnOf(cave, goal) - columnOf(cave, cell);
      const down = rowOf(cave, goal) - rowOf(cave, cell);
      const isSideways = rng.int(Math.abs(across) + down) < Math.abs(across);
      const way = isSideways ? (across > 0 ? RIGHT : LEFT) : DOWN;
      cell = cave.beside(cell, way);
      trail.add(cell);
      route.push(way);
    }
  }
  cave.door = cell;
  return { trail, route };
}

/** Hollows out a room, lined with snow, where it touches nothing that is `taken`. A crowded cave goes without. */
function addChamber(cave: Cave, rng: Rng, taken: Set<number>, tenant: number): void {
  const block = (corner: number, width: number, height: number): number[] =>
    Array.from(
      { length: width * height },
      (_, n) => corner + (n % width) + Math.floor(n / width) * cave.width,
    );
  for (let tries = 0; tries < CHAMBER_TRIES; tries++) {
    const x = rng.between(2, cave.width - CHAMBER.width - 2);
    const corner = cellAt(cave, x, rng.between(3, cave.height - CHAMBER.height - 2));
    const lining = block(corner - cave.width - 1, CHAMBER.width + 2, CHAMBER.height + 2);
    if (stepsBetween(cave, corner, cave.penguin) < ELBOW_ROOM || lining.some((cell) => taken.has(cell)))
      continue;
    for (const cell of lining) cave.things[cell] = SNOW;
    for (const cell of block(corner, CHAMBER.width, CHAMBER.height)) {
      cave.things[cell] = AIR;
      taken.add(cell);
    }
    cave.things[corner] = tenant;
    cave.states[corner] = UP;
    // A wisp gets a boulder to drop through its roof. Any other room gets bait in its wall.
    const overhead = corner + 1 - 2 * cave.width;
    if (tenant !== WISP) cave.things[corner + CHAMBER.width + cave.width] = GEM;
    else if (!taken.has(overhead)) cave.things[overhead] = BOULDER;
    return;
  }
}
