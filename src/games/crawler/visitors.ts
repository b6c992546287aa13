// The creatures that come and go while the worm crawls.
import type { Rng } from 'coinop';
import { extend, move, type Shot, shot } from 'coinop/kit';
import { CELL, COLUMNS, cellAt, HEIGHT, middleOf, SAND, SAND_ROW, TOP, WIDTH } from './field.ts';
import type { Reef } from './reef.ts';

const CRAB = { width: 15, height: 8 };
const URCHIN = { width: 8, height: 8 };
const JELLYFISH = { width: 12, height: 10 };
/** The spider crab leaps this far above the sand. */
const CRAB_CEILING = SAND.y - 3 * CELL;
const CRAB_WHIM_TICKS = [25, 60];
const CRAB_SIDLE_CHANCE = 0.7;
const URCHIN_HASTE = 1.7;
const URCHIN_SEED_CHANCE = 0.3;
const JELLYFISH_HASTE = 0.7;
/** How far off the screen they begin and end. */
const WINGS = 10;

export type Species = 'crab' | 'urchin' | 'jellyfish';

export interface Visitor extends Shot {
  readonly species: Species;
  /** Its speed across the screen, whenever it moves that way. */
  readonly drift: number;
  /** Ticks until a crab changes course. */
  whim: number;
}

export function visitor(species: Species, speed: number, rng: Rng): Visitor {
  const heading = rng.pick([1, -1]);
  const x = heading > 0 ? -WINGS : WIDTH + WINGS;
  if (species === 'urchin') {
    const top = middleOf({ column: rng.int(COLUMNS), row: -1 });
    return extend(shot(top, { ...URCHIN, vy: speed * URCHIN_HASTE }), { species, drift: 0, whim: 0 });
  }
  if (species === 'jellyfish') {
    const { y } = middleOf({ column: 0, row: rng.between(3, SAND_ROW - 6) });
    const drift = heading * speed * JELLYFISH_HASTE;
    return extend(shot({ x, y }, { ...JELLYFISH, vx: drift }), { species, drift, whim: 0 });
  }
  // It comes in above the sand and keeps level at first, so that it never lands on the shrimp unseen.
  const drift = heading * speed * CRAB_SIDLE_CHANCE;
  return extend(shot({ x, y: CRAB_CEILING }, { ...CRAB, vx: drift }), {
    species,
    drift,
    whim: CRAB_WHIM_TICKS[1],
  });
}

function scuttle(crab: Visitor, rng: Rng): void {
  if (--crab.whim <= 0) {
    crab.whim = rng.between(CRAB_WHIM_TICKS[0], CRAB_WHIM_TICKS[1]);
    crab.vx = rng.chance(CRAB_SIDLE_CHANCE) ? crab.drift : 0;
    crab.vy ||= Math.abs(crab.drift) / CRAB_SIDLE_CHANCE;
  }
  if (crab.y < CRAB_CEILING) crab.vy = Math.abs(crab.vy);
  if (crab.y > SAND.y + SAND.height) crab.vy = -Math.abs(crab.vy);
}

/** Moves a visitor, which eats, seeds or stings the coral that it passes. Returns whether it is still in sight. */
export function roam(guest: Visitor, reef: Reef, rng: Rng): boolean {
  const before = cellAt(guest);
  if (guest.species === 'crab') scuttle(guest, rng);
  move(guest);
  const cell = cellAt(guest);
  const coral = reef.at(cell);
  if (guest.species === 'crab' && coral) reef.remove(coral);
  if (guest.species === 'jellyfish' && coral) coral.stung = true;
  if (guest.species === 'urchin' && cell.row > before.row && rng.chance(URCHIN_SEED_CHANCE))
    reef.grow(before);
  return Math.abs(guest.x - WIDTH / 2) <= WIDTH / 2 + WINGS && guest.y < HEIGHT + TOP;
}
