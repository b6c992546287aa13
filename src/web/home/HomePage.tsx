import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { HAS_SERVER, LOCK } from '../config.ts';
import { TodayPanel } from '../daily/TodayPanel.tsx';
import { useGames } from '../game/catalog.tsx';
import { Hall } from '../hall/Hall.tsx';
import { useHouseRules } from '../house/context.tsx';
import { usePlayer } from '../player/context.tsx';
import { replayHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { ContestLinks, Friends } from './Friends.tsx';
import styles from './HomePage.module.css';
import { PublicRooms } from './PublicRooms.tsx';

const SERVED_PITCH = LOCK === 'oidc' || LOCK === 'identify' ? 'signedInPitch' : 'pitch';

const YourGames = lazy(() => import('./YourGames.tsx'));

export function HomePage(): ReactNode {
  const t = useText('home');
  const player = usePlayer().current;
  const { featured } = useHouseRules();
  const games = useGames();
  const hasDaily = games.status !== 'ready' || games.value.some(({ can }) => can.includes('boards'));
  // On a phone, all that is for playing with others is folded away, so that games come first.
  const [unfolded, setUnfolded] = useState<'friends' | 'code'>();
  const codeBox = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (unfolded === 'code') codeBox.current?.focus();
    // On a phone's side, what unfolds is below the screen.
    else if (unfolded) codeBox.current?.scrollIntoView({ block: 'nearest' });
  }, [unfolded]);
  return (
    <Page>
      {HAS_SERVER && player && (
        <ErrorBoundary key={player.id}>
          <Suspense>
            <YourGames />
          </Suspense>
        </ErrorBoundary>
      )}
      <div className={styles.home}>
        <div className={styles.top} data-folded={!unfolded}>
          <div className={styles.feature}>
            <h1>{t('headline')}</h1>
            <p className={styles.pitch}>{t(HAS_SERVER ? SERVED_PITCH : 'soloPitch')}</p>
          </div>
          {HAS_SERVER && hasDaily && (
            <div className={styles.today}>
              <ErrorBoundary>
                <TodayPanel />
              </ErrorBoundary>
            </div>
          )}
          {HAS_SERVER && (
            <>
              <div className={styles.shortcuts}>
                <Button
                  variant="accent"
                  aria-expanded={Boolean(unfolded)}
                  onClick={() => setUnfolded(unfolded ? undefined : 'friends')}
                >
                  {t('friends')}
                </Button>
                <Button onClick={() => (unfolded ? codeBox.current?.focus() : setUnfolded('code'))}>
                  {t('code')}
                </Button>
                <ContestLinks />
              </div>
              <Friends codeBox={codeBox} />
              <div className={styles.rooms}>
                <PublicRooms />
              </div>
            </>
          )}
        </div>
        <ErrorBoundary>
          <Hall featured={featured} />
        </ErrorBoundary>
      </div>
      <a className={styles.footLink} href={replayHref()}>
        {t('openReplay')}
      </a>
    </Page>
  );
}
