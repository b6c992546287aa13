// Using an item, and being hit by one.

import { celebrateHit } from './flourishes.ts';
import type Blocks from './index.ts';
import { type ItemId, itemNumbered } from './items.ts';
import { TICK_RATE } from './timing.ts';
import { collapse, quake, scatter, wipe } from './upheavals.ts';

export function useItem({ inventory, outbox, events }: Blocks): void {
  const oldest = inventory.shift();
  if (oldest === undefined) return;
  const { id, name, color, friendly } = itemNumbered(oldest);
  outbox.push({ to: 'target', type: id, flash: { text: name, color }, friendly });
  events.push('itemUse');
}

export function takeHit(game: Blocks, id: ItemId): void {
  const { field, settings, rng } = game;
  celebrateHit(game, id);
  if (id === 'addLine') addRow(game);
  else if (id === 'clearLine') field.removeRow(0);
  else if (id === 'nuke') field.empty();
  else if (id === 'blackout') game.blackoutTicks += settings.blackoutSeconds * TICK_RATE;
  else if (id === 'transform') game.supply.oddTicks += settings.transformSeconds * TICK_RATE;
  else if (id === 'quake') quake(field, rng);
  else if (id === 'gravity') collapse(field);
  else if (id === 'scatter') scatter(field, rng);
  else if (id === 'wipe') wipe(field);
  settle(game);
}

export function addRow(game: Blocks): void {
  if (!game.field.raise(game.garbage.pickHole())) game.over = true;
}

/** After a change from outside: complete rows go, for no reward, and the piece rises clear of the rest. */
export function settle(game: Blocks): void {
  const { field, piece } = game;
  for (let y = field.firstFullRow(); y >= 0; y = field.firstFullRow()) field.removeRow(y);
  const before = piece.y;
  if (!piece.surface(field.rows)) game.over = true;
  game.lockTimer.lift(piece.y - before);
  game.upheavals++;
}
