import type { ReactNode } from 'react';
import { useText } from '../../text/language.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { inviteLink, linksAreLocal, screenLink } from '../links.ts';
import { QrCode } from '../QrCode.tsx';
import styles from './Invite.module.css';

export function Invite({ code, screens }: { code: string; screens?: number }): ReactNode {
  const t = useText('lobby');
  const screenText = useText('screen');
  const link = inviteLink(code);

  return (
    <Panel title={t('invite')} className={styles.invite}>
      <QrCode className={styles.qr} text={link} label={t('qr')} />
      <p className={styles.code} translate="no">
        {code}
      </p>
      <CopyField className={styles.link} label={t('inviteLink')} text={link} />
      <p className={styles.note}>
        <a href={screenLink(code)} target="_blank" rel="noopener">
          {screenText('open')}
        </a>
        {screens && ` · ${screenText('connected', { count: screens })}`}
      </p>
      {linksAreLocal() && <p className={styles.note}>{t('onlyHere')}</p>}
    </Panel>
  );
}
