import { useEffect, useState } from 'react';
import type { Deck, DeckProblem } from '../../../../kinds/table/contract.ts';
import { callApi } from '../../../api.ts';

/** A run of quick clicks costs one request. */
const SETTLE_MS = 120;
const RETRY_MS = 3000;

export interface DeckCheck {
  /** While a changed deck is being checked, these are still those of the last. */
  readonly problems?: readonly DeckProblem[];
  readonly checking: boolean;
  /** Why the server gave no answer. It is asked again until it does. */
  readonly error?: unknown;
}

const LEGAL: DeckCheck = { problems: [], checking: false };

/**
 * Whether a deck is legal. Only the server knows, since a table game's rules do not run in the page.
 * `'starter'` stands for a deck that it has checked already.
 */
export function useDeckCheck(game: string, deck: Deck | 'starter'): DeckCheck {
  const asked = deck === 'starter' ? '' : JSON.stringify(deck);
  const [last, setLast] = useState<{ asked?: string } & Omit<DeckCheck, 'checking'>>({});
  useEffect(() => {
    if (!asked) return undefined;
    let wanted = true;
    let timer = setTimeout(check, SETTLE_MS);
    async function check(): Promise<void> {
      try {
        const answer = await callApi('POST api/tables/:game/deck-check', {
          params: { game },
          body: { deck: JSON.parse(asked) },
        });
        if (wanted) setLast({ asked, problems: answer.problems });
      } catch (error) {
        if (!wanted) return;
        setLast({ asked, error });
        timer = setTimeout(check, RETRY_MS);
      }
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, asked]);
  if (!asked) return LEGAL;
  return { problems: last.problems, error: last.error, checking: last.asked !== asked };
}
