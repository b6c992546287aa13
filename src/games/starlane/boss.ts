import { sin } from 'coinop';
import { approach } from 'coinop/kit';
import { MIDDLE_Y, WIDTH } from './field.ts';
import { bearing, type Fight, FOES, type Foe, foe, moveFoe, volley } from './foes.ts';

/** It leaves after this long, and its points with it. */
export const PATIENCE_TICKS = 50 * 60;
const BOSS_DESIGNS = 3;

const ENTRY_X = WIDTH + 40;
const POST_X = WIDTH - 38;
const POD_OFFSET = { x: -12, y: 31 };
const SWING = 40;
const ARRIVAL_TICKS = 130;
const POD_RELOAD_TICKS = 120;
/** Each sector adds this share to its health. */
const TOUGHENING = 0.45;

/** The core's attack in each design: its pause between volleys, and the volley. */
const ATTACKS: readonly { ticks: number; fire(core: Foe, fight: Fight): void }[] = [
  { ticks: 80, fire: (core, fight) => volley(core, fight, bearing(core, fight.ship), 5, 0.3) },
  { ticks: 66, fire: (core, fight) => volley(core, fight, core.age / 50, 18, Math.PI / 9) },
  { ticks: 17, fire: (core, fight) => volley(core, fight, Math.PI + 0.6 * sin(core.age / 31), 2, 0.7) },
];

/** A sector's flagship: a core that is shielded until both of its gun pods are gone. */
export class Boss {
  readonly design: number;
  readonly core: Foe;
  readonly pods: Foe[];
  readonly fullHealth: number;

  constructor(sector: number) {
    const toughened = (health: number): number => Math.round(health * (1 + TOUGHENING * (sector - 1)));
    this.design = (sector - 1) % BOSS_DESIGNS;
    this.core = foe('core', { x: ENTRY_X, y: MIDDLE_Y }, { health: toughened(FOES.core.health) });
    this.pods = [-1, 1].map((side) => {
      const line = side * POD_OFFSET.y;
      const reload = POD_RELOAD_TICKS / 2 + side * 30;
      const place = { x: ENTRY_X + POD_OFFSET.x, y: MIDDLE_Y + line };
      return foe('pod', place, { line, reload, health: toughened(FOES.pod.health) });
    });
    this.fullHealth = this.health;
  }

  /** Those that are still whole. */
  get parts(): Foe[] {
    return [this.core, ...this.pods].filter(({ health }) => health > 0);
  }

  get health(): number {
    return this.parts.reduce((sum, { health }) => sum + health, 0);
  }

  get isShielded(): boolean {
    return this.pods.some(({ health }) => health > 0);
  }

  get hasFled(): boolean {
    return this.core.age > PATIENCE_TICKS && this.core.x >= ENTRY_X;
  }

  advance(fight: Fight): void {
    const { core } = this;
    const fightTicks = Math.max(0, ++core.age - ARRIVAL_TICKS);
    const isLeaving = core.age > PATIENCE_TICKS;
    const vx = approach(0, (isLeaving ? ENTRY_X + 1 : POST_X) - core.x, 0.8);
    const vy = MIDDLE_Y + SWING * sin(fightTicks / 75) - core.y;
    for (const part of this.parts) {
      Object.assign(part, { vx, vy });
      moveFoe(part);
      if (fightTicks === 0 || isLeaving || --part.reload > 0) continue;
      if (part === core) {
        const attack = ATTACKS[this.design];
        attack.fire(core, fight);
        core.reload = Math.round(((this.isShielded ? 2.5 : 1) * attack.ticks) / fight.fury);
      } else {
        volley(part, fight, bearing(part, fight.ship), 1);
        part.reload = Math.round(POD_RELOAD_TICKS / fight.fury);
      }
    }
  }
}
