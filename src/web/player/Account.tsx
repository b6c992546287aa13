// What stands in for an account: a code that carries a player to another device, and their own data.
import { type ReactNode, useState } from 'react';
import type { Credentials, PlayerPage } from '../../api/answers.ts';
import { forgetBests } from '../../client/stored-bests.ts';
import { callApi } from '../api.ts';
import { useText } from '../text/language.tsx';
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
import { switchPlayer } from './switch-player.ts';

interface RecoveryProps {
  readonly records: PlayerPage | undefined;
  readonly onRecovered: () => void;
}

export function Recovery({ records, onRecovered }: RecoveryProps): ReactNode {
  const t = useText('player');
  const player = usePlayer();
  const [code, setCode] = useState<string>();
  const [typed, setTyped] = useState('');
  const making = useAction();
  const entering = useAction();
  const hasCode = Boolean(records?.hasRecoveryCode);
  const hasScores = records && records.runs.length + records.matches.length > 0;

  async function makeCode(): Promise<void> {
    setCode((await player.call('POST api/players/me/recovery')).code);
  }

  async function enterCode(): Promise<void> {
    const credentials = await callApi('POST api/players/recover', { body: { code: typed } });
    await switchPlayer(player, credentials);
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
      {hasScores && typed && <p className={styles.news}>{t('notMerged')}</p>}
    </Panel>
  );
}

/** It acts as `owner` or not at all: no other player's data may stand in for theirs. */
export function OwnData({ owner, onDeleted }: { owner: Credentials; onDeleted: () => void }): ReactNode {
  const t = useText('player');
  const player = usePlayer();
  const outbox = useOutbox();
  const [asking, setAsking] = useState(false);
  const exporting = useAction();
  const deleting = useAction();

  async function exportAll(): Promise<void> {
    const data = await callApi('GET api/players/me/export', { token: owner.token });
    saveFile('coinop-player.json', JSON.stringify(data));
  }

  async function deleteAll(): Promise<void> {
    await callApi('DELETE api/players/me', { token: owner.token });
    outbox.forget(owner.token);
    forgetBests(owner.id);
    await switchPlayer(player);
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

export function SignOut(): ReactNode {
  const t = useText('player');
  const { busy, error, run } = useAction();
  return (
    <Panel title={t('signedIn')}>
      <p className={styles.note}>{t('signedInHint')}</p>
      <div className={styles.actions}>
        <Button
          small
          aria-busy={busy}
          onClick={() => run(() => callApi('POST sign-out').then(() => location.reload()))}
        >
          {t('signOut')}
        </Button>
      </div>
      <Problem error={error} />
    </Panel>
  );
}
