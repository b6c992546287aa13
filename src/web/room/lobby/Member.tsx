import type { ReactNode } from 'react';
import { TEAMS } from '../../../engine/teams.ts';
import type { MemberView } from '../../../room/protocol.ts';
import { ReportButton } from '../../report/ReportButton.tsx';
import { useText } from '../../text/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import { SureButton } from '../../ui/SureButton.tsx';
import { colorOf } from '../colors.ts';
import type { Membership } from '../membership.ts';
import { TeamSign, useTeamName } from '../TeamSign.tsx';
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

/** Anyone can mute a person for themselves, or report their name. The host can mute them for all, or remove them. */
function Moderation({ member, membership }: Props): ReactNode {
  const t = useText('lobby');
  const { isHost, send } = membership;
  const { id, name, bot, via, muted } = member;
  const isPerson = !bot && via === undefined;
  const ignored = membership.ignored.includes(id);
  const named = (key: 'mute' | 'muteAll' | 'kick'): object => ({
    'aria-label': t(key, { name }),
    title: t(key, { name }),
    variant: 'quiet',
    small: true,
  });
  return (
    <span className={styles.moderation}>
      {isPerson && (
        <Button
          {...named('mute')}
          aria-pressed={ignored}
          onClick={() => send({ type: 'ignore', member: id, ignored: !ignored })}
        >
          <Icon name={ignored ? 'muted' : 'chat'} />
        </Button>
      )}
      {isPerson && <ReportButton of={[{ name, at: { code: membership.room.code, member: id } }]} />}
      {isPerson && isHost && (
        <Button
          {...named('muteAll')}
          aria-pressed={muted}
          onClick={() => send({ type: 'mute', member: id, muted: !muted })}
        >
          <Icon name="silence" />
        </Button>
      )}
      {(isHost || via === membership.me.id) && (
        <SureButton
          {...named('kick')}
          risky={isPerson}
          onConfirm={() => send({ type: isHost ? 'kick' : 'leaveStation', member: id })}
        >
          <Icon name="close" />
        </SureButton>
      )}
    </span>
  );
}

/** A press moves the member to the next team: one's own people, or for the host anyone. */
function Team({ member, membership, team }: Props & { team: number }): ReactNode {
  const t = useText('lobby');
  const nameOf = useTeamName();
  const { room, me, isHost, online, send } = membership;
  const mayMove = online && room.phase !== 'playing' && (isHost || (member.via ?? member.id) === me.id);
  if (!mayMove) return <TeamSign team={team} />;
  const label = t('changeTeam', { name: member.name, team: nameOf(team) });
  const next = (team + 1) % (room.settings.teams ?? 1);
  return (
    <Button
      small
      aria-label={label}
      title={label}
      onClick={() => send({ type: 'team', member: member.id, team: next })}
    >
      <TeamSign team={team} />
    </Button>
  );
}

function Member(props: Props): ReactNode {
  const t = useText('lobby');
  const { member, membership } = props;
  const isMe = member.id === membership.me.id;
  const away = !member.bot && !member.connected;
  const screen = membership.room.members.find(({ id }) => id === member.via);
  const { team } = member;
  const notes = [
    isMe && t('you'),
    member.id === membership.room.host && t('host'),
    member.bot && t('botOf', { level: member.bot }),
    screen && t('atScreenOf', { name: screen.name }),
    member.watching && t('watching'),
    away && t('offline'),
    (member.muted || membership.ignored.includes(member.id)) && t('muted'),
  ];
  return (
    <li
      className={classes(styles.member, away && styles.away)}
      style={{ borderColor: team === undefined ? colorOf(member.id) : TEAMS[team].color }}
    >
      <Icon name={iconOf(props)} size={27} />
      <span className={styles.who}>
        <bdi>{member.name}</bdi>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      {team !== undefined && <Team {...props} team={team} />}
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
