// The spooks: what each kind is like, and where it goes.
import { DOWN, type GameMap, type Rng } from 'coinop';
import { DIRECTIONS, directionTo, findPath, neighbour, opposite, Walker } from 'coinop/kit';
import { FLOOR, HAY, TILE } from '../shared/fire.ts';

/** `nose` is from how many steps it hunts the player, and `whim` how often it turns where it need not. */
export const KINDS = {
  slime: { speed: 0.65, points: 100, nose: 0, whim: 0.15 },
  bat: { speed: 1.15, points: 200, nose: 0, whim: 0.8 },
  skull: { speed: 0.95, points: 300, nose: 5, whim: 0.4 },
  ghost: { speed: 0.5, points: 400, nose: 9, whim: 0.4 },
};

export type SpookKind = keyof typeof KINDS;

/** A level's spooks are a run of this list, which begins further on with each level. */
const PARADE: readonly SpookKind[] = [
  'slime',
  'slime',
  'slime',
  'bat',
  'slime',
  'skull',
  'bat',
  'ghost',
  'skull',
  'bat',
  'skull',
  'ghost',
];

export const FIRST_BAT = PARADE.indexOf('bat');

export class Spook extends Walker {
  readonly kind: SpookKind;
  hunting = false;

  constructor(map: GameMap, cell: number, level: number, index: number) {
    super(map, TILE, cell, DOWN);
    this.kind = PARADE[(level - 1 + index) % PARADE.length];
  }

  /** Ghosts drift through hay. */
  canCross(map: GameMap, cell: number): boolean {
    return map.cells[cell] === FLOOR || (this.kind === 'ghost' && map.cells[cell] === HAY);
  }

  chooseWay(prey: number, isOpen: (cell: number) => boolean, rng: Rng): number {
    const { nose, whim } = KINDS[this.kind];
    const trail = nose > 0 ? findPath(this.grid, this.cell, prey, isOpen) : undefined;
    this.hunting = trail !== undefined && trail.length <= nose;
    if (this.hunting) return trail?.[0] ?? directionTo(this.grid, this.cell, prey);
    const ways = DIRECTIONS.filter((way) => isOpen(neighbour(this.grid, this.cell, way)));
    if (ways.includes(this.heading) && !rng.chance(whim)) return this.heading;
    const onwards = ways.filter((way) => way !== opposite(this.heading));
    return onwards.length > 0 ? rng.pick(onwards) : (ways[0] ?? 0);
  }
}
