// The rules: gather acorns, pass the flag, and get home before the time is up.
import { A, Rng } from 'coinop';
import { burst, Campaign, type CampaignRules, HUD_WORDS, type Point } from 'coinop/kit';
import { type Foe, foeOf, meet, placeOf } from './foes.ts';
import { LEVELS, type Level, TICK_RATE } from './levels.ts';
import { bounceOffFoe, isDoomed, moveSquirrel, type Squirrel, squirrelOn } from './squirrel.ts';

export const POINTS = { acorn: 10, golden: 250, stomp: 100, home: 500, second: 10 };
const LEVEL_TICKS = 75 * TICK_RATE;
/** After the time is up, the next life gets this long. */
const SECOND_TRY_TICKS = 45 * TICK_RATE;
export const GOLDEN_PER_LEVEL = 3;
const ACORN_REACH = 12;
/** The camera eases towards where the squirrel will be after this long. */
const LOOK_AHEAD_TICKS = 22;
const CAMERA_EASE = 0.03;
const COLORS = { dust: '#fff3d6', acorn: '#f2b661', golden: '#fff06b', flag: '#2fc4b2', fur: '#e8732c' };
const RULES: CampaignRules = {
  pauses: { ready: 70, lost: 55, clear: 120 },
  afterLoss: 'play',
  safeTicks: 0,
  levelsPerLife: 1,
  lastLevel: LEVELS.length,
  pointsPerSpareLife: 500,
};

const RIVAL_BEETLES = 2;
const SAFE_GAP = 96;

export interface Acorn extends Point {
  readonly golden: boolean;
}

export function canReach(squirrel: Point, { x, y }: Point): boolean {
  return Math.abs(squirrel.x - x) < ACORN_REACH && Math.abs(squirrel.y - y) < ACORN_REACH;
}

export class Trail extends Campaign {
  squirrel: Squirrel = squirrelOn({ x: 0, y: 0 });
  /** Where the next life starts. */
  checkpoint: Point = { x: 0, y: 0 };
  /** How far ahead of the squirrel the camera looks. */
  lookAhead = 0;
  acorns: Acorn[] = [];
  foes: Foe[] = [];
  /** Ticks played in this level, which is what moves the foes. */
  time = 0;
  ticksLeft = LEVEL_TICKS;
  /** Foes beaten since it last touched the ground. */
  chain = 0;
  readonly tally = { acorns: 0, golden: 0, stomps: 0 };
  private readonly rng: Rng;

  constructor(seed: number) {
    super(RULES);
    this.rng = new Rng(seed);
    this.beginLevel();
    this.beginLife();
  }

  get course(): Level {
    return LEVELS[this.level - 1];
  }

  beginLevel(): void {
    const { course, rng } = this;
    // A map marks more places for golden acorns than are used, and the seed chooses among them.
    const golden = rng.shuffle(course.objects('golden')).slice(0, GOLDEN_PER_LEVEL);
    this.acorns = [...course.objects('acorn'), ...golden].map(({ x, y, type }) => ({
      x,
      y,
      golden: type === 'golden',
    }));
    this.foes = course.objects('walker', 'beetle', 'hedgehog', 'wasp').map((object) => foeOf(object, rng));
    const [{ x, y }] = course.objects('start');
    this.checkpoint = { x, y };
    this.time = 0;
    this.ticksLeft = LEVEL_TICKS;
  }

  beginLife(): void {
    this.squirrel = squirrelOn(this.checkpoint);
    this.lookAhead = 0;
  }

  protected override listen(mask: number): void {
    // A jump that is held through a pause is no new press.
    if (!this.playing) this.squirrel.jumpHeld = (mask & A) !== 0;
  }

  /** A beetle joins each of the next patrols, well ahead, and walks it the other way. */
  landTrouble(): void {
    const isOpen = (foe: Foe): boolean =>
      foe.kind !== 'wasp' &&
      foe.x > this.squirrel.x + SAFE_GAP &&
      this.foes.filter(({ x }) => x === foe.x).length === 1;
    const patrols = this.foes.filter(isOpen).sort((a, b) => a.x - b.x);
    for (const foe of patrols.slice(0, RIVAL_BEETLES))
      this.foes.push({ ...foe, kind: 'beetle', lead: foe.lead + foe.ticks });
  }

  protected play(mask: number): void {
    const { squirrel, course } = this;
    this.time++;
    this.ticksLeft = Math.max(0, this.ticksLeft - 1);
    const sound = moveSquirrel(squirrel, mask, course);
    if (sound) {
      this.events.push(sound);
      this.effects.push(burst({ x: squirrel.x, y: squirrel.y + squirrel.height / 2 }, COLORS.dust, 4));
    }
    if (squirrel.grounded) this.chain = 0;
    this.lookAhead += (squirrel.vx * LOOK_AHEAD_TICKS - this.lookAhead) * CAMERA_EASE;
    this.gather();
    this.meetFoes();
    this.passMarks();
    if (isDoomed(squirrel, course)) this.hurt(squirrel, COLORS.fur);
    if (this.ticksLeft === 0 && this.hurt(squirrel, COLORS.fur, HUD_WORDS.timeUp))
      this.ticksLeft = SECOND_TRY_TICKS;
  }

  private gather(): void {
    const acorn = this.acorns.find((one) => canReach(this.squirrel, one));
    if (!acorn) return;
    this.acorns.splice(this.acorns.indexOf(acorn), 1);
    if (acorn.golden) {
      this.tally.golden++;
      this.celebrate(POINTS.golden, 'bonus', acorn, COLORS.golden);
      return;
    }
    this.tally.acorns++;
    this.score += POINTS.acorn;
    this.events.push('coin');
    this.effects.push(burst(acorn, COLORS.acorn, 5));
  }

  private meetFoes(): void {
    const { squirrel, time } = this;
    for (const foe of this.foes) {
      const outcome = meet(squirrel, foe, time);
      if (outcome === 'hurt') this.hurt(squirrel, COLORS.fur);
      if (outcome !== 'stomp') continue;
      this.foes = this.foes.filter((other) => other !== foe);
      this.tally.stomps++;
      this.chain++;
      this.celebrate(POINTS.stomp * this.chain, `hit:${this.chain}`, placeOf(foe, time), COLORS.dust);
      bounceOffFoe(squirrel);
    }
  }

  private passMarks(): void {
    const { squirrel, course } = this;
    for (const { type, x, y } of course.map.objects) {
      if (type === 'flag' && squirrel.x >= x && this.checkpoint.x < x) {
        this.checkpoint = { x, y };
        this.events.push('powerUp');
        this.effects.push(burst({ x, y }, COLORS.flag, 14));
      }
      if (type === 'home' && squirrel.x >= x && squirrel.grounded) {
        this.clearLevel(POINTS.home + Math.ceil(this.ticksLeft / TICK_RATE) * POINTS.second);
      }
    }
  }
}
