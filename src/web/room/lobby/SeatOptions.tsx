import { type ReactNode, useState } from 'react';
import type { Json } from '../../../engine/json.ts';
import type { OptionSpec, Options, OptionsSpec } from '../../../engine/options.ts';
import type { MemberView } from '../../../room/protocol.ts';
import { OptionField } from '../../game/OptionField.tsx';
import styles from '../../game/OptionsForm.module.css';
import { useTranslate } from '../../text/language.tsx';
import type { Membership } from '../membership.ts';

interface FieldProps {
  readonly membership: Membership;
  readonly member: MemberView;
  readonly name: string;
  readonly option: OptionSpec;
}

function SeatField({
  membership: { room, isHost, online, ask },
  member,
  name,
  option,
}: FieldProps): ReactNode {
  // The host's last change while it is on its way, so that the next builds on it.
  const [pending, setPending] = useState<Options>();
  const { [name]: value = option.default, ...others } = pending ?? member.seatOpts ?? {};

  async function change(chosen: Json): Promise<void> {
    const opts = chosen === option.default ? others : { ...others, [name]: chosen };
    setPending(opts);
    await ask({ type: 'configureSeat', game: room.game.id, member: member.id, opts });
    setPending((latest) => (latest === opts ? undefined : latest));
  }

  return (
    <OptionField
      option={{ ...option, label: member.name, help: undefined }}
      value={value}
      onChange={isHost && online ? change : undefined}
    />
  );
}

/** Each option that the host sets seat by seat, with a field for everyone who has one. */
export function SeatOptions({ membership, spec }: { membership: Membership; spec: OptionsSpec }): ReactNode {
  const say = useTranslate();
  const seated = membership.room.members.filter(({ watching }) => !watching);
  return Object.entries(spec).map(([name, option]) => {
    const set = seated.filter(({ seatOpts }) => seatOpts?.[name] !== undefined).length;
    return (
      // Nobody should be given one unawares.
      <details key={name} className={styles.group} open={(set > 0 && !membership.isHost) || undefined}>
        <summary>
          {say(option.label)}
          {set > 0 && ` (${set})`}
        </summary>
        <div className={styles.form}>
          {option.help && <p className={styles.help}>{say(option.help)}</p>}
          {seated.map((member) => (
            <SeatField key={member.id} {...{ membership, member, name, option }} />
          ))}
        </div>
      </details>
    );
  });
}
