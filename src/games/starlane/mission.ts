import { A, B, type Rng } from 'coinop';
import {
  approach,
  BaseGame,
  boxesTouch,
  burst,
  clamp,
  distance,
  dx,
  dy,
  explosion,
  extend,
  firstHit,
  floatingText,
  Lives,
  lengthOf,
  move,
  moveShots,
  type Point,
  Presses,
  type Shot,
  shot,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import { PATIENCE_TICKS } from './boss.ts';
import { AIRSPACE, MIDDLE_Y, SIZE, WIDTH } from './field.ts';
import { FOES, type Foe, squadron } from './foes.ts';
import { Route, SECTORS } from './route.ts';
import {
  type Bolt,
  type Capsule,
  home,
  MOST_POWER,
  RELOAD_TICKS,
  salvo,
  upgradeIn,
  type Weapon,
} from './weapons.ts';
import { TEXT, WEAPONS } from './words.ts';

export const SHIP_SPEED = 1.9;
export const POINTS = { graze: 20, chain: 200, capsule: 100, spareCapsule: 500, second: 100, life: 5000 };

/** Only the cockpit can be hit, so that the ship fits between shots. */
const SHIP = { width: 7, height: 4 };
const SHIP_GRIP = 0.55;
const NOSE = 8;
/** Raiders cannot be shot until they are this far on screen, so that they are seen before they go. */
const ENTRY_COVER = 8;
const GRAZE_REACH = 12;
const CAPSULE = { width: 20, height: 20, vx: -0.6 };
/** The first chain that is wiped out drops a capsule, and then one in this many. */
const CHAINS_PER_CAPSULE = 4;
const NOVA_DAMAGE = 12;
const NOVA_SAFE_TICKS = 50;
const START_NOVAS = 2;
const MOST_NOVAS = 4;
const START_LIVES = 4;
const MOST_LIVES = 5;
const SECTORS_PER_LIFE = 2;
const SAFE_TICKS = 150;
/** Time to find the controls. */
const OPENING_TICKS = 8 * 60;
const ENDING_TICKS = 100;

/** The rules of Starlane. */
export class Mission extends BaseGame {
  won = false;

  readonly ship = shot({ x: 36, y: MIDDLE_Y }, SHIP);
  readonly lives = new Lives(START_LIVES, MOST_LIVES, SAFE_TICKS);
  readonly route: Route;
  weapon: Weapon = 'pulse';
  power = 0;
  novas = START_NOVAS;
  bolts: Bolt[] = [];
  plasma: (Shot & { grazed?: boolean })[] = [];
  capsules: Capsule[] = [];
  /** Ticks since the run was won or lost, or 0. */
  ending = 0;

  kills = 0;
  bosses = 0;
  grazes = 0;

  private chains = 0;
  private reload = 0;
  private readonly presses = new Presses();

  constructor(seed: number) {
    super();
    this.route = new Route(seed);
    this.lives.safe = OPENING_TICKS;
  }

  get level(): number {
    return this.route.sectors.number;
  }

  get fury(): number {
    return this.route.fury;
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.route.sectors.resting && this.ending === 0;
  }

  /** Two lancers line up, and show their lines before they charge. */
  landTrouble(rng: Rng): void {
    this.route.raiders.push(...squadron('lancer', this.route.canyon, rng));
  }

  protected step(mask: number): void {
    const { route } = this;
    this.lives.tick();
    if (this.ending > 0) this.over = ++this.ending > ENDING_TICKS;
    route.advance(this);
    this.steer(this.ending > 0 ? 0 : mask);
    const { foes } = route;
    if (this.bolts.some(({ fuel }) => fuel > 0)) {
      const targets = foes.filter((other) => !this.isShielded(other));
      for (const bolt of this.bolts) home(bolt, targets);
    }
    this.bolts = moveShots(this.bolts, SIZE, (bolt) => this.boltStrikes(bolt, foes));
    this.plasma = moveShots(this.plasma, SIZE, (plasma) => this.plasmaStrikes(plasma));
    this.capsules = moveShots(this.capsules, SIZE, (capsule) => this.collect(capsule));
    const rammed = firstHit(this.ship, route.foes);
    if (rammed && this.hurt()) this.damage(rammed, FOES.rock.health);
    if (route.boss && (route.boss.core.health <= 0 || route.boss.hasFled)) this.leaveSector();
  }

  private steer(mask: number): void {
    const { ship } = this;
    const { canyon } = this.route;
    const speed = SHIP_SPEED / (lengthOf(dx(mask), dy(mask)) || 1);
    ship.vx = approach(ship.vx, dx(mask) * speed, SHIP_GRIP);
    ship.vy = approach(ship.vy, dy(mask) * speed, SHIP_GRIP);
    move(ship);
    ship.x = clamp(ship.x, AIRSPACE.x, AIRSPACE.x + AIRSPACE.width);
    if (canyon.blocks(ship)) this.hurt();
    // Rock shoves the ship clear, so that one scrape costs only one life.
    ship.y = clamp(ship.y, canyon.roofAt(ship.x), canyon.floorAt(ship.x));
    if (this.presses.read(mask) & B) this.nova();
    if (this.reload > 0) this.reload--;
    if (!(mask & A) || this.reload > 0) return;
    this.bolts.push(...salvo(this.weapon, this.power, { x: ship.x + NOSE, y: ship.y }));
    this.reload = RELOAD_TICKS[this.weapon];
    this.events.push('shoot');
  }

  private nova(): void {
    const { x, y } = this.ship;
    this.events.push(this.novas === 0 ? 'deny' : 'itemUse');
    if (this.novas === 0) return;
    this.novas--;
    this.lives.safe = Math.max(this.lives.safe, NOVA_SAFE_TICKS);
    this.clearPlasma();
    for (const other of this.route.foes) if (other.x < WIDTH) this.damage(other, NOVA_DAMAGE);
    for (const radius of [70, 150, 260])
      this.effects.push({ type: 'ring', x, y, radius, color: COLORS.nova });
    this.effects.push({ type: 'shake', strength: 3 });
  }

  private clearPlasma(): void {
    for (const plasma of this.plasma) this.effects.push(burst(plasma, COLORS.plasma, 3));
    this.plasma = [];
  }

  private isShielded({ kind }: Foe): boolean {
    return kind === 'core' && this.route.boss?.isShielded === true;
  }

  private boltStrikes(bolt: Bolt, foes: readonly Foe[]): boolean {
    const touched: Foe[] = [];
    for (const other of foes) {
      if (other.health > 0 && other.x < WIDTH - ENTRY_COVER && boxesTouch(bolt, other)) touched.push(other);
    }
    if (touched.length > 0 && bolt.weapon === 'beam') {
      const struck = touched.filter((other) => !bolt.pierced.includes(other));
      for (const target of struck) this.damage(target, bolt.damage);
      bolt.pierced.push(...struck);
    } else {
      const target = firstHit(bolt, touched);
      if (target) this.damage(target, bolt.damage);
      if (target) return true;
    }
    if (!this.route.canyon.blocks(bolt)) return false;
    this.effects.push(burst(bolt, COLORS.rock, 2));
    return true;
  }

  private damage(target: Foe, amount: number): void {
    if (target.health <= 0) return;
    const isShielded = this.isShielded(target);
    if (!isShielded) {
      target.health -= amount;
      target.calm = 0;
    }
    if (target.health <= 0) this.destroy(target);
    else {
      const front = { x: target.x - target.width / 2, y: target.y };
      this.effects.push(burst(front, isShielded ? COLORS.nova : COLORS.spark, 3));
      this.events.push(isShielded ? 'bounce' : 'tick');
    }
  }

  private destroy(target: Foe): void {
    const { kind, chain } = target;
    const isLarge = FOES[kind].health > FOES.rock.health;
    this.kills++;
    this.score += FOES[kind].points;
    if (isLarge)
      this.effects.push(
        ...explosion(target, COLORS.spark),
        floatingText(target, FOES[kind].points, COLORS.spark),
      );
    else this.effects.push(burst(target, COLORS[kind], 14));
    this.events.push(isLarge ? 'explode' : 'hit');
    if (!chain || --chain.left > 0) return;
    this.award(POINTS.chain, target);
    if (this.chains++ % CHAINS_PER_CAPSULE > 0 && this.power > 0) return;
    this.capsules.push(
      extend(shot({ x: Math.min(target.x, WIDTH), y: target.line }, CAPSULE), { age: this.tick }),
    );
  }

  private plasmaStrikes(plasma: Shot & { grazed?: boolean }): boolean {
    if (boxesTouch(plasma, this.ship) && this.hurt()) return true;
    if (
      !plasma.grazed &&
      this.lives.safe === 0 &&
      !this.ending &&
      distance(plasma, this.ship) < GRAZE_REACH
    ) {
      plasma.grazed = true;
      this.grazes++;
      this.score += POINTS.graze;
      this.effects.push(burst(this.ship, COLORS.nova, 4));
      this.events.push('select');
    }
    return this.route.canyon.blocks(plasma);
  }

  private collect(capsule: Capsule): boolean {
    capsule.age++;
    if (this.ending > 0 || !boxesTouch(capsule, this.ship)) return false;
    const weapon = upgradeIn(capsule);
    const { x, y } = this.ship;
    this.score += this.power === MOST_POWER ? POINTS.spareCapsule : POINTS.capsule;
    this.weapon = weapon;
    this.power = Math.min(MOST_POWER, this.power + 1);
    this.effects.push({ type: 'ring', x, y, radius: 22, color: COLORS[weapon] });
    this.effects.push(floatingText({ x, y: y - 14 }, WEAPONS[weapon].name, COLORS[weapon]));
    this.events.push('powerUp');
    return true;
  }

  /** Takes a life and a level of power, unless the ship is safe. Returns whether it did. */
  private hurt(): boolean {
    if (this.ending > 0 || !this.lives.lose()) return false;
    this.power = Math.max(0, this.power - 1);
    if (this.power === 0) this.weapon = 'pulse';
    if (this.lives.left === 0) this.ending = 1;
    this.effects.push(...explosion(this.ship, COLORS.ship));
    this.events.push(this.ending > 0 ? 'die' : 'hurt');
    return true;
  }

  private leaveSector(): void {
    const { route, level } = this;
    const core = route.boss?.core;
    const isBeaten = core !== undefined && core.health <= 0;
    const middle = { x: WIDTH / 2, y: MIDDLE_Y - 40 };
    route.boss = null;
    this.clearPlasma();
    if (isBeaten) {
      this.bosses++;
      this.novas = Math.min(MOST_NOVAS, this.novas + 1);
      this.award(POINTS.second * Math.max(1, Math.ceil((PATIENCE_TICKS - core.age) / 60)), middle);
      for (const reach of [-16, 16])
        this.effects.push(...explosion({ x: core.x + reach, y: core.y - reach }, COLORS.core));
    } else this.effects.push(floatingText(middle, TEXT.escaped, COLORS.plasma, 8));
    if (this.ending > 0) return;
    if (level === SECTORS) {
      this.ending = 1;
      this.won = isBeaten;
      if (this.won) this.award(POINTS.life * this.lives.left, { x: WIDTH / 2, y: MIDDLE_Y + 40 });
      return;
    }
    if (level % SECTORS_PER_LIFE === 0 && this.lives.gain()) this.events.push('extraLife');
    route.nextSector();
    this.events.push('levelUp');
  }

  private award(points: number, place: Point): void {
    this.score += points;
    this.effects.push(floatingText(place, points, COLORS.spark, 8));
    this.events.push('bonus');
  }
}
