import type { ReactNode } from 'react';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import type { GameInfo } from '../../../../room/protocol.ts';
import { useGameInfo } from '../../../game/catalog.tsx';
import { GameHelp } from '../../../game/GameHelp.tsx';
import { PublicRooms } from '../../../home/PublicRooms.tsx';
import title from '../../../play/TitleScreen.module.css';
import { WithFriends } from '../../../play/WithFriends.tsx';
import { QuickMatch } from '../../../quick/QuickMatch.tsx';
import { decksHref, HOME, playHref } from '../../../routes.ts';
import { Page } from '../../../shell/Page.tsx';
import { useText, useTranslate } from '../../../text/language.tsx';
import { LinkButton } from '../../../ui/Button.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { DeckChoice } from '../decks/DeckChoice.tsx';
import { useDecks } from '../decks/use-decks.ts';
import TablePicture from '../TablePicture.tsx';
import { useTableInfo } from '../table-info.ts';
import { AgainstBots } from './AgainstBots.tsx';
import { Showcase } from './Showcase.tsx';
import styles from './TableHome.module.css';

function YourDeck({ game }: { game: TableInfo }): ReactNode {
  const t = useText('decks');
  return (
    <DeckChoice decks={useDecks(game)}>
      <LinkButton href={decksHref(game.id)}>{t('builder')}</LinkButton>
    </DeckChoice>
  );
}

function Welcome({ info, game }: { info: GameInfo; game: TableInfo }): ReactNode {
  const t = useText('tableHome');
  const playText = useText('play');
  const say = useTranslate();
  const solo = useGameInfo(info.solo ?? '');
  const withOthers = game.seats[1] > 1;
  return (
    <>
      <div className={title.title}>
        <div className={title.intro}>
          <a className={title.back} href={HOME}>
            {playText('allGames')}
          </a>
          <h1>{say(game.title)}</h1>
          {game.hint && <p className={title.hint}>{say(game.hint)}</p>}
          <p className={styles.note}>{t('seats', { seats: [...new Set(game.seats)].join('–') })}</p>
          <AgainstBots game={game} />
          {withOthers && (
            <div className={title.actions}>
              <QuickMatch game={game.id} />
              <WithFriends game={game.id} />
            </div>
          )}
          {solo && (
            <p>
              <a href={playHref(solo.id)}>{t('solo', { title: say(solo.title) })}</a>
            </p>
          )}
        </div>
        <div className={title.preview} aria-hidden>
          {info.family === 'cards' ? (
            <Showcase game={game} />
          ) : (
            <div style={{ aspectRatio: 1 }}>
              <TablePicture game={info} />
            </div>
          )}
        </div>
        <div className={title.panels}>{game.decks && <YourDeck game={game} />}</div>
      </div>
      <PublicRooms game={game.id} />
      {game.help.length > 0 && (
        <Panel title={t('rules')}>
          <GameHelp Game={game} />
        </Panel>
      )}
    </>
  );
}

/** What a table game's cabinet opens: its rules, and every way into a match. */
export default function TableHome({ game }: { game: GameInfo }): ReactNode {
  return (
    <Page>
      <Loaded alone from={useTableInfo(game.id)}>
        {(table) => <Welcome info={game} game={table} />}
      </Loaded>
    </Page>
  );
}
