import type { ReactNode } from 'react';
import { useGameTitle } from '../game/catalog.tsx';
import { useOutbox } from '../player/context.tsx';
import type { RunDelivery } from '../player/outbox.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { useErrorText } from '../text/refusals.ts';
import styles from './Today.module.css';

/** Says what has become of each run that could not be sent at once. */
export function LateRuns(): ReactNode {
  const late = [...useOutbox().deliveries].filter(([, delivery]) => delivery.late);
  return late.map(([ticket, delivery]) => <LateRun key={ticket} delivery={delivery} />);
}

function LateRun({ delivery }: { delivery: RunDelivery }): ReactNode {
  const t = useText('daily');
  const say = useTranslate();
  const errorText = useErrorText();
  const game = say(useGameTitle(delivery.game));
  return (
    <p className={styles.late} role="status">
      {delivery.status === 'refused'
        ? t('lateRefused', { game, cause: errorText(delivery.error) })
        : t(delivery.status === 'verified' ? 'lateSent' : 'lateWaiting', { game })}
      {delivery.status === 'verified' && delivery.receipt.late && ` ${t('tooLate')}`}
    </p>
  );
}
