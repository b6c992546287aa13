import { type ReactNode, useEffect } from 'react';
import { useText } from '../text/language.tsx';
import { useErrorText } from '../text/refusals.ts';
import { ROOM_TEXT } from '../text/room.ts';
import { Icon } from '../ui/Icon.tsx';
import { useMoment } from '../ui/use-moment.ts';
import styles from './Room.module.css';

const REFUSAL_MS = 5000;

/** A lost connection, for as long as it lasts, and the room's last refusal, for a moment. */
export function Toasts({ online, refusal }: { online: boolean; refusal: unknown }): ReactNode {
  const t = useText(ROOM_TEXT);
  const errorText = useErrorText();
  const [fresh, show] = useMoment(REFUSAL_MS);
  useEffect(() => {
    if (refusal) show();
  }, [refusal, show]);
  return (
    <div className={styles.toasts} aria-live="assertive">
      {!online && (
        <p className={styles.toast}>
          <Icon name="plug" />
          {t('reconnecting')}
        </p>
      )}
      {fresh && refusal !== undefined && <p className={styles.toast}>{errorText(refusal)}</p>}
    </div>
  );
}
