import type { ReactNode } from 'react';
import { roomHref } from '../../routes.ts';
import { useText } from '../../text/language.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { linksAreLocal, linkTo, type Preview, screenLink, sharedLink } from '../links.ts';
import { QrCode } from '../QrCode.tsx';
import styles from './Invite.module.css';

interface Props {
  readonly code: string;
  readonly href: string;
  readonly preview: Preview;
  readonly children?: ReactNode;
}

/** A code, and its link as text and as a picture. */
export function Invitation({ code, href, preview, children }: Props): ReactNode {
  const t = useText('lobby');
  return (
    <Panel title={t('invite')} className={styles.invite}>
      <QrCode className={styles.qr} text={linkTo(href)} label={t('qr')} />
      <p className={styles.code} translate="no">
        {code}
      </p>
      <CopyField className={styles.link} label={t('inviteLink')} text={sharedLink(href, preview)} />
      {children}
      {linksAreLocal() && <p className={styles.note}>{t('onlyHere')}</p>}
    </Panel>
  );
}

export function Invite({ code, game, screens }: { code: string; game: string; screens?: number }): ReactNode {
  const screenText = useText('screen');
  return (
    <Invitation code={code} href={roomHref(code)} preview={['invite', game]}>
      <p className={styles.note}>
        <a href={screenLink(code)} target="_blank" rel="noopener">
          {screenText('open')}
        </a>
        {screens && ` · ${screenText('connected', { count: screens })}`}
      </p>
    </Invitation>
  );
}
