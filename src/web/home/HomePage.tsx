import { lazy, type ReactNode, Suspense } from 'react';
import { HAS_SERVER } from '../config.ts';
import { TodayPanel } from '../daily/TodayPanel.tsx';
import { Hall } from '../hall/Hall.tsx';
import { usePlayer } from '../player/context.tsx';
import { replayHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { Friends } from './Friends.tsx';
import styles from './HomePage.module.css';
import { PublicRooms } from './PublicRooms.tsx';

const YourGames = lazy(() => import('./YourGames.tsx'));

export function HomePage(): ReactNode {
  const t = useText('home');
  const player = usePlayer().current;
  return (
    <Page>
      {HAS_SERVER && player && (
        <ErrorBoundary key={player.id}>
          <Suspense>
            <YourGames />
          </Suspense>
        </ErrorBoundary>
      )}
      <div className={styles.top}>
        <div className={styles.feature}>
          <h1>{t('headline')}</h1>
          <p className={styles.pitch}>{t(HAS_SERVER ? 'pitch' : 'soloPitch')}</p>
        </div>
        {HAS_SERVER && (
          <div className={styles.today}>
            <ErrorBoundary>
              <TodayPanel />
            </ErrorBoundary>
          </div>
        )}
        {HAS_SERVER && <Friends />}
      </div>
      {HAS_SERVER && <PublicRooms />}
      <ErrorBoundary>
        <Hall />
      </ErrorBoundary>
      <a className={styles.footLink} href={replayHref()}>
        {t('openReplay')}
      </a>
    </Page>
  );
}
