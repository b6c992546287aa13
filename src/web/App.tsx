import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { GamesProvider } from './game/catalog.tsx';
import { HomePage } from './home/HomePage.tsx';
import { HouseProvider } from './house/context.tsx';
import { HostNotice } from './house/HostNotice.tsx';
import { PlayerProvider } from './player/context.tsx';
import { useRoute } from './routes.ts';
import { HeldSeatProvider } from './shell/held-seat.tsx';
import { Page } from './shell/Page.tsx';
import { SoundProvider } from './sound/context.tsx';
import { SoundMenu } from './sound/SoundMenu.tsx';
import { LanguageProvider, usePrefetchedWords } from './text/language.tsx';
import { ErrorBoundary } from './ui/ErrorBoundary.tsx';
import { Loading } from './ui/States.tsx';

const Pages = lazy(() => import('./Pages.tsx'));

function CurrentPage(): ReactNode {
  const route = useRoute();
  const address = `${route.page}/${route.id}`;
  usePrefetchedWords(route.page !== '');
  useEffect(() => {
    if (address !== '/') scrollTo(0, 0);
  }, [address]);
  return (
    <ErrorBoundary key={address} frame={Page}>
      <Suspense fallback={<Loading />}>{route.page === '' ? <HomePage /> : <Pages {...route} />}</Suspense>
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
            <HouseProvider>
              <HeldSeatProvider>
                <CurrentPage />
              </HeldSeatProvider>
              <HostNotice floating />
            </HouseProvider>
            <SoundMenu />
          </SoundProvider>
        </PlayerProvider>
      </LanguageProvider>
    </GamesProvider>
  );
}
