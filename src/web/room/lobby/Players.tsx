import { type ReactNode, useState } from 'react';
import { USUAL_BOT_LEVEL } from '../../../engine/bot-levels.ts';
import { useText } from '../../text/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Empty } from '../../ui/States.tsx';
import type { Membership } from '../membership.ts';
import { offersRematch, Rematch } from '../Rematch.tsx';
import { SeriesScore } from '../SeriesScore.tsx';
import { BotLevel } from './bots.tsx';
import { MemberList } from './Member.tsx';
import styles from './Players.module.css';

export function Players({ membership }: { membership: Membership }): ReactNode {
  const t = useText('lobby');
  const { room, me, isHost, online, send } = membership;
  const [level, setLevel] = useState(USUAL_BOT_LEVEL);
  const { game } = room;
  const seats = Math.min(room.settings.seats, game.seats[1]);
  const seated = room.members.filter((member) => !member.watching);
  const full = seated.length >= seats;
  const host = room.members.find((member) => member.id === room.host);

  return (
    <Panel
      title={t('players')}
      className={classes(styles.players, !isHost && styles.foremost)}
      aside={<span className={styles.count}>{`${seated.length}/${seats}`}</span>}
    >
      <MemberList membership={membership} />
      <SeriesScore membership={membership} />
      {room.members.length === 1 && <Empty>{t('freeSeat')}</Empty>}
      <div className={styles.actions}>
        {isHost && game.hasBot && (
          <div className={styles.bots}>
            <BotLevel level={level} onChange={setLevel} />
            <Button disabled={full || !online} onClick={() => send({ type: 'addBot', level })}>
              <Icon name="bot" />
              {t('addBot')}
            </Button>
          </div>
        )}
        {isHost && seated.some(({ team }) => team !== undefined) && (
          <Button small disabled={!online} onClick={() => send({ type: 'shuffleTeams' })}>
            {t('shuffleTeams')}
          </Button>
        )}
        {offersRematch(membership) && (!isHost || seated.some(({ wantsRematch }) => wantsRematch)) && (
          <Rematch membership={membership} />
        )}
        {isHost ? (
          <Button
            variant="primary"
            className={styles.start}
            disabled={!online}
            onClick={() => send({ type: 'start' })}
          >
            {t(room.settings.cup ? 'startCup' : 'start')}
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
