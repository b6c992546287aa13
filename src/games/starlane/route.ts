import { Rng } from 'coinop';
import { Waves } from 'coinop/kit';
import { Boss } from './boss.ts';
import { Canyon } from './canyon.ts';
import { advance, type Fight, type Foe, type FoeKind, squadron } from './foes.ts';

export const SECTORS = 6;
export const SECTOR_TICKS = 42 * 60;
/** Before each boss, the raiders stop and the canyon opens out. */
const LULL_TICKS = 6 * 60;

const REST_TICKS = 130;
/** Squadrons are dealt from a shuffled pack, so that no seed is short of prizes. */
const PACK: readonly FoeKind[] = ['dart', 'dart', 'dart', 'rock', 'turret', 'turret', 'lancer', 'barge'];

// Each is the value in sector 1, the change with each sector, and the limit.
const SQUADRON_GAP_TICKS = [104, -12, 44];
const ROUGHNESS = [0.5, 0.17, 1];
const FURY = [1, 0.2, 2];

/** What the ship flies through: each sector's canyon, its raiders, and then its boss. */
export class Route {
  readonly sectors = new Waves(REST_TICKS);
  readonly canyon = new Canyon();
  raiders: Foe[] = [];
  boss: Boss | null = null;
  /** Ticks into this sector. */
  flown = 0;

  /** The first is always a chain of darts, which brings a weapon. */
  private pack: FoeKind[] = ['dart'];
  private readonly seed: number;
  /** Made anew for each sector, so that how long a boss took does not change what follows. */
  private raiderRng: Rng;
  private readonly rockRng: Rng;

  constructor(seed: number) {
    this.seed = seed;
    this.raiderRng = new Rng(seed, 1);
    this.rockRng = new Rng(seed);
  }

  get foes(): Foe[] {
    return this.boss ? this.raiders.concat(this.boss.parts) : this.raiders;
  }

  get fury(): number {
    return this.sectors.ramp(FURY);
  }

  get isLull(): boolean {
    return this.flown >= SECTOR_TICKS - LULL_TICKS;
  }

  advance(fight: Fight): void {
    const { sectors, canyon } = this;
    sectors.tick();
    canyon.scroll(this.isLull ? 0 : sectors.ramp(ROUGHNESS), this.rockRng);
    if (!sectors.resting && this.flown < SECTOR_TICKS) {
      if (!this.isLull && this.flown % sectors.ramp(SQUADRON_GAP_TICKS) === 0) this.sendSquadron();
      if (++this.flown === SECTOR_TICKS) {
        this.boss = new Boss(sectors.number);
        fight.events.push('alarm');
      }
    }
    for (const other of this.foes) other.calm++;
    for (const raider of this.raiders) advance(raider, fight);
    this.raiders = this.raiders.filter(({ x, width, health }) => x > -width && health > 0);
    this.boss?.advance(fight);
  }

  nextSector(): void {
    this.sectors.next();
    this.flown = 0;
    this.pack = ['dart'];
    this.raiderRng = new Rng(this.seed, this.sectors.number);
  }

  private sendSquadron(): void {
    if (this.pack.length === 0) this.pack = this.raiderRng.shuffle([...PACK]);
    const [kind] = this.pack.splice(0, 1);
    this.raiders.push(...squadron(kind, this.canyon, this.raiderRng));
  }
}
