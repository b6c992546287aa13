import type { ReactNode } from 'react';
import type { GameInfo } from '../../../room/protocol.ts';
import { HAS_SERVER } from '../../config.ts';
import { PublicRooms } from '../../home/PublicRooms.tsx';
import styles from '../../play/TitleScreen.module.css';
import { WithFriends } from '../../play/WithFriends.tsx';
import { QuickMatch } from '../../quick/QuickMatch.tsx';
import { HOME } from '../../routes.ts';
import { Page } from '../../shell/Page.tsx';
import { useText, useTranslate } from '../../text/language.tsx';
import Picture from './Picture.tsx';

/** What a world game's cabinet opens. */
export default function Home({ game }: { game: GameInfo }): ReactNode {
  const t = useText('play');
  const say = useTranslate();
  return (
    <Page>
      <div className={styles.title}>
        <div className={styles.intro}>
          <a className={styles.back} href={HOME}>
            {t('allGames')}
          </a>
          <h1>{say(game.title)}</h1>
          {game.hint && <p className={styles.hint}>{say(game.hint)}</p>}
          <div className={styles.actions}>
            {HAS_SERVER && <QuickMatch game={game.id} />}
            <WithFriends game={game.id} />
          </div>
        </div>
        <div className={styles.preview} aria-hidden>
          <div style={{ aspectRatio: '4 / 3' }}>
            <Picture game={game} />
          </div>
        </div>
      </div>
      {HAS_SERVER && <PublicRooms game={game.id} />}
    </Page>
  );
}
