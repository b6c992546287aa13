import { type ReactNode, useState } from 'react';
import type { AdminSettings } from '../../api/admin.ts';
import type { InputOf } from '../../api/routes.ts';
import { CHAT_MODES, type ChatMode } from '../../room/house-rules.ts';
import { LIMITS } from '../../room/limits.ts';
import { Refusal } from '../../room/refusal.ts';
import { callApi } from '../api.ts';
import { SERVER_URL } from '../config.ts';
import { useHearRules } from '../house/context.tsx';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loaded, Problem } from '../ui/States.tsx';
import { saveFile } from '../ui/save-file.ts';
import { TextField } from '../ui/TextField.tsx';
import { type AsyncAction, useAction } from '../ui/use-action.ts';
import styles from './Admin.module.css';
import { ADMIN_HEADERS, useChange, useFresh } from './calls.ts';
import { useAdminText } from './words.ts';

const EVERY_MS = 10_000;

type Change = InputOf<'PATCH api/admin/settings'>['body'];

function useSetting(): [AsyncAction, (body: Change) => Promise<void>] {
  const [action, change, hear] = [useAction(), useChange(), useHearRules()];
  const set = (body: Change): Promise<void> =>
    action.run(async () => {
      await change('PATCH api/admin/settings', { body });
      hear(await callApi('GET api/house-rules'));
    });
  return [action, set];
}

function NoticeForm({ notice }: Pick<AdminSettings, 'notice'>): ReactNode {
  const t = useAdminText();
  const [typed, setTyped] = useState(notice);
  const [{ busy, error }, set] = useSetting();
  return (
    <Panel title={t('notice')}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void set({ notice: typed });
        }}
      >
        <TextField
          label={t('noticeHint')}
          value={typed}
          error={error}
          maxLength={LIMITS.notice}
          autoComplete="off"
          onChange={({ target }) => setTyped(target.value)}
        >
          <Button type="submit" variant="primary" aria-busy={busy} disabled={typed.trim() === ''}>
            {t('post')}
          </Button>
          <Button disabled={!notice} onClick={() => set({ notice: '' }).then(() => setTyped(''))}>
            {t('takeDown')}
          </Button>
        </TextField>
      </form>
    </Panel>
  );
}

function Safety({ chat, publicRooms, allowed, refusedWords }: AdminSettings): ReactNode {
  const t = useAdminText();
  const common = useText('common');
  const [{ error }, set] = useSetting();
  const switches = allowed.publicRooms ? (['on', 'off'] as const) : (['off'] as const);
  return (
    <Panel title={t('safety')}>
      <h3>{t('chat')}</h3>
      <Chips
        label={t('chat')}
        choices={CHAT_MODES.slice(CHAT_MODES.indexOf(allowed.chat)).map((id) => ({
          id,
          title: t(`chat-${id}`),
        }))}
        chosen={chat}
        onChoose={(id) => set({ chat: id as ChatMode })}
      />
      <h3>{t('publicRooms')}</h3>
      <Chips
        label={t('publicRooms')}
        choices={switches.map((id) => ({ id, title: common(id) }))}
        chosen={publicRooms ? 'on' : 'off'}
        onChoose={(id) => set({ publicRooms: id === 'on' })}
      />
      <Problem error={error} />
      {(allowed.chat !== 'on' || !allowed.publicRooms) && <p className={styles.hint}>{t('capped')}</p>}
      <p className={styles.hint}>{t('refusedWords', { count: refusedWords })}</p>
    </Panel>
  );
}

async function download(): Promise<void> {
  const answer = await fetch(`${SERVER_URL}api/admin/backup`, { method: 'POST', headers: ADMIN_HEADERS });
  if (!answer.ok) {
    const { code, message } = (await answer.json()).error;
    throw new Refusal(code, message);
  }
  const name = `coinop-${new Date().toISOString().slice(0, 10)}.db`;
  saveFile(name, await answer.blob(), 'application/vnd.sqlite3');
}

function Backup(): ReactNode {
  const t = useAdminText();
  const { busy, error, run } = useAction();
  return (
    <Panel title={t('backupTitle')}>
      <p className={styles.hint}>{t('backupHint')}</p>
      <Button className={styles.alone} aria-busy={busy} aria-live="polite" onClick={() => run(download)}>
        {t(busy ? 'preparing' : 'download')}
      </Button>
      <Problem error={error} />
    </Panel>
  );
}

export function Settings(): ReactNode {
  return (
    <Loaded from={useFresh(EVERY_MS, 'GET api/admin/settings')}>
      {(settings) => (
        <>
          <NoticeForm notice={settings.notice} />
          <Safety {...settings} />
          <Backup />
        </>
      )}
    </Loaded>
  );
}
