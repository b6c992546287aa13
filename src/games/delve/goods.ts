// What is found in the cave, and what is sold in the shop.
import { group } from 'coinop';

/** What each ore sells for. They lie in this order, one to a stratum. */
export const ORE_VALUES = { copper: 5, silver: 12, gold: 25, ruby: 45, diamond: 80 };
export type Ore = keyof typeof ORE_VALUES;
export const ORES = Object.keys(ORE_VALUES) as Ore[];

export const SUPPLIES = ['bomb', 'oil', 'tonic'] as const;
export type Supply = (typeof SUPPLIES)[number];

export type Loot = Ore | Supply;

export function isOre(loot: Loot): loot is Ore {
  return loot in ORE_VALUES;
}

export const PLACES = ['pick', 'sack', 'lamp', 'boots'] as const;
export type Place = (typeof PLACES)[number];

// What gear does, by grade. Grade 0 is what a miner starts with.
export const PICK_POWER = [2, 3, 5, 8];
export const SACK_SIZE = [8, 13, 20];
export const LAMP_RADIUS = [62, 80, 100];
export const LAMP_THIRST = [1, 0.85, 0.7];
export const WALK_SPEED = [2.2, 2.6, 3];
export const DASH_REST_TICKS = [40, 30, 22];

export interface GearWare {
  readonly shelf: Place;
  readonly grade: number;
  readonly price: number;
}

interface SupplyWare {
  readonly shelf: 'supplies';
  readonly supply: Supply;
  /** At the first camp. Each deeper one adds as much again. */
  readonly price: number;
}

export type Ware = GearWare | SupplyWare;

const WARES: readonly Ware[] = [
  { shelf: 'pick', grade: 1, price: 20 },
  { shelf: 'sack', grade: 1, price: 30 },
  { shelf: 'lamp', grade: 1, price: 60 },
  { shelf: 'boots', grade: 1, price: 80 },
  { shelf: 'pick', grade: 2, price: 180 },
  { shelf: 'sack', grade: 2, price: 220 },
  { shelf: 'lamp', grade: 2, price: 340 },
  { shelf: 'boots', grade: 2, price: 400 },
  { shelf: 'pick', grade: 3, price: 700 },
  { shelf: 'supplies', supply: 'bomb', price: 10 },
  { shelf: 'supplies', supply: 'oil', price: 25 },
  { shelf: 'supplies', supply: 'tonic', price: 30 },
];

/** The shop's rows, from the top. */
export const SHELVES = group(WARES, [{ by: 'shelf', order: [...PLACES, 'supplies'] }]).map(
  ({ items }) => items,
);
