import type { ReactNode } from 'react';
import type { InRoom } from '../kinds/kind-ui.ts';
import styles from '../quick/QuickMatchWait.module.css';
import { Standings, Verdict } from '../room/Results.tsx';
import { useText } from '../text/language.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loading } from '../ui/States.tsx';
import { linkToTournament } from './to-tournament.ts';

/** A tournament's room before its match, which starts by itself, and after it. */
export function PairingWait({ membership: { room, me }, code }: InRoom & { code: string }): ReactNode {
  const t = useText('tournament');
  const here = room.members.filter(({ watching, connected }) => connected && !watching);
  return (
    <Panel
      title={t('match')}
      className={styles.waiting}
      aside={<a {...linkToTournament(code, room.code)}>{t('back')}</a>}
    >
      {room.results ? (
        <>
          <Verdict results={room.results} you={me.id} />
          <Standings results={room.results} you={me.id} />
        </>
      ) : (
        <>
          <Loading
            label={t(here.length > 1 ? 'bothHere' : me.watching ? 'playersAwaited' : 'opponentAwaited')}
          />
          <ul className={styles.people}>
            {here.map(({ id, name }) => (
              <li key={id}>
                <Icon name="person" />
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}
