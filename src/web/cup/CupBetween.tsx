import type { ReactNode } from 'react';
import type { CupView } from '../../room/protocol.ts';
import table from '../boards/Table.module.css';
import type { InRoom } from '../kinds/kind-ui.ts';
import { Chat } from '../room/Chat.tsx';
import { useText, useTranslate } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Panel } from '../ui/Panel.tsx';
import { Podium } from '../ui/Podium.tsx';
import { SureButton } from '../ui/SureButton.tsx';
import { useSecondsLeft } from '../ui/use-seconds-left.ts';
import { Ballot, GamePicture } from './Ballot.tsx';
import styles from './Cup.module.css';

/** Besides the player's own. More would push the next game's controls out of sight. */
const ROWS_BETWEEN_GAMES = 8;

interface Props extends InRoom {
  readonly cup: CupView;
}

function Points({ membership: { me }, cup }: Props): ReactNode {
  const t = useText('cup', 'room');
  const rows = cup.standings.filter(
    ({ member }, index) => cup.stage === 'podium' || index < ROWS_BETWEEN_GAMES || member === me.id,
  );
  return (
    <Panel title={t('standings')} aside={<small>{t('points')}</small>}>
      <table className={classes(table.table, table.brief)}>
        <tbody>
          {rows.map(({ place, member, name, points, gained }) => (
            <tr key={member} className={classes(member === me.id && table.mine)}>
              <td className={table.rank}>{place}</td>
              <th scope="row" className={table.name}>
                <bdi>{name}</bdi> {cup.ready.includes(member) && <small>✓ {t('isReady')}</small>}
              </th>
              <td className={styles.gained}>{gained > 0 && `+${gained}`}</td>
              <td className={table.figure}>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function Coming({ membership, cup }: Props): ReactNode {
  const t = useText('cup');
  const say = useTranslate();
  const { room, me, isHost, online, bare, send, toLocal } = membership;
  const seconds = useSecondsLeft(cup.until && toLocal(cup.until));
  const isVote = cup.stage === 'vote';
  const isReady = cup.ready.includes(me.id);
  const end = isHost && (
    <SureButton
      small
      risky
      variant="quiet"
      disabled={!online}
      onConfirm={() => send({ type: 'endCup', stage: cup.stage })}
    >
      {t('end')}
    </SureButton>
  );
  return (
    <Panel title={t('gameOf', { number: cup.played.length + 1, rounds: cup.rounds })} aside={end}>
      {isVote && <Ballot membership={membership} ballot={cup.ballot} />}
      {!isVote && bare && (
        <div className={styles.next}>
          <GamePicture game={room.game} />
          <h1>{say(room.game.title)}</h1>
          <p>{say(room.game.hint ?? '')}</p>
        </div>
      )}
      {!isVote && bare && <p>{t('ownControls')}</p>}
      <p className={styles.clock} role="timer">
        {seconds === undefined ? t('waits') : t(isVote ? 'voteCloses' : 'startsIn', { seconds })}
      </p>
      {!isVote && !bare && (
        <Button
          variant={me.watching ? 'accent' : 'primary'}
          disabled={!online || isReady}
          onClick={() => send(me.watching ? { type: 'watch', watching: false } : { type: 'ready' })}
        >
          {t(me.watching ? 'takeSeat' : isReady ? 'othersReady' : 'ready')}
        </Button>
      )}
    </Panel>
  );
}

function Ending({ membership, cup }: Props): ReactNode {
  const t = useText('cup');
  const { isHost, online, send } = membership;
  const placed = cup.standings.map(({ member, place, name }) => ({
    key: member,
    place,
    name: <bdi>{name}</bdi>,
  }));
  return (
    <Panel title={t('podium')}>
      <Podium label={t('podium')} placed={cup.played.length > 0 ? placed : []} />
      {isHost && (
        <div className={styles.actions}>
          <Button variant="primary" disabled={!online} onClick={() => send({ type: 'start' })}>
            {t('another')}
          </Button>
          <Button disabled={!online} onClick={() => send({ type: 'endCup', stage: 'podium' })}>
            {t('toLobby')}
          </Button>
        </div>
      )}
    </Panel>
  );
}

/** A cup while no game is on: the vote or the next game, or at last the podium, and everyone's points. */
export function CupBetween({ children, ...props }: Props & { children?: ReactNode }): ReactNode {
  const t = useText('cup', 'room');
  const { membership, cup } = props;
  return (
    <>
      {cup.stage !== 'next' && (
        <h1 className={styles.heading}>{t(cup.stage === 'podium' ? 'over' : 'voteNow')}</h1>
      )}
      <div className={styles.columns}>
        {cup.stage === 'podium' ? <Ending {...props} /> : <Coming {...props} />}
        <Points {...props} />
        {children}
      </div>
      {cup.stage === 'podium' && !membership.bare && (
        <Panel title={t('chat')} className={styles.chat}>
          <Chat membership={membership} />
        </Panel>
      )}
    </>
  );
}
