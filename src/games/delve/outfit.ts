import { type Bag, bag, gear, slots, things } from 'coinop';
import {
  type GearWare,
  isOre,
  type Loot,
  ORE_VALUES,
  PLACES,
  type Place,
  SACK_SIZE,
  type Supply,
  type Ware,
} from './goods.ts';

const PACK_SLOTS = 3;
const STACK = 3;
const STARTING_BOMBS = 2;

interface Tool {
  readonly id: number;
  readonly place: Place;
  readonly grade: number;
}

/** All that a miner owns. */
export class Outfit {
  readonly sack: Bag = {};
  readonly purse: Bag = {};
  readonly pack = slots.make<Supply>(PACK_SLOTS);
  /** The slot that the use button takes from. */
  selected = 0;
  readonly worn = gear.make<Tool>(PLACES);
  /** Gear that is owned but not worn. */
  readonly spares: Tool[] = [];
  nextId = 1;

  constructor() {
    slots.put(this.pack, 'bomb', STARTING_BOMBS, STACK);
  }

  get coins(): number {
    return bag.count(this.purse, 'coin');
  }

  get load(): number {
    return bag.total(this.sack);
  }

  get capacity(): number {
    return SACK_SIZE[this.grade('sack')];
  }

  /** What the ore in the sack would sell for. */
  get haul(): number {
    return bag.worth(this.sack, ORE_VALUES);
  }

  grade(place: Place): number {
    return this.worn[place]?.grade ?? 0;
  }

  /** Puts ore in the sack, or a supply in the pack. Returns whether there was room. */
  stow(loot: Loot): boolean {
    if (!isOre(loot)) return slots.put(this.pack, loot, 1, STACK) === 0;
    if (this.load >= this.capacity) return false;
    bag.add(this.sack, loot, 1);
    return true;
  }

  /** Selects the next slot that holds anything. */
  selectNext(): void {
    for (let tried = 0; tried < PACK_SLOTS; tried++) {
      this.selected = (this.selected + 1) % PACK_SLOTS;
      if (this.pack[this.selected]) return;
    }
  }

  /** Takes one of a supply from the pack. Returns whether there was one. */
  spend(supply: Supply): boolean {
    const spent = slots.take(this.pack, supply, 1);
    if (spent && !this.pack[this.selected]) this.selectNext();
    return spent;
  }

  /** Turns all the ore into coins, and returns how many. */
  sell(): number {
    const { haul } = this;
    bag.empty(this.sack);
    bag.add(this.purse, 'coin', haul);
    return haul;
  }

  /** Returns false, and changes nothing, if the coins or the room in the pack are lacking. */
  buy(ware: Ware, price: number): boolean {
    const cost = { coin: price };
    if (!bag.has(this.purse, cost)) return false;
    if (ware.shelf !== 'supplies') {
      this.spares.push(things.make(things.nextId(this), { place: ware.shelf, grade: ware.grade }));
    } else if (!this.stow(ware.supply)) return false;
    return bag.pay(this.purse, cost);
  }

  /** The bought but unworn piece of gear that matches a ware. */
  spare({ shelf, grade }: GearWare): Tool | undefined {
    return things.where(this.spares, { place: shelf, grade })[0];
  }

  wear(tool: Tool): void {
    things.pull(this.spares, tool.id);
    const displaced = gear.equip(this.worn, tool.place, tool);
    if (displaced) this.spares.push(displaced);
  }
}
