import { lazy, type ReactNode, useState } from 'react';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { useGame, useGameInfo, useGames } from '../game/catalog.tsx';
import { HOME } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useTitle } from '../shell/title.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { PLAY_TEXT } from '../text/play.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Failed, Loading, Notice } from '../ui/States.tsx';
import { PlayScreen } from './PlayScreen.tsx';
import { TitleScreen } from './TitleScreen.tsx';
import { useChoice } from './use-choice.ts';

const TableHome = lazy(() => import('../kinds/table/home/TableHome.tsx'));

/** One person playing one game: `#/play/<game>`. */
export default function PlayPage({ game: id }: { game: string }): ReactNode {
  const t = useText(PLAY_TEXT);
  const say = useTranslate();
  const listed = useGames().status === 'ready';
  const info = useGameInfo(id);
  const game = useGame(id);
  useTitle(info && say(info.title));

  if (game.status === 'ready') return <Solo Game={game.value} />;
  return (
    <Page>
      {game.status === 'loading' ? (
        <Loading />
      ) : listed && !info ? (
        <Notice alone title={t('noGame')} text={t('noGameHint', { id })}>
          <LinkButton variant="primary" href={HOME}>
            {t('allGames')}
          </LinkButton>
        </Notice>
      ) : info?.kind === 'table' ? (
        <TableHome game={id} />
      ) : (
        <Failed alone error={game.error} retry={game.retry} />
      )}
    </Page>
  );
}

function Solo({ Game }: { Game: ArcadeGameClass }): ReactNode {
  const [choice, setChoice] = useChoice(Game);
  const [playing, setPlaying] = useState(false);
  return playing ? (
    <PlayScreen Game={Game} choice={choice} onChoose={setChoice} onMenu={() => setPlaying(false)} />
  ) : (
    <TitleScreen Game={Game} choice={choice} onChoose={setChoice} onStart={() => setPlaying(true)} />
  );
}
