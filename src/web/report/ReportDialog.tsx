import { type ReactNode, useState } from 'react';
import { usePlayer } from '../player/context.tsx';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Problem } from '../ui/States.tsx';
import { useAction } from '../ui/use-action.ts';
import styles from './Report.module.css';
import type { Reportable } from './reportable.ts';

function Offer({ name, text, at }: Reportable): ReactNode {
  const t = useText('report');
  const player = usePlayer();
  const [sent, setSent] = useState(false);
  const { busy, error, run } = useAction();

  async function send(): Promise<void> {
    if ('player' in at) await player.call('POST api/players/:id/reports', { params: { id: at.player } });
    else {
      const { code, ...body } = at;
      await player.call('POST api/rooms/:code/reports', { params: { code }, body });
    }
    setSent(true);
  }

  return (
    <li className={styles.offer}>
      <p>
        <b>
          <bdi>{name}</bdi>
        </b>{' '}
        <bdi>{text}</bdi>
      </p>
      <Button
        small
        variant={sent ? 'quiet' : 'danger'}
        aria-busy={busy}
        aria-disabled={sent}
        aria-live="polite"
        onClick={() => sent || run(send)}
      >
        {t(sent ? 'sent' : 'send')}
      </Button>
      <Problem error={error} />
    </li>
  );
}

interface Props {
  readonly offered: readonly Reportable[];
  readonly onClose: () => void;
}

export default function ReportDialog({ offered, onClose }: Props): ReactNode {
  const t = useText('report');
  return (
    <Dialog className={styles.dialog} title={t(offered[0].text ? 'line' : 'thisName')} onClose={onClose}>
      <p className={styles.hint}>{t('hint')}</p>
      <ul>
        {offered.map((each) => (
          <Offer key={JSON.stringify(each.at)} {...each} />
        ))}
      </ul>
    </Dialog>
  );
}
