import type { ReactNode } from 'react';
import { useText } from '../../text/language.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { inviteLink, linksAreLocal, screenLink } from '../links.ts';
import { QrCode } from '../QrCode.tsx';
import styles from './Invite.module.css';

/** A code, and its link as text and as a picture. */
export function Invitation({
  code,
  link,
  children,
}: {
  code: string;
  link: string;
  children?: ReactNode;
}): ReactNode {
  const t = useText('lobby');
  return (
    <Panel title={t('invite')} className={styles.invite}>
      <QrCode className={styles.qr} text={link} label={t('qr')} />
      <p className={styles.code} translate="no">
        {code}
      </p>
      <CopyField className={styles.link} label={t('inviteLink')} text={link} />
      {children}
      {linksAreLocal() && <p className={styles.note}>{t('onlyHere')}</p>}
    </Panel>
  );
}

export function Invite({ code, screens }: { code: string; screens?: number }): ReactNode {
  const screenText = useText('screen');
  return (
    <Invitation code={code} link={inviteLink(code)}>
      <p className={styles.note}>
        <a href={screenLink(code)} target="_blank" rel="noopener">
          {screenText('open')}
        </a>
        {screens && ` · ${screenText('connected', { count: screens })}`}
      </p>
    </Invitation>
  );
}
