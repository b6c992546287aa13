import { type ReactNode, useEffect } from 'react';
import type { RoomState } from '../../link/room-link.ts';
import { useText } from '../text/language.tsx';
import { useErrorText } from '../text/refusals.ts';
import { ROOM_TEXT } from '../text/room.ts';
import { ROOM_REFUSAL_TEXT } from '../text/room-refusals.ts';
import { Icon } from '../ui/Icon.tsx';
import { useMoment } from '../ui/use-moment.ts';
import styles from './Room.module.css';

const REFUSAL_MS = 5000;

/** A lost connection, a server that cannot save or a board out of step, for as long as that lasts, and the room's last refusal, for a moment. */
export function Toasts({ state }: { state: RoomState }): ReactNode {
  const { status, unsaved, diverged, refusal } = state;
  const t = useText(ROOM_TEXT);
  const errorText = useErrorText(ROOM_REFUSAL_TEXT);
  const [fresh, show] = useMoment(REFUSAL_MS);
  useEffect(() => {
    if (refusal) show();
  }, [refusal, show]);
  return (
    <div className={styles.toasts} aria-live="assertive">
      {status !== 'open' && (
        <p className={styles.toast}>
          <Icon name="plug" />
          {t('reconnecting')}
        </p>
      )}
      {unsaved && <p className={styles.toast}>{t('unsaved')}</p>}
      {diverged && state.match && <p className={styles.toast}>{t('diverged')}</p>}
      {fresh && refusal !== undefined && <p className={styles.toast}>{errorText(refusal)}</p>}
    </div>
  );
}
