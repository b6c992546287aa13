import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { TableGame } from '../../../../kinds/table/contract.ts';
import type { TableState } from '../../../../kinds/table/match/messages.ts';
import type { TableMirror } from '../../../../kinds/table/match/mirror.ts';
import { Chat } from '../../../room/Chat.tsx';
import { colorOf } from '../../../room/colors.ts';
import { Leave } from '../../../room/Leave.tsx';
import { MatchEnd } from '../../../room/MatchEnd.tsx';
import { People } from '../../../room/People.tsx';
import { useSound } from '../../../sound/context.tsx';
import { useText } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Problem } from '../../../ui/States.tsx';
import { Unseen } from '../../../ui/Unseen.tsx';
import { useLoad } from '../../../use-load.ts';
import type { InRoom, MatchProps } from '../../kind-ui.ts';
import { LatecomersDeck } from '../lobby/LobbyDeck.tsx';
import type { SeatExtras } from './context.ts';
import { Deadline } from './Deadline.tsx';
import styles from './Screen.module.css';
import { Table } from './Table.tsx';

function Status({ membership: { room, me, toLocal }, table }: InRoom & { table: TableState }): ReactNode {
  const t = useText('cardTable');
  const matchText = useText('match');
  const roomText = useText('room');
  const watchers = room.members.filter(({ id, connected }) => connected && !table.members.includes(id));
  const spectating = table.view.seat === undefined;
  return (
    <>
      <span className={styles.wide}>{roomText('room', { code: room.code })}</span>
      {table.deadline !== undefined && <Deadline at={toLocal(table.deadline)} />}
      {spectating && <strong className={styles.spectating}>{matchText('spectating')}</strong>}
      {spectating && !me.watching && <span className={styles.wide}>{matchText('nextRound')}</span>}
      {room.series && (
        <span className={styles.wide}>{roomText('firstTo', { wins: room.settings.wins })}</span>
      )}
      {watchers.length > 0 && (
        <span className={styles.watchers} title={watchers.map(({ name }) => name).join(', ')}>
          <Icon name="eye" />
          <span aria-hidden="true">{watchers.length}</span>
          <Unseen>{t('watching', { count: watchers.length })}</Unseen>
        </span>
      )}
    </>
  );
}

/** A room's match of any table game, for a player or a spectator. */
export function TableMatch({ membership, match, onDone }: MatchProps): ReactNode {
  const { state: table, send: move, loadRules } = match as TableMirror;
  const rules = useLoad(table.view.game.hasPicture ? loadRules : undefined);
  const t = useText('cardTable');
  const matchText = useText('match');
  const common = useText('common');
  const sound = useSound();
  const { room, isHost, send, toLocal } = membership;
  const { view, members, clocks } = table;
  const [peeking, setPeeking] = useState(false);
  const results = room.phase === 'results' ? room.results : undefined;

  const seats = useMemo(
    () =>
      members.map((id, seat): SeatExtras => {
        const member = room.members.find((other) => other.id === id);
        const clock = clocks?.[seat];
        return {
          color: colorOf(id),
          away: member && !member.connected && member.bot === undefined,
          clock: clock?.bankFrom === undefined ? clock : { ...clock, bankFrom: toLocal(clock.bankFrom) },
        };
      }),
    [members, room.members, clocks, toLocal],
  );

  useEffect(() => {
    if (view.over) return undefined;
    sound.startMusic();
    return () => sound.stopMusic();
  }, [view.over, sound]);

  const isBot = (seat: number): boolean => room.members.some(({ id, bot }) => id === members[seat] && bot);
  const canSkip = isHost && !view.over && view.players.every(({ seat, out }) => out || isBot(seat));

  return (
    <main className={styles.screen}>
      <Table
        view={view}
        rules={rules.status === 'ready' ? (rules.value as TableGame) : undefined}
        isHost={isHost}
        deadline={table.deadline === undefined ? undefined : toLocal(table.deadline)}
        send={move}
        seats={seats}
        status={<Status membership={membership} table={table} />}
        menu={
          <>
            <People membership={membership} />
            <Leave inMenu membership={membership} />
          </>
        }
        chat={{ panel: <Chat membership={membership} />, lastLine: membership.chat.at(-1)?.id ?? -1 }}
        actions={
          <>
            {rules.status === 'failed' && (
              <>
                <Problem error={rules.error} />
                <Button onClick={rules.retry}>{common('retry')}</Button>
              </>
            )}
            {canSkip && <Button onClick={() => send({ type: 'skip' })}>{matchText('skip')}</Button>}
            {results && peeking && <Button onClick={() => setPeeking(false)}>{t('results')}</Button>}
          </>
        }
      >
        {results && !peeking && (
          <div className={styles.matchEnd}>
            <MatchEnd membership={membership} results={results} onDone={onDone}>
              <Button onClick={() => setPeeking(true)}>{t('seeTable')}</Button>
            </MatchEnd>
          </div>
        )}
      </Table>
      {view.game.decks && view.seat === undefined && (
        <LatecomersDeck game={view.game} membership={membership} />
      )}
    </main>
  );
}
