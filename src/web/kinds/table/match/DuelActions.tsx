import type { ReactNode } from 'react';
import type { TableCommand } from '../../../../kinds/table/commands.ts';
import { useText } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { SureButton } from '../../../ui/SureButton.tsx';
import { useTableContext } from './context.ts';
import styles from './PromptBar.module.css';

/** What a player of a duel can do besides moving: answer the rival's offer, make one, or resign. */
export function DuelActions({ send }: { send(command: TableCommand): void }): ReactNode {
  const { offer, undo, mayOfferDraw, seat, players, over } = useTableContext().view;
  const t = useText('cardTable');
  if (seat === undefined || over) return null;
  if (offer && offer.seat !== seat) {
    const reply = (accept: boolean): void => send({ type: 'reply', prompt: offer.id, accept });
    return (
      <div key="offer" className={styles.duel} role="alert">
        <p>{t(offer.what === 'draw' ? 'drawOffered' : 'undoAsked', { name: players[offer.seat].name })}</p>
        <Button small variant="accent" onClick={() => reply(true)}>
          {t('accept')}
        </Button>
        <Button small onClick={() => reply(false)}>
          {t('decline')}
        </Button>
      </div>
    );
  }
  return (
    <div className={styles.duel}>
      <Button
        small
        disabled={!undo}
        onClick={({ detail }) => undo && detail <= 1 && send({ type: 'undo', prompt: undo.id })}
      >
        {t(offer?.what === 'undo' ? 'asked' : 'takeBack')}
      </Button>
      <SureButton small risky disabled={!mayOfferDraw} onConfirm={() => send({ type: 'offerDraw' })}>
        {t(offer?.what === 'draw' ? 'asked' : 'offerDraw')}
      </SureButton>
      <SureButton small risky onConfirm={() => send({ type: 'concede' })}>
        {t('resign')}
      </SureButton>
    </div>
  );
}
