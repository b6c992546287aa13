import type { ReactNode } from 'react';
import type { RoomView } from '../../room/protocol.ts';
import { colorOf } from '../room/colors.ts';
import { linksAreLocal } from '../room/links.ts';
import { Verdict } from '../room/Results.tsx';
import { TeamSign } from '../room/TeamSign.tsx';
import { useText, useTranslate } from '../text/language.tsx';
import { classes } from '../ui/classes.ts';
import { JoinSign } from './JoinSign.tsx';
import styles from './Screen.module.css';

/** More names than this are set smaller. */
const FEW_NAMES = 12;

function Names({ room }: { room: RoomView }): ReactNode {
  const t = useText('lobby');
  const seated = room.members.filter(({ watching }) => !watching);
  return (
    <ul className={classes(styles.names, seated.length > FEW_NAMES && styles.many)} aria-label={t('players')}>
      {seated.map(({ id, name, team, wins, connected }) => (
        <li key={id} className={classes(!connected && styles.away)} style={{ color: colorOf(id) }}>
          {team !== undefined && <TeamSign team={team} />}
          <bdi>{name}</bdi>
          {wins > 0 && <small>★{wins}</small>}
        </li>
      ))}
    </ul>
  );
}

/** The big screen between matches: how to join, and who has. With no room, nobody is there yet. */
export function Gathering({ code, room, note }: { code: string; room?: RoomView; note?: string }): ReactNode {
  const t = useText('screen');
  const lobbyText = useText('lobby');
  const say = useTranslate();
  const host = room?.members.find(({ id }) => id === room.host);
  return (
    <main className={styles.gathering}>
      <JoinSign code={code} />
      <div className={styles.about}>
        <h1>{room ? say(room.game.title) : t('title')}</h1>
        <p>{t('howToJoin', { address: (location.host + location.pathname).replace(/\/$/, '') })}</p>
        {linksAreLocal() && <p className={styles.small}>{lobbyText('onlyHere')}</p>}
        {room && <Names room={room} />}
        {room?.results && <Verdict results={room.results} you={0} />}
        <p className={styles.status} role="status">
          {note ?? (host && t('hostStarts', { name: host.name }))}
        </p>
      </div>
    </main>
  );
}
