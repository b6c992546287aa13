import type { ReactNode } from 'react';
import type { MemberView } from '../../../room/protocol.ts';
import { useText } from '../../text/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import { SureButton } from '../../ui/SureButton.tsx';
import { colorOf } from '../colors.ts';
import type { Membership } from '../membership.ts';
import styles from './Players.module.css';

interface Props {
  readonly member: MemberView;
  readonly membership: Membership;
}

function iconOf({ member, membership }: Props): string {
  if (member.bot) return 'bot';
  if (!member.connected) return 'plug';
  if (member.id === membership.room.host) return 'crown';
  return member.watching ? 'eye' : 'person';
}

/** Anyone can mute a person for themselves. The host can mute them for all, or remove them. */
function Moderation({ member, membership }: Props): ReactNode {
  const t = useText('lobby');
  const { isHost, send } = membership;
  const { id, name, bot, muted } = member;
  const ignored = membership.ignored.includes(id);
  const named = (key: 'mute' | 'muteAll' | 'kick'): object => ({
    'aria-label': t(key, { name }),
    title: t(key, { name }),
    variant: 'quiet',
    small: true,
  });
  return (
    <span className={styles.moderation}>
      {!bot && (
        <Button
          {...named('mute')}
          aria-pressed={ignored}
          onClick={() => send({ type: 'ignore', member: id, ignored: !ignored })}
        >
          <Icon name={ignored ? 'muted' : 'chat'} />
        </Button>
      )}
      {!bot && isHost && (
        <Button
          {...named('muteAll')}
          aria-pressed={muted}
          onClick={() => send({ type: 'mute', member: id, muted: !muted })}
        >
          <Icon name="silence" />
        </Button>
      )}
      {isHost && (
        <SureButton {...named('kick')} risky={!bot} onConfirm={() => send({ type: 'kick', member: id })}>
          <Icon name="close" />
        </SureButton>
      )}
    </span>
  );
}

function Member(props: Props): ReactNode {
  const t = useText('lobby');
  const { member, membership } = props;
  const isMe = member.id === membership.me.id;
  const away = !member.bot && !member.connected;
  const notes = [
    isMe && t('you'),
    member.id === membership.room.host && t('host'),
    member.bot && t('botOf', { level: member.bot }),
    member.watching && t('watching'),
    away && t('offline'),
    (member.muted || membership.ignored.includes(member.id)) && t('muted'),
  ];
  return (
    <li className={classes(styles.member, away && styles.away)} style={{ borderColor: colorOf(member.id) }}>
      <Icon name={iconOf(props)} size={27} />
      <span className={styles.who}>
        <bdi>{member.name}</bdi>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      {member.wins > 0 && (
        <span className={styles.tally} role="img" aria-label={t('tally', { wins: member.wins })}>
          <Icon name="trophy" />
          {member.wins}
        </span>
      )}
      {!isMe && <Moderation {...props} />}
    </li>
  );
}

/** Everyone in a room, the seated first. */
export function MemberList({ membership }: { membership: Membership }): ReactNode {
  const members = membership.room.members.toSorted((a, b) => Number(a.watching) - Number(b.watching));
  return (
    <ul className={styles.members}>
      {members.map((member) => (
        <Member key={member.id} member={member} membership={membership} />
      ))}
    </ul>
  );
}
