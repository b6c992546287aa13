// Every page but the home page, which does not need to know their scripts.
import { lazy, type ReactNode } from 'react';
import { HAS_SERVER } from './config.ts';
import { HOME, type PageRoute } from './routes.ts';
import { Page } from './shell/Page.tsx';
import { useText } from './text/language.tsx';
import { LinkButton } from './ui/Button.tsx';
import { Notice } from './ui/States.tsx';

const DecksPage = lazy(() => import('./kinds/table/decks/DecksPage.tsx'));
const AdminPage = lazy(() => import('./admin/AdminPage.tsx'));
const BoardsPage = lazy(() => import('./boards/BoardsPage.tsx'));
const DaysPage = lazy(() => import('./daily/DaysPage.tsx'));
const PlayerPage = lazy(() => import('./player/PlayerPage.tsx'));
const LadderPage = lazy(() => import('./ratings/LadderPage.tsx'));
const ProfilePage = lazy(() => import('./ratings/ProfilePage.tsx'));
const NewTournamentPage = lazy(() => import('./tournament/NewTournamentPage.tsx'));
const TournamentPage = lazy(() => import('./tournament/TournamentPage.tsx'));
const PlayPage = lazy(() => import('./play/PlayPage.tsx'));
const ReplayPage = lazy(() => import('./replay/ReplayPage.tsx'));
const RoomPage = lazy(() => import('./room/RoomPage.tsx'));
const ScreenPage = lazy(() => import('./screen/ScreenPage.tsx'));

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

export default function Pages({ page, id, query }: PageRoute): ReactNode {
  if (page === 'play') return <PlayPage game={id} />;
  if (page === 'replay' && (HAS_SERVER || !id)) return <ReplayPage id={id} />;
  if (!HAS_SERVER) return <NoSuchPage />;
  if (page === 'admin') return <AdminPage query={query} />;
  if (page === 'decks') return <DecksPage game={id} />;
  if (page === 'boards') return <BoardsPage game={id} query={query} />;
  if (page === 'days') return <DaysPage query={query} />;
  if (page === 'me') return <PlayerPage />;
  if (page === 'ratings') return <LadderPage game={id} query={query} />;
  if (page === 'player') return <ProfilePage id={id} />;
  if (page === 'tournament')
    return id ? <TournamentPage code={id} watch={query.has('watch')} /> : <NewTournamentPage />;
  if (page === 'screen') return <ScreenPage code={id} />;
  if (page === 'room') return <RoomPage code={id} watch={query.has('watch')} />;
  return <NoSuchPage />;
}
