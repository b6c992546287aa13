import { clamp, dx, dy, RepeatingPresses } from 'coinop/kit';
import { SHELVES, type Ware } from './goods.ts';
import type { Outfit } from './outfit.ts';

export type Card = 'sell' | 'leave' | Ware;

/** Everything that the cursor can stand on: the counter, then the shelves. */
export const CARDS: readonly (readonly Card[])[] = [['sell', 'leave'], ...SHELVES];

export type Deal = 'sold' | 'bought' | 'equipped' | 'left' | 'refused';

const REPEAT_DELAY = 12;
const REPEAT_INTERVAL = 6;

/** One visit to a camp's shop. */
export class Shop {
  row = 0;
  column = 0;
  readonly camp: number;
  private readonly presses = new RepeatingPresses(REPEAT_DELAY, REPEAT_INTERVAL);

  /** `held` is the direction in which the miner walked in, which must not move the cursor. */
  constructor(camp: number, held: number) {
    this.camp = camp;
    this.presses.held = held;
  }

  get card(): Card {
    return CARDS[this.row][this.column];
  }

  priceOf(ware: Ware): number {
    return ware.shelf === 'supplies' ? ware.price * (this.camp + 1) : ware.price;
  }

  /** Call it once a tick, with the direction that is held. Returns whether the cursor moved. */
  browse(direction: number): boolean {
    const { card } = this;
    const pressed = this.presses.read(direction);
    this.row = (this.row + dy(pressed) + CARDS.length) % CARDS.length;
    this.column = clamp(this.column + dx(pressed), 0, CARDS[this.row].length - 1);
    return this.card !== card;
  }

  /** Does what the card under the cursor offers. Gear is bought with one press and worn with the next. */
  choose(outfit: Outfit): Deal {
    const { card } = this;
    if (card === 'leave') return 'left';
    if (card === 'sell') return outfit.sell() > 0 ? 'sold' : 'refused';
    if (card.shelf !== 'supplies') {
      if (outfit.grade(card.shelf) === card.grade) return 'refused';
      const spare = outfit.spare(card);
      if (spare) {
        outfit.wear(spare);
        return 'equipped';
      }
    }
    return outfit.buy(card, this.priceOf(card)) ? 'bought' : 'refused';
  }
}
