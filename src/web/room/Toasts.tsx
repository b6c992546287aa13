import { type ReactNode, useEffect, useState } from 'react';
import type { RoomState } from '../../link/room-link.ts';
import { useText } from '../text/language.tsx';
import { useErrorText } from '../text/refusals.ts';
import { Icon } from '../ui/Icon.tsx';
import { useMoment } from '../ui/use-moment.ts';
import styles from './Room.module.css';

const REFUSAL_MS = 5000;
/** A void match follows a long outage, when nobody is looking at the screen. */
const VOID_MS = 30_000;
/** After this, the page no longer promises that the seat is kept. */
const SEAT_KEPT_MS = 60_000;

/** Whether something has now been so for some milliseconds on end. */
function useLasted(holds: boolean, milliseconds: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!holds) return undefined;
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [holds, milliseconds]);
  return lasted;
}

/** A lost connection, a server that cannot save or a board out of step, for as long as that lasts, and the room's last refusal, for a moment. */
export function Toasts({ state, children }: { state: RoomState; children: ReactNode }): ReactNode {
  const { status, obstacle, unsaved, match, refusal } = state;
  const t = useText('room');
  const errorText = useErrorText('roomRefusals');
  const voided = refusal?.code === 'match-void';
  const outdated = voided && state.room?.phase !== 'lobby';
  const [fresh, show] = useMoment(voided ? VOID_MS : REFUSAL_MS);
  useEffect(() => {
    if (refusal) show();
  }, [refusal, show]);
  const longGone = useLasted(status !== 'open', SEAT_KEPT_MS);
  return (
    <div className={styles.toasts} aria-live="assertive">
      {status !== 'open' && (
        <p className={styles.toast}>
          <Icon name="plug" />
          {t(obstacle === 'busy' || longGone ? (obstacle ?? 'unreachable') : 'reconnecting')}
        </p>
      )}
      {unsaved && <p className={styles.toast}>{t('unsaved')}</p>}
      {match?.diverged && <p className={styles.toast}>{t('diverged')}</p>}
      {fresh && !outdated && refusal !== undefined && <p className={styles.toast}>{errorText(refusal)}</p>}
      {children}
    </div>
  );
}
