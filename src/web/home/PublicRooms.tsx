import { type ReactNode, useEffect, useId, useState } from 'react';
import type { RoomListing } from '../../room/protocol.ts';
import { callApi } from '../api.ts';
import { useGameTitle } from '../game/catalog.tsx';
import { useHouseRules } from '../house/context.tsx';
import { AnyQuickMatch } from '../quick/AnyQuickMatch.tsx';
import { roomHref } from '../routes.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';
import styles from './PublicRooms.module.css';

const REFRESH_MS = 5000;

/** The public rooms, kept fresh while the page is in view. */
function usePublicRooms(): readonly RoomListing[] | 'loading' | 'unreachable' {
  const [rooms, setRooms] = useState<ReturnType<typeof usePublicRooms>>('loading');
  useEffect(() => {
    const refresh = (): void => {
      callApi('GET api/rooms').then(setRooms, () => setRooms('unreachable'));
    };
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return rooms;
}

function Listing({ room }: { room: RoomListing }): ReactNode {
  const t = useText('home');
  const title = useTranslate()(useGameTitle(room.game));
  const host = t('hostedBy', { name: room.host });
  return (
    <li className={styles.room}>
      <div>
        <h3>
          {title}
          {room.playing && <small>{t('playing')}</small>}
        </h3>
        <p>{host}</p>
        <p>
          {t('seated', { players: room.players, seats: room.seats })}
          {room.spectators > 0 && ` · ${t('watchers', { count: room.spectators })}`}
        </p>
      </div>
      {room.players < room.seats && (
        <LinkButton small variant="accent" href={roomHref(room.code)} title={`${title} · ${host}`}>
          {t('play')}
        </LinkButton>
      )}
      <LinkButton small href={roomHref(room.code, true)} title={`${title} · ${host}`}>
        {t('watch')}
      </LinkButton>
    </li>
  );
}

/** Rooms that wait for players come first, and then the busiest. */
function byAppeal(one: RoomListing, other: RoomListing): number {
  const waits = ({ playing, players, seats }: RoomListing): number => Number(!playing && players < seats);
  return waits(other) - waits(one) || other.players + other.spectators - one.players - one.spectators;
}

function OpenRooms({ game }: { game?: string }): ReactNode {
  const t = useText('home');
  const common = useText('common');
  const rooms = usePublicRooms();
  const id = useId();

  function content(): ReactNode {
    if (typeof rooms === 'string') return <p>{common(rooms)}</p>;
    const shown = rooms.filter((room) => !game || room.game === game).sort(byAppeal);
    if (shown.length === 0) return <p>{t('noRooms')}</p>;
    return (
      <ul className={styles.rooms}>
        {shown.map((room) => (
          <Listing key={room.code} room={room} />
        ))}
      </ul>
    );
  }

  return (
    <section className={styles.open} aria-labelledby={id}>
      <h2 id={id}>{t('openRooms')}</h2>
      {!game && (
        <div className={styles.quick}>
          <AnyQuickMatch />
        </div>
      )}
      {content()}
    </section>
  );
}

/** Rooms to join and matches to watch: of one game, or of all, with a quick match of any. */
export function PublicRooms({ game }: { game?: string }): ReactNode {
  return useHouseRules().publicRooms && <OpenRooms game={game} />;
}
