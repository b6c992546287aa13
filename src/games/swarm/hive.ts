import { type Rng, sin } from 'coinop';
import { aimAt, body, distance, extend, move, type Point, type Shot, shot, standStill } from 'coinop/kit';
import { FORMATION_TOP, WIDTH } from './field.ts';
import { arrival, dive, ENTRY_COUNT, type Flight, flyOn, isFlown } from './flight.ts';

export const SQUAD_SIZE = 6;

const HORNET = { width: 13, height: 11 };
const COLUMN_GAP = 18;
const ROW_GAP = 16;
const SQUAD_GAP_TICKS = 125;
const FOLLOWER_GAP_TICKS = 9;
const SWAY = 16;
const BREATH = 0.07;
const ESCORT_RANGE = 42;
const MOST_ESCORTS = 2;

/** Each holds whole squads of queens, wasps and drones. */
const FORMATIONS = [
  ['...q..q...', '..wwwwww..', '.dddwwddd.', '.dddddddd.', '.ddd..ddd.'],
  ['.q..qq..q.', 'wwwwwwwwww', 'dd.dddd.dd', 'd...dd...d', '..d.dd.d..'],
  ['....qq....', '..qwwwwq..', '.wwwddwww.', 'dddddddddd', 'ddd....ddd', 'dd......dd'],
  ['q...qq...q', 'ww.wwww.ww', 'wwddwwddww', '.dddddddd.', '...dddd...', '....dd....'],
];
const CASTES = { q: 'queen', w: 'wasp', d: 'drone' } as const;
export type Caste = (typeof CASTES)[keyof typeof CASTES];
/** How widely each swings as it dives. */
const WEAVE = { drone: 12, wasp: 70, queen: 30 };

export interface Hornet extends Shot {
  readonly caste: Caste;
  readonly squad: number;
  /** Its place in the formation, from the middle of the top row. */
  readonly post: Point;
  state: 'waiting' | 'arriving' | 'homing' | 'posted' | 'diving' | 'gone';
  flight: Flight;
  /** Ticks until it arrives. */
  wait: number;
  /** A queen takes two hits. */
  armoured: boolean;
  /** Stings left to fire on this flight. */
  stings: number;
  /** The queen that it is escorting. */
  queen: Hornet | null;
  /** Of a queen: how many of this dive's escorts have been shot. */
  escortsLost: number;
}

/** One wave of hornets: they arrive squad by squad, take their posts, and dive from them. */
export class Hive {
  hornets: Hornet[] = [];
  /** For each squad, how many have been shot before reaching their posts. */
  readonly caught: number[] = [];
  /** In a fly-past they only cross the screen, and do no harm. */
  readonly isFlyPast: boolean;
  private age = 0;

  constructor(wave: number, isFlyPast: boolean, rng: Rng) {
    this.isFlyPast = isFlyPast;
    const posts = FORMATIONS[(wave - 1 - Math.floor(wave / 4)) % FORMATIONS.length].flatMap((row, down) =>
      [...row].flatMap((letter, across) => {
        const post = { x: (across - (row.length - 1) / 2) * COLUMN_GAP, y: down * ROW_GAP };
        return letter === '.' ? [] : [{ caste: CASTES[letter as keyof typeof CASTES], post }];
      }),
    );
    const firstPattern = rng.int(ENTRY_COUNT);
    const firstSide = rng.int(2);
    for (const [index, { caste, post }] of posts.reverse().entries()) {
      const squad = Math.floor(index / SQUAD_SIZE);
      const flight = arrival((firstPattern + squad) % ENTRY_COUNT, (firstSide + squad) % 2 === 1, isFlyPast);
      this.caught[squad] = 0;
      this.hornets.push(
        extend(shot(flight.points[0], HORNET), {
          caste,
          squad,
          post,
          flight,
          state: 'waiting' as const,
          wait: 1 + squad * SQUAD_GAP_TICKS + (index % SQUAD_SIZE) * FOLLOWER_GAP_TICKS,
          armoured: caste === 'queen' && !isFlyPast,
          stings: 0,
          queen: null,
          escortsLost: 0,
        }),
      );
    }
  }

  /** Those that have appeared. */
  get flying(): Hornet[] {
    return this.hornets.filter(({ state }) => state !== 'waiting');
  }

  get hasArrived(): boolean {
    return this.hornets.every(({ state }) => state !== 'waiting' && state !== 'arriving');
  }

  fly(speed: number): void {
    this.age++;
    for (const hornet of this.hornets) {
      if (hornet.state === 'waiting') {
        if (--hornet.wait === 0) hornet.state = 'arriving';
      } else if (hornet.state === 'arriving' || hornet.state === 'diving') this.follow(hornet, speed);
      else this.keepPost(hornet, speed);
    }
    this.hornets = this.hornets.filter(({ state }) => state !== 'gone');
  }

  /** Sends one hornet at a place, or a queen with her escorts. Returns whether any was free to go. */
  launch(targetX: number, stings: number, rng: Rng): boolean {
    const posted = this.hornets.filter(({ state }) => state === 'posted');
    if (posted.length === 0) return false;
    const queens = posted.filter(({ caste }) => caste === 'queen');
    const leader = rng.pick(queens.length > 0 && rng.chance(1 / 4) ? queens : posted);
    const isEscort = (other: Hornet): boolean =>
      leader.caste === 'queen' && other.caste === 'wasp' && distance(other, leader) < ESCORT_RANGE;
    const side = leader.x < WIDTH / 2 ? -1 : 1;
    leader.escortsLost = 0;
    for (const diver of [leader, ...posted.filter(isEscort).slice(0, MOST_ESCORTS)]) {
      diver.state = 'diving';
      diver.flight = dive(diver, side, targetX + diver.x - leader.x, WEAVE[leader.caste]);
      diver.queen = diver === leader ? null : leader;
      diver.stings = diver === leader ? stings : 1;
    }
    return true;
  }

  remove(hornet: Hornet): void {
    this.hornets = this.hornets.filter((other) => other !== hornet);
  }

  private postOf({ post }: Hornet): Point {
    const spread = 1 + BREATH * sin(this.age / 37);
    return { x: WIDTH / 2 + SWAY * sin(this.age / 70) + post.x * spread, y: FORMATION_TOP + post.y * spread };
  }

  private follow(hornet: Hornet, speed: number): void {
    this.moveTo(hornet, flyOn(hornet.flight, speed));
    if (!isFlown(hornet.flight)) return;
    // A diver has left by the bottom, and comes back in at the top.
    if (hornet.state === 'diving') Object.assign(hornet, body(this.postOf(hornet).x, 0));
    hornet.state = this.isFlyPast ? 'gone' : 'homing';
    hornet.queen = null;
    hornet.stings = 0;
  }

  private keepPost(hornet: Hornet, speed: number): void {
    const post = this.postOf(hornet);
    if (distance(hornet, post) <= speed) hornet.state = 'posted';
    if (hornet.state === 'posted') this.moveTo(hornet, post);
    else {
      aimAt(hornet, post, speed);
      move(hornet);
    }
  }

  private moveTo(hornet: Hornet, { x, y }: Point): void {
    standStill(hornet);
    Object.assign(hornet, { vx: x - hornet.x, vy: y - hornet.y, x, y });
  }
}
