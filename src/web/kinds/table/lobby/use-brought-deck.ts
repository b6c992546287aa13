import { useEffect, useEffectEvent } from 'react';
import type { Membership } from '../../../room/membership.ts';
import type { Decks } from '../decks/use-decks.ts';

/**
 * Tells the room which deck this player brings: now, on a change, and on each reconnection. It waits for the verdict,
 * since the first starter stands in for a deck that is not legal. Says whether the room has been told.
 */
export function useBroughtDeck(decks: Decks, { online, send }: Membership): boolean {
  const { game, starters, chosen, verdict } = decks;
  const settled = online && !verdict.checking;
  const bring = useEffectEvent(() => {
    const { id, cards } = verdict.problems?.length ? starters[0] : chosen;
    send({ type: 'bring', game: game.id, loadout: typeof id === 'string' ? id : cards });
  });
  useEffect(() => {
    if (settled) bring();
  }, [settled, chosen.id, verdict.problems]);
  return settled;
}
