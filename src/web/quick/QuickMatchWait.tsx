import { type ReactNode, useEffect, useState } from 'react';
import { USUAL_BOT_LEVEL } from '../../engine/bot-levels.ts';
import type { Membership } from '../room/membership.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loading } from '../ui/States.tsx';
import { useMoment } from '../ui/use-moment.ts';
import styles from './QuickMatchWait.module.css';

const OFFER_AFTER_MS = 8000;
/** The offer cannot be taken again for this long, or a double click would seat twice the bots. */
const ANSWER_MS = 3000;

/** On a low screen, the offer would come up out of sight. */
function reveal(offer: HTMLElement | null): void {
  offer?.scrollIntoView({ block: 'nearest' });
}

/** The wait for a quick match, which the room starts by itself. Before long it offers bots instead. */
export function QuickMatchWait({ membership }: { membership: Membership }): ReactNode {
  const t = useText('quick', 'quickWait');
  const { room, me, isHost, online, send } = membership;
  const { game } = room;
  const [waitedEnough, setWaitedEnough] = useState(false);
  const [accepted, accept] = useMoment(ANSWER_MS);
  useEffect(() => {
    const timer = setTimeout(() => setWaitedEnough(true), OFFER_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const seated = room.members.filter(({ watching }) => !watching);
  const here = seated.filter(({ connected }) => connected);
  const missing = Math.max(2, game.seats[0]) - here.length;
  const possible = game.hasBot || here.length >= game.seats[0];
  const offered = waitedEnough && missing > 0 && possible && isHost && !me.watching;

  function beginNow(): void {
    accept();
    // Someone who was matched and then vanished may hold a seat that a bot needs.
    const crowded = seated.length + missing > Math.min(room.settings.seats, game.seats[1]);
    for (const { id, connected } of seated) if (crowded && !connected) send({ type: 'kick', member: id });
    for (let bots = 0; game.hasBot && bots < missing; bots++)
      send({ type: 'addBot', level: USUAL_BOT_LEVEL });
    send({ type: 'start' });
  }

  return (
    <Panel title={t('quick')} className={styles.waiting}>
      <Loading label={t(missing > 0 ? 'looking' : 'found')} />
      <ul className={styles.people}>
        {here.map(({ id, name, bot }) => (
          <li key={id}>
            <Icon name={bot ? 'bot' : 'person'} />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <p aria-live="polite">{missing > 0 && t(offered ? 'nobody' : 'patience')}</p>
      {offered && (
        <Button ref={reveal} variant="primary" disabled={!online || accepted} onClick={beginNow}>
          {t(game.hasBot ? 'bot' : 'alone')}
        </Button>
      )}
    </Panel>
  );
}
