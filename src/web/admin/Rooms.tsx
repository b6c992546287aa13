import { type ReactNode, useState } from 'react';
import type { AdminRooms } from '../../api/admin.ts';
import { GameName } from '../boards/Figure.tsx';
import { roomHref } from '../routes.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loaded } from '../ui/States.tsx';
import styles from './Admin.module.css';
import { useChange, useFresh } from './calls.ts';
import { Act, PlayerLink, Row, Rows, Search, Tag } from './parts.tsx';
import { useAdminText } from './words.ts';

const EVERY_MS = 3000;

function OpenRoom(room: AdminRooms['rooms'][number]): ReactNode {
  const t = useAdminText();
  const change = useChange();
  const { code, people, bots } = room;
  const title = (
    <>
      <code>{code}</code> <GameName game={room.game} /> <Tag>{t(room.public ? 'public' : 'private')}</Tag>
      <Tag>{t(room.playing ? 'playing' : 'inLobby')}</Tag>
      {room.tournament && <Tag>{t('ofTournament', { code: room.tournament })}</Tag>}
      {room.process && <Tag>{room.process}</Tag>}
    </>
  );
  const detail = (
    <span className={styles.people}>
      {people.map((person) => (
        <span key={person.id + person.name}>
          <PlayerLink {...person} /> {person.watching && t('watching')}
        </span>
      ))}
      {bots > 0 && t('bots', { count: bots })}
    </span>
  );
  return (
    <Row title={title} detail={detail}>
      <LinkButton small href={roomHref(code, true)} target="_blank">
        {t('watch')}
      </LinkButton>
      <Act
        risky
        label={t('close')}
        act={() => change('DELETE api/admin/rooms/:code', { params: { code } })}
      />
    </Row>
  );
}

export function Rooms(): ReactNode {
  const t = useAdminText();
  const [code, setCode] = useState('');
  const found = useFresh(EVERY_MS, 'GET api/admin/rooms', { query: { code } });
  return (
    <Panel
      title={t('rooms')}
      aside={found.status === 'ready' && t('openCount', { count: found.value.total })}
    >
      <Loaded from={found}>
        {({ rooms, total }) => (
          <>
            {(code || total > rooms.length) && <Search label={t('findRoom')} value={code} onFind={setCode} />}
            <Rows empty={t('noRooms')}>
              {rooms.map((room) => (
                <OpenRoom key={room.code} {...room} />
              ))}
            </Rows>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
