// Most zones and cards do not change with a move. Handing back the same view spares making it, and comparing it.
import type { TableModel } from './model.ts';
import type { Piece, Pile } from './pieces.ts';

/** Whether a card's view depends on nothing but where it lies and who sees it. */
export function isPlain({ turned, attached, counters }: Piece): boolean {
  if (turned || attached.length > 0) return false;
  for (const _ in counters) return false;
  return true;
}

function review(pile: Pile): void {
  const { cards, kept } = pile;
  if (!cards.every(isPlain)) pile.kept = undefined;
  else if (kept?.cards !== cards || cards.some((card, index) => card.sight !== kept.sights[index])) {
    pile.kept = { cards, sights: cards.map(({ sight }) => sight), views: [] };
  }
}

/** Call it before views are made. Rules change cards directly, so only looking at each tells what has changed. */
export function forgetStaleViews(model: TableModel): void {
  for (const name in model.zones) review(model.zones[name]);
  for (const { zones } of model.players) for (const name in zones) review(zones[name]);
}
