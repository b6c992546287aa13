import {
  approach,
  BaseGame,
  type Box,
  boxesTouch,
  burst,
  clamp,
  explosion,
  floatingText,
  Lives,
  shot,
  standStill,
  withNumber,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import { boxOf, CRUMBLE_TICKS, type Duck, duckOn, waddle } from './duck.ts';
import { CEILING, DUCK, FLOORS_PER_ZONE, HEIGHT, WIDTH } from './field.ts';
import { type Ledge, type Prize, Well } from './well.ts';
import { TEXT } from './words.ts';

export const POINTS = { floor: 10, gem: 50, ruby: 250, heart: 100 };
/** The screen stands still for this long at the start. */
export const READY_TICKS = 90;

const PRIZE = { width: 13, height: 13 };
const START_HEARTS = 4;
const MOST_HEARTS = 5;
const SAFE_TICKS = 100;
const ENDING_TICKS = 60;
/** Pixels a tick at first, and how much each zone adds. It has no limit, so every run ends. */
const RISE = { first: 0.4, perZone: 0.075, troubled: 0.3 };
/** Below this line the screen hurries after the duck, by this share of the distance a tick, up to a limit. */
const CHASE = { line: 150, share: 0.03, limit: 1.7, grip: 0.08 };
/** After a fall, the duck is put on the safe ledge nearest this far down the screen. */
const RESCUE_LINE = 150;

/** The rules of Descent. */
export class Plunge extends BaseGame {
  readonly well: Well;
  readonly lives = new Lives(START_HEARTS, MOST_HEARTS, SAFE_TICKS);
  duck: Duck;
  /** The height in the well of the top of the screen. */
  scroll = 0;
  /** How far that moved on the latest tick. */
  rise = 0;
  /** The deepest floor landed on. */
  floor = 0;
  /** Ticks since the run was lost, or 0. */
  ending = 0;

  gems = 0;
  longestDrop = 0;

  constructor(seed: number) {
    super();
    this.well = new Well(seed);
    this.duck = duckOn(this.well.ledges[0]);
  }

  /** The zone, from 1. */
  get level(): number {
    return 1 + Math.floor(this.floor / FLOORS_PER_ZONE);
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return this.tick > READY_TICKS && this.ending === 0;
  }

  protected step(mask: number): void {
    const { duck, well } = this;
    if (this.ending > 0) {
      this.rise = 0;
      this.over = ++this.ending > ENDING_TICKS;
      return;
    }
    this.lives.tick();
    this.raiseScreen();
    this.ageLedges();
    const wasGliding = duck.gliding;
    const ledge = waddle(duck, mask, well.ledges);
    if (duck.gliding && !wasGliding) this.events.push('jump');
    if (ledge) this.land(ledge);
    const box = boxOf(duck);
    well.prizes = well.prizes.filter((prize) => !this.collect(prize, box));
    if (duck.y - DUCK.height < this.scroll + CEILING) this.hitCeiling();
    else if (duck.y - DUCK.height > this.scroll + HEIGHT) this.fallOut();
  }

  private raiseScreen(): void {
    const steady = this.tick > READY_TICKS ? RISE.first + RISE.perZone * (this.level - 1) : 0;
    const chase = clamp((this.duck.y - this.scroll - CHASE.line) * CHASE.share, 0, CHASE.limit);
    const haste = this.fight?.troubled ? RISE.troubled : 0;
    this.rise = approach(this.rise, steady + haste + chase, CHASE.grip);
    this.scroll += this.rise;
    this.well.reveal(this.scroll);
  }

  private ageLedges(): void {
    for (const ledge of this.well.ledges) {
      if (ledge.trodden < 0 || ++ledge.trodden !== CRUMBLE_TICKS || ledge.kind !== 'crumbling') continue;
      this.effects.push({
        type: 'burst',
        x: ledge.x,
        y: ledge.y,
        color: COLORS.plank,
        count: 16,
        size: 2,
        gravity: 220,
      });
      this.events.push('dig');
    }
  }

  private land(ledge: Ledge): void {
    const drop = ledge.floor - this.floor;
    const zone = this.level;
    ledge.trodden = 0;
    this.floor = Math.max(this.floor, ledge.floor);
    if (this.level > zone) this.events.push('levelUp');
    if (ledge.kind === 'spikes') {
      this.hurt();
      return;
    }
    this.effects.push(burst(this.duck, COLORS.dust, 4));
    this.events.push(ledge.kind === 'spring' ? 'bounce' : 'land');
    if (drop <= 0) return;
    // A long drop is a gamble on ledges that are barely in sight, so it pays by the square.
    const points = POINTS.floor * drop * drop;
    this.score += points;
    this.longestDrop = Math.max(this.longestDrop, drop);
    if (drop === 1) return;
    const { x, y } = this.duck;
    const place = { x: clamp(x, 40, WIDTH - 40), y: y - 22 };
    this.effects.push(floatingText(place, withNumber(TEXT.drop, `+${points}`), COLORS.duck));
    this.events.push(`clear:${drop}`);
  }

  private collect(prize: Prize, duck: Box): boolean {
    if (!boxesTouch(duck, shot(prize, PRIZE))) return false;
    const { kind } = prize;
    this.score += POINTS[kind];
    if (kind === 'heart') this.lives.gain();
    else this.gems++;
    this.effects.push(burst(prize, COLORS[kind], 10), floatingText(prize, POINTS[kind], COLORS[kind]));
    this.events.push({ gem: 'coin', ruby: 'bonus', heart: 'extraLife' }[kind]);
    return true;
  }

  /** The spikes knock the duck down through whatever it stands on. */
  private hitCeiling(): void {
    const { duck } = this;
    duck.ledge = null;
    duck.vy = Math.max(duck.vy, 2);
    this.hurt();
  }

  /** A fall always costs a heart, or it would be a short cut while the duck is safe. */
  private fallOut(): void {
    this.lives.safe = 0;
    this.hurt();
    if (this.ending > 0) return;
    const badness = ({ kind, y }: Ledge): number =>
      Math.abs(y - this.scroll - RESCUE_LINE) + (kind === 'spikes' ? HEIGHT : 0);
    const site = this.well.ledges.reduce((best, ledge) => (badness(ledge) < badness(best) ? ledge : best));
    // It turns to stone, so that the player has a moment to find the duck.
    const ledge: Ledge = { ...site, kind: 'stone' };
    this.well.ledges = this.well.ledges.map((other) => (other === site ? ledge : other));
    this.duck = duckOn(ledge);
    this.floor = Math.max(this.floor, ledge.floor);
    this.effects.push({ type: 'ring', x: ledge.x, y: ledge.y, radius: 30, color: COLORS.duck });
  }

  private hurt(): void {
    if (!this.lives.lose()) return;
    this.effects.push(...explosion(this.duck, COLORS.duck));
    this.events.push(this.lives.left === 0 ? 'die' : 'hurt');
    if (this.lives.left > 0) return;
    this.ending = 1;
    standStill(this.duck);
  }
}
