import { Rng, type Text } from 'coinop';
import {
  BaseGame,
  body,
  circlesTouch,
  distance,
  drawnAt,
  dx,
  extend,
  floatingText,
  Lives,
  MISS,
  nearestCopy,
  type Point,
  sweepBoxes,
  Waves,
  withNumber,
} from 'coinop/kit';
import { COLORS, FEATHERS } from './art.ts';
import { BIRD, type Bird, flyBird, makeBird } from './bird.ts';
import { type Ledge, LOOP, ledgesOf, perchOn, SEA_Y, WIDTH } from './cove.ts';
import {
  ARRIVAL_TICKS,
  BREEDS,
  type Egg,
  flyRival,
  flySquall,
  layEgg,
  makeRival,
  type Rival,
  rollEgg,
  SQUALL_RADIUS,
  type Squall,
} from './rivals.ts';
import { TEXT } from './words.ts';

export const FALLEN_TICKS = 70;
export const SQUALL_TICKS = 2400;

/** A player who has not steered for this long brings the squall early. It leaves when they steer again. */
export const DRIFT_TICKS = 180;

const TOP_SPEED = 1.55;
const TOP_CLIMB = 1.9;
/** How much higher each must be to win. Between the two they bounce apart. The player has the benefit of the doubt. */
const EDGE = { player: 2, rival: 4 };
const REBOUND = { across: 1.3, up: -1.4 };
const EGG_REACH = 12;
/** An egg flies clear before it can be caught. */
const EGG_FREE_TICKS = 22;
const EGG_PUSH = 0.5;
const ARRIVAL_GAP_TICKS = 80;
const ARRIVAL_DISTANCE = 48;
const MAX_MULTIPLE = 5;
const START_LIVES = 4;
const MOST_LIVES = 6;
const WAVES_PER_LIFE = 3;
const SAFE_TICKS = 170;
const REST_TICKS = 110;
const POINTS = { egg: 50, catch: 150, dive: 100, wave: 100, unbeaten: 500 };

// Each is the value in wave 1, the change with each wave, and the limit.
const RIVAL_COUNT = [3, 0.8, 14];
const MOST_AT_ONCE = [3, 0.5, 7];
const FIERCENESS = [0, 0.2, 2];
const PACE = [1, 0.025, 1.6];
const HATCH_TICKS = [540, -25, 220];

const EXTRA_RIVALS = 2;

/** The rules of Puffin Knight. */
export class Duel extends BaseGame {
  readonly lives = new Lives(START_LIVES, MOST_LIVES, FALLEN_TICKS + SAFE_TICKS);
  readonly waves = new Waves(REST_TICKS);
  puffin = this.newPuffin();
  rivals: Rival[] = [];
  eggs: Egg[] = [];
  squall: Squall | null = null;
  /** Rivals of this wave that have yet to come. */
  awaited = RIVAL_COUNT[0];
  /** Ticks until the player is back, or 0. */
  fallen = 0;
  /** Rivals beaten since the player last touched down. */
  streak = 0;
  /** Whether no life has been lost in this wave. In the rest before a wave, it tells of the last. */
  unbeaten = false;
  readonly tally = { beaten: 0, eggs: 0, bestStreak: 0 };

  private arrivalWait = 0;
  private squallWait = SQUALL_TICKS;
  /** Ticks of play since the player last steered. */
  private adrift = 0;
  private readonly rng: Rng;

  constructor(seed: number) {
    super();
    this.rng = new Rng(seed);
  }

  get level(): number {
    return this.waves.number;
  }

  get ledges(): readonly Ledge[] {
    return ledgesOf(this.level);
  }

  get multiple(): number {
    return Math.min(MAX_MULTIPLE, 1 + this.streak);
  }

  get hatchTicks(): number {
    return this.waves.ramp(HATCH_TICKS);
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.waves.resting && this.fallen === 0;
  }

  /** A raven comes to a far roost, harmless at first like any other bird. */
  landTrouble(rng: Rng): void {
    const { puffin, waves } = this;
    const perches = this.ledges.slice(1).map((roost) => perchOn(roost, BIRD.height));
    const far = perches.filter((at) => distance(at, nearestCopy(puffin, at, LOOP)) >= ARRIVAL_DISTANCE);
    if (far.length === 0 || this.rivals.length >= waves.ramp(MOST_AT_ONCE) + EXTRA_RIVALS) return;
    this.rivals.push(makeRival(rng, rng.pick(far), BREEDS.length - 1, waves.ramp(PACE)));
  }

