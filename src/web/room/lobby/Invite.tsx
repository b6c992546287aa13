import { type ReactNode, useMemo, useRef } from 'react';
import { encode } from 'uqr';
import { roomHref } from '../../routes.ts';
import { useText } from '../../text/language.tsx';
import { LOBBY_TEXT } from '../../text/lobby.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useMoment } from '../../ui/use-moment.ts';
import styles from './Invite.module.css';

const COPIED_MS = 2000;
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

/** Copies a text box's text and says whether that worked. If not, the text is left selected. */
async function copyFrom(box: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A page on plain http, as on a LAN, has no `navigator.clipboard`.
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand('copy');
  }
}

export function Invite({ code }: { code: string }): ReactNode {
  const t = useText(LOBBY_TEXT);
  const box = useRef<HTMLInputElement>(null);
  const [copied, showCopied] = useMoment(COPIED_MS);
  const link = location.origin + location.pathname + roomHref(code);

  async function copy(): Promise<void> {
    if (box.current && (await copyFrom(box.current))) showCopied();
  }

  return (
    <Panel title={t('invite')} className={styles.invite}>
      <QrCode text={link} label={t('qr')} />
      <p className={styles.code} translate="no">
        {code}
      </p>
      <div className={styles.link}>
        <input
          ref={box}
          readOnly
          aria-label={t('inviteLink')}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button small variant="accent" aria-live="polite" onClick={copy}>
          {t(copied ? 'copied' : 'copy')}
        </Button>
      </div>
      {LOOPBACK.test(location.hostname) && <p className={styles.note}>{t('onlyHere')}</p>}
    </Panel>
  );
}
