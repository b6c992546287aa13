import type { ReactNode } from 'react';
import { useGameInfo, useGames } from '../game/catalog.tsx';
import { useKindPart } from '../kinds/parts.ts';
import { HOME } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useTitle } from '../shell/title.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Loaded, Loading, Notice } from '../ui/States.tsx';

/** What a cabinet opens: `#/play/<game>`. */
export default function PlayPage({ game: id }: { game: string }): ReactNode {
  const t = useText('play');
  const say = useTranslate();
  const games = useGames();
  const info = useGameInfo(id);
  const Home = useKindPart(info?.kind, 'home');
  useTitle(info && say(info.title));

  if (info && Home) return <Home game={info} />;
  const missing = (
    <Notice alone title={t('noGame')} text={t('noGameHint', { id })}>
      <LinkButton variant="primary" href={HOME}>
        {t('allGames')}
      </LinkButton>
    </Notice>
  );
  return (
    <Page>
      <Loaded alone from={games}>
        {() => (info ? <Loading /> : missing)}
      </Loaded>
    </Page>
  );
}
