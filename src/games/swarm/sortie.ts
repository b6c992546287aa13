import { A, Rng, type Text } from 'coinop';
import {
  approach,
  BaseGame,
  type Box,
  boxesTouch,
  burst,
  clamp,
  dx,
  explosion,
  firstHit,
  floatingText,
  Lives,
  move,
  moveShots,
  type Point,
  type Shot,
  shot,
  Waves,
  withNumber,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import { EDGE, PLANE_Y, SIZE, WIDTH } from './field.ts';
import { Hive, type Hornet, SQUAD_SIZE } from './hive.ts';
import { TEXT } from './words.ts';

export const PLANE_SPEED = 2;
export const BULLET = { width: 3, height: 7, vy: -6 };
export const STING = { width: 3, height: 5 };
/** How far to the plane's right its wingman flies. */
export const WINGMAN_GAP = 15;
export const POINTS = { drone: 20, wasp: 40, queen: 100, squad: 300, parachute: 500, perfect: 3000 };

/** Smaller than its picture, so that near misses miss. */
const PLANE = { width: 7, height: 7 };
const PLANE_GRIP = 0.6;
const RELOAD_TICKS = 13;
/** Bullets in the air for each gun, so that a miss costs time. */
const BULLETS_PER_GUN = 2;
const PARACHUTE = { width: 18, height: 14, vy: 1.1 };
/** Divers fire as they pass these heights, and never from too near to dodge. */
const STING_HEIGHTS = [120, 145, 170];
const MAX_STING_DRIFT = 0.8;
const START_LIVES = 3;
const MOST_LIVES = 5;
const SAFE_TICKS = 150;
const REST_TICKS = 100;
const ENDING_TICKS = 70;
const FLY_PAST_EVERY = 4;
/** The last few dive twice as often. */
const STRAGGLERS = 5;

// Each is the value in wave 1, the change with each wave, and the limit.
const FLIGHT_SPEED = [1.7, 0.09, 3.6];
const DIVE_GAP_TICKS = [105, -9, 14];
const STING_SPEED = [1.9, 0.1, 3.8];
const STINGS_PER_DIVE = [1, 0.34, STING_HEIGHTS.length];
/** From this wave on, dives begin while squads are still arriving. */
const EAGER_WAVE = 3;

/** Where a rival's divers aim, from the plane. */
const DIVING_WAVE = [-50, 0, 50];

/** The rules of Swarm. */
export class Sortie extends BaseGame {
  readonly plane = shot({ x: WIDTH / 2, y: PLANE_Y }, PLANE);
  readonly lives = new Lives(START_LIVES, MOST_LIVES, SAFE_TICKS);
  readonly waves = new Waves(REST_TICKS);
  hive: Hive;
  hasWingman = false;
  bullets: Shot[] = [];
  stings: Shot[] = [];
  parachutes: Shot[] = [];
  /** Ticks since the run was lost, or 0. */
  ending = 0;

  squads = 0;
  fired = 0;
  hits = 0;

  private reload = 0;
  private diveWait = DIVE_GAP_TICKS[0];
  private readonly rng: Rng;
  /** Apart from the rest, so that everyone on a seed meets the same arrivals. */
  private readonly waveRng: Rng;

  constructor(seed: number) {
    super();
    this.rng = new Rng(seed);
    this.waveRng = new Rng(seed, 1);
    this.hive = new Hive(1, false, this.waveRng);
  }

  get level(): number {
    return this.waves.number;
  }

  /** The plane, with its wingman if it has one. */
  get hitBox(): Box {
    const { x, y, fromX, fromY, width, height } = this.plane;
    const extra = this.hasWingman ? WINGMAN_GAP : 0;
    return { x: x + extra / 2, y, fromX: fromX + extra / 2, fromY, width: width + extra, height };
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return (
      !this.waves.resting && this.ending === 0 && this.hive.hornets.some(({ state }) => state === 'posted')
    );
  }

  /** Hornets dive together, with no stings of their own. */
  landTrouble(rng: Rng): void {
    for (const offset of DIVING_WAVE) this.hive.launch(this.plane.x + offset, 0, rng);
  }

  protected step(mask: number): void {
    this.lives.tick();
    this.waves.tick();
    if (this.ending > 0) this.over = ++this.ending > ENDING_TICKS;
    else this.steer(mask);
    if (!this.waves.resting) this.attack();
    this.bullets = moveShots(this.bullets, SIZE, (bullet) => this.bulletStrikes(bullet));
    this.stings = moveShots(this.stings, SIZE, (sting) => this.strikesPlane(sting));
    this.parachutes = moveShots(this.parachutes, SIZE, (parachute) => this.collect(parachute));
    if (this.hive.hornets.length === 0 && this.ending === 0) this.nextWave();
  }

  private steer(mask: number): void {
    const { plane } = this;
    const guns = this.hasWingman ? [0, WINGMAN_GAP] : [0];
    plane.vx = approach(plane.vx, dx(mask) * PLANE_SPEED, PLANE_GRIP);
    move(plane);
    plane.x = clamp(plane.x, EDGE, WIDTH - EDGE - guns[guns.length - 1]);
    if (this.reload > 0) this.reload--;
    if (!(mask & A) || this.reload > 0 || this.waves.resting) return;
    if (this.bullets.length > (BULLETS_PER_GUN - 1) * guns.length) return;
    for (const offset of guns) this.bullets.push(shot({ x: plane.x + offset, y: PLANE_Y - 6 }, BULLET));
    this.reload = RELOAD_TICKS;
    this.fired += guns.length;
    this.events.push('shoot');
  }

  private attack(): void {
    const { hive, waves, rng } = this;
    hive.fly(waves.ramp(FLIGHT_SPEED));
    for (const hornet of hive.hornets) {
      if (hornet.state !== 'diving') continue;
      if (hornet.stings > 0 && hornet.y > STING_HEIGHTS[STING_HEIGHTS.length - hornet.stings])
        this.sting(hornet);
      if (this.strikesPlane(hornet)) hive.remove(hornet);
    }
    if (!hive.hasArrived && waves.number < EAGER_WAVE) return;
    this.diveWait -= hive.hornets.length <= STRAGGLERS ? 2 : 1;
    if (this.diveWait > 0) return;
    this.diveWait = Math.round(waves.ramp(DIVE_GAP_TICKS) * rng.float(0.6, 1.4));
    if (hive.launch(this.plane.x, Math.floor(waves.ramp(STINGS_PER_DIVE)), rng)) this.events.push('thrust');
  }

  private sting(hornet: Hornet): void {
    const vy = this.waves.ramp(STING_SPEED);
    const drift = ((this.plane.x - hornet.x) * vy) / (PLANE_Y - hornet.y);
    this.stings.push(shot(hornet, { ...STING, vx: clamp(drift, -MAX_STING_DRIFT, MAX_STING_DRIFT), vy }));
    hornet.stings--;
    this.events.push('enemyShoot');
  }

  private bulletStrikes(bullet: Shot): boolean {
    const hornet = firstHit(bullet, this.hive.flying);
    if (!hornet) return false;
    this.hits++;
    if (hornet.armoured) {
      hornet.armoured = false;
      this.effects.push(burst(hornet, COLORS.wing, 8));
      this.events.push('bounce');
    } else this.shootDown(hornet);
    return true;
  }

  private shootDown(hornet: Hornet): void {
    const { hive } = this;
    const { caste, state, squad, queen } = hornet;
    // A diving queen doubles again for each escort that fell before her.
    const multiple = state === 'diving' ? 3 << hornet.escortsLost : state === 'posted' ? 1 : 2;
    hive.remove(hornet);
    this.score += POINTS[caste] * multiple;
    this.effects.push(burst(hornet, COLORS[caste], caste === 'queen' ? 26 : 14));
    if (multiple > 1) this.effects.push(floatingText(hornet, POINTS[caste] * multiple, COLORS.bullet));
    this.events.push(caste === 'queen' ? 'explode' : `hit:${multiple}`);
    if (queen) queen.escortsLost++;
    if (state === 'arriving' && ++hive.caught[squad] === SQUAD_SIZE) this.rewardSquad(hornet);
  }

  private rewardSquad(last: Point): void {
    this.squads++;
    this.award(POINTS.squad, TEXT.squad);
    if (this.hive.isFlyPast && this.hasWingman) return;
    this.parachutes.push(shot({ x: clamp(last.x, EDGE, WIDTH - EDGE), y: last.y }, PARACHUTE));
  }

  private collect(parachute: Shot): boolean {
    if (this.ending > 0 || !boxesTouch(parachute, this.hitBox)) return false;
    const points = this.hasWingman ? POINTS.parachute : 0;
    this.score += points;
    this.hasWingman = true;
    this.effects.push({ type: 'ring', x: this.plane.x, y: PLANE_Y, radius: 22, color: COLORS.wingman });
    this.effects.push(
      floatingText({ x: WIDTH / 2, y: PLANE_Y - 26 }, points || TEXT.wingman, COLORS.wingman),
    );
    this.events.push('powerUp');
    return true;
  }

  private strikesPlane(danger: Shot): boolean {
    if (this.ending > 0 || this.lives.safe > 0 || !boxesTouch(danger, this.hitBox)) return false;
    if (this.hasWingman) {
      this.hasWingman = false;
      this.lives.safe = SAFE_TICKS / 2;
      this.effects.push(...explosion({ x: this.plane.x + WINGMAN_GAP, y: PLANE_Y }, COLORS.wingman));
      this.events.push('hurt');
      return true;
    }
    this.lives.lose();
    this.effects.push(...explosion(this.plane, COLORS.plane));
    if (this.lives.left === 0) this.ending = 1;
    this.events.push(this.ending > 0 ? 'die' : 'explode');
    return true;
  }

  private nextWave(): void {
    const { waves, hive } = this;
    if (hive.isFlyPast && hive.caught.every((count) => count === SQUAD_SIZE)) {
      this.award(POINTS.perfect, TEXT.perfect, 110);
    }
    if (hive.isFlyPast && this.lives.gain()) this.events.push('extraLife');
    waves.next();
    this.hive = new Hive(waves.number, waves.number % FLY_PAST_EVERY === 0, this.waveRng);
    this.events.push('levelUp');
  }

  private award(points: number, reason: Text, y: number = 200): void {
    this.score += points;
    this.effects.push(floatingText({ x: WIDTH / 2, y }, withNumber(reason, points), COLORS.wingman, 8));
    this.events.push('bonus');
  }
}
