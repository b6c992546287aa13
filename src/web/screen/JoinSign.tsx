import type { ReactNode } from 'react';
import { inviteLink } from '../room/links.ts';
import { QrCode } from '../room/QrCode.tsx';
import { useText } from '../text/language.tsx';
import styles from './JoinSign.module.css';

/** A room's QR and code, as large as their box allows. */
export function JoinSign({ code }: { code: string }): ReactNode {
  const t = useText('lobby');
  return (
    <div className={styles.sign}>
      <QrCode className={styles.qr} text={inviteLink(code)} label={t('qr')} />
      <p className={styles.code} translate="no">
        {code}
      </p>
    </div>
  );
}
