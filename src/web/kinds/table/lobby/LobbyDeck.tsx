import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import styles from '../../../room/lobby/Lobby.module.css';
import type { Membership } from '../../../room/membership.ts';
import { useText } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ErrorBoundary } from '../../../ui/ErrorBoundary.tsx';
import { Loading } from '../../../ui/States.tsx';
import { DeckChoice } from '../decks/DeckChoice.tsx';
import { useDecks } from '../decks/use-decks.ts';
import { useBroughtDeck } from './use-brought-deck.ts';

const Builder = lazy(async () => ({ default: (await import('../decks/Builder.tsx')).Builder }));

/** The seat that this player would be dealt into. */
function seatOf({ room, me }: Membership): number {
  return room.members.slice(0, room.members.indexOf(me)).filter(({ watching }) => !watching).length;
}

/** For someone who came in during a match, and may be dealt into the next without seeing the lobby. */
export function LatecomersDeck({ game, membership }: { game: TableInfo; membership: Membership }): ReactNode {
  useBroughtDeck(useDecks(game, seatOf(membership)), membership);
  return null;
}

/** This player's deck. The builder opens over the lobby, so that they stay in the room. */
export function LobbyDeck({ game, membership }: { game: TableInfo; membership: Membership }): ReactNode {
  const t = useText('decks');
  const [building, setBuilding] = useState(false);
  const decks = useDecks(game, seatOf(membership));
  useBroughtDeck(decks, membership);
  return (
    <>
      <DeckChoice decks={decks}>
        <Button onClick={() => setBuilding(true)}>{t('builder')}</Button>
      </DeckChoice>
      {building && (
        <Dialog title={t('builder')} className={styles.builder} onClose={() => setBuilding(false)}>
          <ErrorBoundary>
            <Suspense fallback={<Loading />}>
              <Builder decks={decks} />
            </Suspense>
          </ErrorBoundary>
        </Dialog>
      )}
    </>
  );
}
