import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { SERVER_URL } from '../config.ts';
import type { PageRoute } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useTitle } from '../shell/title.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Loaded, Notice, Problem } from '../ui/States.tsx';
import { useAction } from '../ui/use-action.ts';
import styles from './Admin.module.css';
import { Charts } from './Charts.tsx';
import { callAdmin, DeskContext, useChange, useFresh } from './calls.ts';
import { Games } from './Games.tsx';
import { Players } from './Players.tsx';
import { Act } from './parts.tsx';
import { Log, Webhooks } from './Records.tsx';
import { Reports } from './Reports.tsx';
import { Rooms } from './Rooms.tsx';
import { Settings } from './Settings.tsx';
import { Tournaments } from './Tournaments.tsx';
import { useAdminText } from './words.ts';

const REPORTS_EVERY_MS = 10_000;
const TABS = [
  'rooms',
  'reports',
  'players',
  'tournaments',
  'games',
  'settings',
  'load',
  'webhooks',
  'log',
] as const;

function Tabs({ query }: Pick<PageRoute, 'query'>): ReactNode {
  const t = useAdminText();
  const reports = useFresh(REPORTS_EVERY_MS, 'GET api/admin/reports');
  const waiting = reports.status === 'ready' ? reports.value.length : 0;
  const chosen = TABS.find((tab) => tab === query.get('tab')) ?? 'rooms';
  const content = {
    rooms: <Rooms />,
    reports: <Reports reports={reports} />,
    players: <Players query={query} />,
    tournaments: <Tournaments />,
    games: <Games />,
    settings: <Settings />,
    load: <Charts />,
    webhooks: <Webhooks />,
    log: <Log before={query.get('before') ?? undefined} />,
  };
  return (
    <>
      <nav className={styles.tabs} aria-label={t('title')}>
        {TABS.map((tab) => (
          <a key={tab} href={`#/admin?tab=${tab}`} aria-current={tab === chosen ? 'page' : undefined}>
            {t(tab)}
            {tab === 'reports' && waiting > 0 && <b>{waiting}</b>}
          </a>
        ))}
      </nav>
      {content[chosen]}
    </>
  );
}

function SignedIn({ query }: Pick<PageRoute, 'query'>): ReactNode {
  const t = useAdminText();
  const change = useChange();
  return (
    <Loaded alone from={useFresh(0, 'GET api/admin/session')}>
      {({ via, name }) => (
        <div className={styles.admin}>
          <div className={styles.head}>
            <h1>{t('title')}</h1>
            <span className={styles.hint}>{t(`via-${via}`, { name })}</span>
            {via === 'link' && <Act label={t('signOut')} act={() => change('DELETE api/admin/session')} />}
          </div>
          <Tabs query={query} />
        </div>
      )}
    </Loaded>
  );
}

function Inside({ query }: Pick<PageRoute, 'query'>): ReactNode {
  const t = useAdminText();
  const [changes, setChanges] = useState(0);
  const [isOut, setOut] = useState(false);
  const changed = useCallback(() => setChanges((count) => count + 1), []);
  const signedOut = useCallback(() => setOut(true), []);
  const desk = useMemo(() => ({ changes, changed, signedOut }), [changes, changed, signedOut]);
  if (isOut) {
    return (
      <Notice alone icon="crown" title={t('adminsOnly')} text={t('howToEnter')}>
        <code className={styles.command}>npx coinop admin link</code>
      </Notice>
    );
  }
  return (
    <DeskContext value={desk}>
      <SignedIn query={query} />
    </DeskContext>
  );
}

/** It takes a press to spend a link, so that no preview or scanner does. */
function SignIn({ secret }: { secret: string }): ReactNode {
  const t = useAdminText();
  const { busy, error, run } = useAction();
  async function signIn(): Promise<void> {
    await callAdmin('POST api/admin/session', { body: { key: secret } });
    location.replace('#/admin');
  }
  return (
    <Notice alone icon="crown" title={t('title')} text={t('signInHint')}>
      <Button variant="primary" aria-busy={busy} onClick={() => run(signIn)}>
        {t('signIn')}
      </Button>
      <Problem error={error} />
    </Notice>
  );
}

/** `#/admin`. */
export default function AdminPage({ query }: Pick<PageRoute, 'query'>): ReactNode {
  const t = useAdminText();
  useTitle(t('title'));
  const secret = query.get('key');
  // The site may be framed, or served apart from its server, but this page may not.
  const isElsewhere = window.top !== window.self || new URL(SERVER_URL).origin !== location.origin;
  return (
    <Page>
      {isElsewhere ? (
        <Notice alone icon="crown" title={t('title')} text={t('notHere')}>
          <LinkButton href={SERVER_URL + location.hash} target="_blank" rel="noopener">
            {t('openApart')}
          </LinkButton>
        </Notice>
      ) : secret ? (
        <SignIn key={secret} secret={secret} />
      ) : (
        <Inside query={query} />
      )}
    </Page>
  );
}
