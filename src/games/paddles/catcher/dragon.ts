import { Rng } from 'coinop';
import { approach, body, clamp, standStill } from 'coinop/kit';
import { DRAGON_Y, WIDTH } from './field.ts';

export type DropKind = 'ember' | 'gem' | 'coal';

const EDGE = 16;
/** The least and the most that it flies before it may turn. */
const LEG = [24, 120];
const GEM_CHANCE = 0.1;
const COAL_GAP_TICKS = 24;

/** The dragon flies the same path for everyone on a seed, whatever they catch or miss. */
export class Dragon {
  readonly body = body(WIDTH / 2, DRAGON_Y);
  facing = 1;
  /** What it has yet to drop in this wave, next last. */
  load: DropKind[] = [];
  /** Ticks since its latest drop. */
  sinceDrop = 0;
  private goal = WIDTH / 2;
  private wait = 0;
  private rng: Rng;
  private readonly seed: number;

  constructor(seed: number) {
    this.seed = seed;
    this.rng = new Rng(seed);
  }

  prepare(wave: number, embers: number, coalChance: number): void {
    const rng = new Rng(this.seed, wave);
    this.load = [];
    for (let count = 0; count < embers; count++) {
      this.load.push('ember');
      if (rng.chance(coalChance)) this.load.push('coal');
      else if (rng.chance(GEM_CHANCE)) this.load.push('gem');
    }
    this.rng = rng;
    this.goal = WIDTH / 2;
    this.wait = 0;
  }

  /** Plays a tick between waves, on which it glides back to the middle. */
  rest(): void {
    standStill(this.body);
    this.body.x = approach(this.body.x, WIDTH / 2, 1);
    this.sinceDrop++;
  }

  /** Plays a tick of a wave, at a `pace` of 1 for full speed. Returns what it drops, if anything. */
  fly(speed: number, gapTicks: number, pace: number): DropKind | undefined {
    const { body: flier, rng } = this;
    standStill(flier);
    if (flier.x === this.goal) {
      const leg = rng.between(LEG[0], LEG[1]) * rng.pick([1, -1]);
      const goal = Math.abs(flier.x + leg - WIDTH / 2) < WIDTH / 2 - EDGE ? flier.x + leg : flier.x - leg;
      this.goal = clamp(goal, EDGE, WIDTH - EDGE);
      this.facing = this.goal < flier.x ? -1 : 1;
    }
    flier.x = approach(flier.x, this.goal, speed * pace);
    this.sinceDrop++;
    this.wait -= pace;
    if (this.wait > 0) return undefined;
    const kind = this.load.pop();
    if (kind === undefined) return undefined;
    // Coal gets room on both sides, so that there is always time to step round it.
    this.wait =
      kind === 'coal' || this.load.at(-1) === 'coal' ? Math.max(gapTicks, COAL_GAP_TICKS) : gapTicks;
    this.sinceDrop = 0;
    return kind;
  }
}