  protected step(mask: number): void {
    this.lives.tick();
    if (this.waves.rest === 1) this.unbeaten = true;
    this.waves.tick();
    if (this.fallen === 0) this.fly(mask);
    else if (this.fallen > 1) this.fallen--;
    else if (this.lives.left > 0) this.comeHome();
    else this.over = true;
    if (this.waves.resting) return;

    this.admitRival();
    const prey = this.fallen === 0 && this.lives.safe === 0 ? this.puffin : undefined;
    for (const rival of this.rivals) flyRival(this.rng, rival, prey, this.ledges);
    this.eggs = this.eggs.filter((egg) => this.keepsEgg(egg));
    this.rivals = this.rivals.filter((rival) => this.survives(rival));
    this.adrift = dx(mask) === 0 ? this.adrift + 1 : 0;
    this.blowSquall();
    if (this.awaited + this.rivals.length + this.eggs.length === 0 && this.lives.left > 0) this.endWave();
  }

  private newPuffin(): Bird {
    return makeBird(perchOn(this.ledges[0], BIRD.height), TOP_SPEED, TOP_CLIMB);
  }

  private comeHome(): void {
    this.fallen = 0;
    this.puffin = this.newPuffin();
    this.effects.push({ type: 'ring', x: this.puffin.x, y: this.puffin.y, radius: 22, color: COLORS.gold });
    this.events.push('go');
  }

  private fly(mask: number): void {
    const { puffin } = this;
    const wasPerched = puffin.perched;
    flyBird(puffin, mask, this.ledges);
    if (puffin.beat === 0) this.events.push('push');
    if (puffin.perched && !wasPerched) this.events.push('land');
    if (puffin.perched) this.streak = 0;
    if (puffin.y < SEA_Y) return;
    this.splash(puffin);
    // While the player is safe, the sea throws them back.
    if (this.waves.resting || !this.fall()) puffin.vy = 2 * REBOUND.up;
  }

  private admitRival(): void {
    const { waves, rng, puffin } = this;
    if (this.awaited === 0 || --this.arrivalWait > 0 || this.rivals.length + 1 > waves.ramp(MOST_AT_ONCE))
      return;
    const roost = rng.pick(this.ledges.slice(1));
    const at = perchOn(roost, BIRD.height, (rng.float(-1, 1) * (roost.width - BIRD.width)) / 2);
    if (distance(at, nearestCopy(puffin, at, LOOP)) < ARRIVAL_DISTANCE) return;
    const rank = Math.floor(waves.ramp(FIERCENESS) + rng.next());
    this.rivals.push(makeRival(rng, at, rank, waves.ramp(PACE)));
    this.awaited--;
    this.arrivalWait = ARRIVAL_GAP_TICKS;
    this.events.push('select');
  }

  private survives(rival: Rival): boolean {
    const { puffin } = this;
    if (rival.y > SEA_Y) rival.vy = REBOUND.up;
    if (this.fallen > 0 || rival.age < ARRIVAL_TICKS) return true;
    const closing = Math.abs(puffin.y - puffin.fromY) + Math.abs(rival.y - rival.fromY);
    if (Math.abs(puffin.y - rival.y) > BIRD.height + closing + 1) return true;
    const met = nearestCopy(rival, puffin, LOOP);
    const time = sweepBoxes(puffin, met);
    if (time === MISS) return true;
    // Heights count as they were at the first touch, so that a fast dive cannot end up underneath and lose.
    const lead = drawnAt(met, time).y - drawnAt(puffin, time).y;
    const away = Math.sign(met.x - puffin.x) || puffin.facing;
    if (lead >= EDGE.player) {
      this.beat(rival, away);
      return false;
    }
    if (lead > -EDGE.rival) this.clash(rival, away);
    else this.fall();
    return true;
  }

  private clash(rival: Rival, away: number): void {
    if (rival.heading !== away) {
      this.burst({ x: rival.x - (away * BIRD.width) / 2, y: rival.y }, COLORS.gold, 8);
      this.events.push('bounce');
    }
    this.puffin.vx = -away * REBOUND.across;
    rival.vx = away * REBOUND.across;
    rival.heading = away;
  }

