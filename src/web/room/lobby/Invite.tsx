import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { roomHref } from '../../routes.ts';
import { useText } from '../../text/language.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Panel } from '../../ui/Panel.tsx';
import styles from './Invite.module.css';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg className={styles.qr} role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}

export function Invite({ code }: { code: string }): ReactNode {
  const t = useText('lobby');
  const link = location.origin + location.pathname + roomHref(code);

  return (
    <Panel title={t('invite')} className={styles.invite}>
      <QrCode text={link} label={t('qr')} />
      <p className={styles.code} translate="no">
        {code}
      </p>
      <CopyField className={styles.link} label={t('inviteLink')} text={link} />
      {LOOPBACK.test(location.hostname) && <p className={styles.note}>{t('onlyHere')}</p>}
    </Panel>
  );
}
