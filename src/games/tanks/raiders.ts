// The raiders: what each kind is like, and where it drives.
import { DOWN, type GameMap, type Rng } from 'coinop';
import { DIRECTIONS, NOWHERE, neighbour, opposite, Walker } from 'coinop/kit';
import { TILE } from './beach.ts';

/** `purpose` is how often it takes the shortest way to its prey, rather than any way. */
export const KINDS = {
  rover: { speed: 0.8, armour: 1, points: 100, prey: 'castle', purpose: 0.25, firstLevel: 1 },
  racer: { speed: 1.35, armour: 1, points: 200, prey: 'player', purpose: 0.7, firstLevel: 1 },
  sapper: { speed: 0.7, armour: 2, points: 300, prey: 'castle', purpose: 1, firstLevel: 2 },
  bruiser: { speed: 0.55, armour: 4, points: 500, prey: 'player', purpose: 0.85, firstLevel: 3 },
} as const;

export type RaiderKind = keyof typeof KINDS;

/** How long a raider's arrival is shown before it can move or be hit. */
export const LANDING_TICKS = 30;
/** After this long, even an aimless raider goes straight for its prey. */
const PATIENCE_TICKS = 900;

export class Raider extends Walker {
  readonly kind: RaiderKind;
  /** Whether it leaves a prize behind. */
  readonly laden: boolean;
  armour: number;
  age = 0;
  reload = 0;
  /** Ticks until the shot that it is visibly taking aim for, or 0. */
  aiming = 0;

  constructor(map: GameMap, cell: number, kind: RaiderKind, laden: boolean) {
    super(map, TILE, cell, DOWN);
    this.kind = kind;
    this.laden = laden;
    this.armour = KINDS[kind].armour;
  }

  get landed(): boolean {
    return this.age >= LANDING_TICKS;
  }

  /** The way on from its cell, or 0. It may choose a wall, which it then has to shoot down. */
  chooseWay(stepsToPrey: readonly number[], isVacant: (cell: number) => boolean, rng: Rng): number {
    const stepsBy = (way: number): number => stepsToPrey[neighbour(this.grid, this.cell, way)] ?? NOWHERE;
    const ways = DIRECTIONS.filter(
      (way) => stepsBy(way) !== NOWHERE && isVacant(neighbour(this.grid, this.cell, way)),
    );
    if (ways.length === 0) return 0;
    const nearer = ways.filter((way) => stepsBy(way) < stepsToPrey[this.cell]);
    const intent = this.age > PATIENCE_TICKS || rng.chance(KINDS[this.kind].purpose);
    if (intent && nearer.length > 0) return rng.pick(nearer);
    const onwards = ways.filter((way) => way !== opposite(this.heading));
    return rng.pick(onwards.length > 0 ? onwards : ways);
  }
}

/** A level's raiders, in the order that they land: half are rovers, and the rest take turns. */
export function musterRaiders(level: number, count: number, rng: Rng): RaiderKind[] {
  const specialists = (['bruiser', 'sapper', 'racer'] as const).filter(
    (kind) => KINDS[kind].firstLevel <= level,
  );
  const rest = Array.from(
    { length: count - 1 },
    (_, index): RaiderKind =>
      index < count / 2 - level / 2 ? 'rover' : specialists[index % specialists.length],
  );
  return ['rover', ...rng.shuffle(rest)];
}