  private beat(rival: Rival, away: number): void {
    const { puffin, tally, multiple } = this;
    const { name, points } = BREEDS[rival.rank];
    this.award(
      (points + (puffin.diving ? POINTS.dive : 0)) * multiple,
      rival,
      puffin.diving ? TEXT.dived : undefined,
    );
    this.streak++;
    tally.beaten++;
    tally.bestStreak = Math.max(tally.bestStreak, this.streak);
    puffin.vy = REBOUND.up;
    this.eggs.push(layEgg(rival, away * EGG_PUSH));
    this.burst(rival, FEATHERS[name], 22);
    this.effects.push({ type: 'shake', strength: 1.5 });
    this.events.push(`hit:${2 * multiple}`);
  }

  private keepsEgg(egg: Egg): boolean {
    const { puffin, ledges } = this;
    rollEgg(egg, ledges);
    const isFree = this.fallen === 0 && egg.age > EGG_FREE_TICKS;
    if (isFree && circlesTouch(puffin, nearestCopy(egg, puffin, LOOP), EGG_REACH)) {
      this.tally.eggs++;
      this.award(
        (egg.hasBounced ? POINTS.egg : POINTS.catch) * this.multiple,
        egg,
        egg.hasBounced ? undefined : TEXT.caught,
      );
      this.burst(egg, COLORS.gold, 10);
      this.events.push(egg.hasBounced ? 'coin' : 'bonus');
    } else if (egg.y > SEA_Y) {
      this.splash(egg);
    } else if (egg.age >= this.hatchTicks && egg.vy === 0 && egg.hasBounced) {
      const at = { x: egg.x, y: egg.y - (BIRD.height - egg.height) / 2 };
      this.rivals.push(makeRival(this.rng, at, egg.rank, this.waves.ramp(PACE)));
      this.burst(egg, COLORS.shell, 12);
      this.events.push('dig');
    } else {
      return true;
    }
    return false;
  }

  private blowSquall(): void {
    const { squall, puffin } = this;
    const isAdrift = this.adrift >= DRIFT_TICKS;
    if (squall && this.squallWait > 0 && !isAdrift) {
      this.burst(squall, COLORS.foam, 14);
      this.squall = null;
    } else if (squall) {
      flySquall(squall, puffin);
      if (circlesTouch(puffin, nearestCopy(squall, puffin, LOOP), SQUALL_RADIUS + BIRD.width / 3))
        this.fall();
    } else if ((--this.squallWait <= 0 || isAdrift) && this.fallen === 0) {
      this.squall = extend(body((puffin.x + WIDTH / 2) % WIDTH, 0), { age: 0 });
      this.effects.push({
        type: 'text',
        x: WIDTH / 2,
        y: 60,
        text: isAdrift ? TEXT.steer : TEXT.squall,
        color: COLORS.gold,
      });
      this.events.push('alarm');
    }
  }

  /** Returns whether a life was lost. */
  private fall(): boolean {
    if (!this.lives.lose()) return false;
    this.fallen = FALLEN_TICKS;
    this.streak = 0;
    this.unbeaten = false;
    this.squall = null;
    this.squallWait = Math.max(this.squallWait, SQUALL_TICKS / 3);
    for (const color of [COLORS.beak, COLORS.shell, COLORS.ink]) this.burst(this.puffin, color, 16);
    this.effects.push({ type: 'shake', strength: 5 });
    this.events.push('die');
    return true;
  }

  private endWave(): void {
    const { waves, ledges } = this;
    this.score += POINTS.wave * waves.number + (this.unbeaten ? POINTS.unbeaten : 0);
    this.events.push(waves.number % WAVES_PER_LIFE === 0 && this.lives.gain() ? 'extraLife' : 'levelUp');
    waves.next();
    this.awaited = Math.floor(waves.ramp(RIVAL_COUNT));
    this.squall = null;
    this.squallWait = SQUALL_TICKS;
    // New ledges could close round the player, or leave them over the sea.
    if (this.ledges !== ledges) this.comeHome();
  }

  private award(points: number, { x, y }: Point, feat?: Text): void {
    this.score += points;
    const text = feat ? withNumber(feat, points) : points;
    this.effects.push(floatingText({ x, y: y - 8 }, text, feat ? COLORS.gold : COLORS.shell));
  }

  private splash({ x }: Point): void {
    this.burst({ x, y: SEA_Y }, COLORS.foam, 14);
    this.events.push('splash');
  }

  private burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, speed: 24 + count, size: 2, gravity: 45 });
  }
}
