// What lies over or beside any real-time match.
import { type ReactNode, useState } from 'react';
import type { Text } from '../../../engine/text.ts';
import type { Membership } from '../../room/membership.ts';
import { useText, useTranslate } from '../../text/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import styles from './Overlays.module.css';

export function Countdown({ count, go, hint }: { count: number; go: boolean; hint?: Text }): ReactNode {
  const t = useText('match');
  const say = useTranslate();
  return (
    <div className={styles.countdown} aria-live="assertive">
      {(count > 0 || go) && <strong key={count}>{count || t('go')}</strong>}
      {count > 0 && hint && <p>{say(hint)}</p>}
    </div>
  );
}

/** Spares the room from watching its bots play on, once every person is out. */
export function Skip({ membership }: { membership: Membership }): ReactNode {
  const t = useText('match');
  if (!membership.isHost) return null;
  return (
    <Button variant="primary" className={styles.skip} onClick={() => membership.send({ type: 'skip' })}>
      {t('skip')}
    </Button>
  );
}

/** A small screen shows the chat only when asked. Gives whether it has been, and the button that asks. */
export function useChatDrawer({ chat }: Membership): [open: boolean, button: ReactNode] {
  const t = useText('room');
  const lastLine = chat.at(-1)?.id ?? -1;
  const [{ open, read }, setDrawer] = useState({ open: false, read: lastLine });
  const unread = open ? 0 : chat.filter(({ id }) => id > read).length;
  const button = (
    <Button
      small
      className={styles.chatSwitch}
      aria-label={t('chat')}
      aria-expanded={open}
      onClick={() => setDrawer({ open: !open, read: lastLine })}
      // With the focus, the game's next Space would press it again.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon name={open ? 'close' : 'chat'} />
      {unread > 0 && unread}
    </Button>
  );
  return [open, button];
}
