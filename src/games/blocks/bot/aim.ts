import type Blocks from '../index.ts';
import { itemNumbered } from '../items.ts';

/** The stack height from which each item is worth using on oneself, or for a swap, worth trading away. */
const WORTH_FROM = { clearLine: 1, gravity: 6, nuke: 11, swap: 13 };
/** With this many items held, waiting on the oldest costs more than spending it. */
const CROWDED = 4;

/** Who should get the oldest item, or null to keep it for now. */
export function aimItem({ inventory, field, settings }: Blocks): 'self' | 'rival' | null {
  const { id } = itemNumbered(inventory[0]);
  const alone = settings.seats === 1;
  const crowded = inventory.length >= Math.min(CROWDED, settings.inventorySize);
  if (id === 'swap') {
    if (field.height >= WORTH_FROM.swap && !alone) return 'rival';
    // On oneself it is wasted, which beats giving a good stack away.
    return crowded ? 'self' : null;
  }
  if (id === 'clearLine' || id === 'gravity' || id === 'nuke') {
    return crowded || field.height >= WORTH_FROM[id] ? 'self' : null;
  }
  return alone ? null : 'rival';
}
