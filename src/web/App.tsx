import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { HAS_SERVER } from './config.ts';
import { GamesProvider } from './game/catalog.tsx';
import { HomePage } from './home/HomePage.tsx';
import { PlayerProvider } from './player/context.tsx';
import { HOME, type PageRoute, useRoute } from './routes.ts';
import { Page } from './shell/Page.tsx';
import { SoundProvider } from './sound/context.tsx';
import { SoundMenu } from './sound/SoundMenu.tsx';
import { LanguageProvider, usePrefetchedWords, useText } from './text/language.tsx';
import { LinkButton } from './ui/Button.tsx';
import { ErrorBoundary } from './ui/ErrorBoundary.tsx';
import { Loading, Notice } from './ui/States.tsx';

const DecksPage = lazy(() => import('./kinds/table/decks/DecksPage.tsx'));
const BoardsPage = lazy(() => import('./boards/BoardsPage.tsx'));
const DaysPage = lazy(() => import('./daily/DaysPage.tsx'));
const PlayerPage = lazy(() => import('./player/PlayerPage.tsx'));
const PlayPage = lazy(() => import('./play/PlayPage.tsx'));
const ReplayPage = lazy(() => import('./replay/ReplayPage.tsx'));
const RoomPage = lazy(() => import('./room/RoomPage.tsx'));

function NoSuchPage(): ReactNode {
  const t = useText('common');
  return (
    <Page>
      <Notice alone title={t('noPage')} text={t('noPageHint')}>
        <LinkButton href={HOME}>{t('backHome')}</LinkButton>
      </Notice>
    </Page>
  );
}

function pageAt({ page, id, query }: PageRoute): ReactNode {
  if (page === '') return <HomePage />;
  if (page === 'play') return <PlayPage game={id} />;
  if (page === 'replay' && (HAS_SERVER || !id)) return <ReplayPage id={id} />;
  if (!HAS_SERVER) return <NoSuchPage />;
  if (page === 'decks') return <DecksPage game={id} />;
  if (page === 'boards') return <BoardsPage game={id} query={query} />;
  if (page === 'days') return <DaysPage query={query} />;
  if (page === 'me') return <PlayerPage />;
  if (page === 'room') return <RoomPage code={id} watch={query.has('watch')} />;
  return <NoSuchPage />;
}

function CurrentPage(): ReactNode {
  const route = useRoute();
  const address = `${route.page}/${route.id}`;
  usePrefetchedWords(route.page !== '');
  useEffect(() => {
    if (address !== '/') scrollTo(0, 0);
  }, [address]);
  return (
    <ErrorBoundary key={address} frame={Page}>
      <Suspense fallback={<Loading />}>{pageAt(route)}</Suspense>
    </ErrorBoundary>
  );
}

export function App(): ReactNode {
  return (
    // The list of games is asked for while the words are on their way.
    <GamesProvider>
      <LanguageProvider>
        <PlayerProvider>
          <SoundProvider>
            <CurrentPage />
            <SoundMenu />
          </SoundProvider>
        </PlayerProvider>
      </LanguageProvider>
    </GamesProvider>
  );
}
