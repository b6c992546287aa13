// What stands in for an account: a code that carries a player to another device, and their own data.
import { type ReactNode, useState } from 'react';
import type { Credentials, Recovery as NewCode, PlayerExport, PlayerPage } from '../../online/api.ts';
import { callApi } from '../api.ts';
import { useText } from '../text/language.tsx';
import { PLAYER_TEXT } from '../text/player.ts';
import { Button } from '../ui/Button.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Problem } from '../ui/States.tsx';
import { SureButton } from '../ui/SureButton.tsx';
import { saveFile } from '../ui/save-file.ts';
import { TextField } from '../ui/TextField.tsx';
import { useAction } from '../ui/use-action.ts';
import { useOutbox, usePlayer } from './context.tsx';
import styles from './Player.module.css';

interface RecoveryProps {
  readonly records: PlayerPage | undefined;
  readonly onRecovered: () => void;
}

export function Recovery({ records, onRecovered }: RecoveryProps): ReactNode {
  const t = useText(PLAYER_TEXT);
  const player = usePlayer();
  const outbox = useOutbox();
  const [code, setCode] = useState<string>();
  const [typed, setTyped] = useState('');
  const making = useAction();
  const entering = useAction();
  const hasCode = Boolean(records?.hasRecoveryCode);
  const wouldLose = records && records.runs.length + records.matches.length > 0 && !hasCode && !code;

  async function makeCode(): Promise<void> {
    setCode((await player.call<NewCode>('api/players/me/recovery', { method: 'POST' })).code);
  }

  async function enterCode(): Promise<void> {
    const credentials = await callApi<Credentials>('api/players/recover', { body: { code: typed } });
    // What waits can be sent only by the player who is leaving.
    await outbox.flush();
    outbox.clear();
    player.become(credentials);
    onRecovered();
  }

  return (
    <Panel title={t('recovery')}>
      <p className={styles.note}>{t(code ? 'keepCode' : hasCode ? 'hasCode' : 'recoveryHint')}</p>
      {code ? (
        <CopyField whole label={t('yourCode')} text={code} />
      ) : (
        <div className={styles.actions}>
          <SureButton small risky={hasCode} aria-busy={making.busy} onConfirm={() => making.run(makeCode)}>
            {t(hasCode ? 'replaceCode' : 'makeCode')}
          </SureButton>
        </div>
      )}
      <Problem error={making.error} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void entering.run(enterCode);
        }}
      >
        <TextField
          label={t('enterCode')}
          autoComplete="off"
          autoCapitalize="characters"
          value={typed}
          error={entering.error}
          onChange={({ target }) => setTyped(target.value)}
        >
          <Button type="submit" variant="accent" aria-busy={entering.busy} disabled={typed.trim() === ''}>
            {t('useCode')}
          </Button>
        </TextField>
      </form>
      {wouldLose && typed && <p className={styles.news}>{t('wouldLose')}</p>}
    </Panel>
  );
}

export function OwnData({ onDeleted }: { onDeleted: () => void }): ReactNode {
  const t = useText(PLAYER_TEXT);
  const player = usePlayer();
  const outbox = useOutbox();
  const [asking, setAsking] = useState(false);
  const exporting = useAction();
  const deleting = useAction();

  async function exportAll(): Promise<void> {
    const data = await player.call<PlayerExport>('api/players/me/export');
    saveFile('coinop-player.json', JSON.stringify(data));
  }

  async function deleteAll(): Promise<void> {
    await player.call('api/players/me', { method: 'DELETE' });
    outbox.clear();
    player.become();
    onDeleted();
  }

  return (
    <Panel title={t('data')}>
      <p className={styles.note}>{t('dataHint')}</p>
      <div className={styles.actions}>
        <Button small aria-busy={exporting.busy} onClick={() => exporting.run(exportAll)}>
          {t('export')}
        </Button>
        <Button small onClick={() => setAsking(true)}>
          {t('delete')}
        </Button>
      </div>
      <Problem error={exporting.error} />
      {asking && (
        <Dialog title={t('delete')} onClose={() => setAsking(false)}>
          <p>{t('deleteHint')}</p>
          <Problem error={deleting.error} />
          <div className={styles.actions}>
            <Button onClick={() => setAsking(false)}>{t('keep')}</Button>
            <Button variant="danger" aria-busy={deleting.busy} onClick={() => deleting.run(deleteAll)}>
              {t('deleteForGood')}
            </Button>
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
