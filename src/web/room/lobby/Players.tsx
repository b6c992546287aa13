import { type ReactNode, useState } from 'react';
import { useGameInfo } from '../../game/catalog.tsx';
import { useText } from '../../text/language.tsx';
import { LOBBY_TEXT } from '../../text/lobby.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Empty } from '../../ui/States.tsx';
import type { Presence } from '../presence.ts';
import { Member } from './Member.tsx';
import styles from './Players.module.css';

const BOT_LEVELS = [1, 2, 3, 4, 5] as const;
const FIRST_BOT_LEVEL = 2;

export function Players({ presence }: { presence: Presence }): ReactNode {
  const t = useText(LOBBY_TEXT);
  const { room, me, isHost, online, send } = presence;
  const [level, setLevel] = useState(FIRST_BOT_LEVEL);
  const hasBot = useGameInfo(room.settings.game)?.hasBot;
  const seated = room.members.filter((member) => !member.watching);
  const watchers = room.members.filter((member) => member.watching);
  const full = seated.length >= room.settings.seats;
  const host = room.members.find((member) => member.id === room.host);

  return (
    <Panel
      title={t('players')}
      className={styles.players}
      aside={<span className={styles.count}>{`${seated.length}/${room.settings.seats}`}</span>}
    >
      <ul className={styles.members}>
        {[...seated, ...watchers].map((member) => (
          <Member key={member.id} member={member} presence={presence} />
        ))}
      </ul>
      {room.members.length === 1 && <Empty>{t('freeSeat')}</Empty>}
      <div className={styles.actions}>
        {isHost && hasBot && (
          <div className={styles.bots}>
            <select
              aria-label={t('botLevel')}
              value={level}
              onChange={({ target }) => setLevel(+target.value)}
            >
              {BOT_LEVELS.map((choice) => (
                <option key={choice} value={choice}>
                  {t(`level${choice}`)}
                </option>
              ))}
            </select>
            <Button disabled={full || !online} onClick={() => send({ type: 'addBot', level })}>
              <Icon name="bot" />
              {t('addBot')}
            </Button>
          </div>
        )}
        {isHost ? (
          <Button
            variant="primary"
            className={styles.start}
            disabled={!online}
            onClick={() => send({ type: 'start' })}
          >
            {t('start')}
          </Button>
        ) : (
          <p className={styles.waiting}>{t('waiting', { name: host?.name ?? t('host') })}</p>
        )}
        <Button
          variant={me.watching ? 'accent' : 'quiet'}
          small
          disabled={!online || (me.watching && full)}
          onClick={() => send({ type: 'watch', watching: !me.watching })}
        >
          {t(me.watching ? 'play' : 'watch')}
        </Button>
      </div>
    </Panel>
  );
}
