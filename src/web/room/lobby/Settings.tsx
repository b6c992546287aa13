import type { ReactNode } from 'react';
import { type OptionSpec, optionsInScope } from '../../../engine/options.ts';
import { LIMITS } from '../../../room/limits.ts';
import type { GameInfo } from '../../../room/protocol.ts';
import { OptionField } from '../../game/OptionField.tsx';
import { OptionsForm } from '../../game/OptionsForm.tsx';
import { GamePicker } from '../../hall/GamePicker.tsx';
import { useHouseRules } from '../../house/context.tsx';
import type { LobbyFields, RoomUi } from '../../kinds/kind-ui.ts';
import { type TextOf, useText } from '../../text/language.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { Membership } from '../membership.ts';
import { teamChoices } from '../TeamSign.tsx';
import styles from './Lobby.module.css';
import { SeatOptions } from './SeatOptions.tsx';
import { useSettings } from './use-settings.ts';

/** The settings that every room has, described as options so that they get the same fields. */
function roomFields(
  { seats: [fewest, most], can }: GameInfo,
  t: TextOf<'lobby'>,
): [name: 'public' | 'rated' | 'seats' | 'wins', OptionSpec][] {
  const counted = { type: 'number', default: 1, min: 1 } as const;
  const fields: ReturnType<typeof roomFields> = [
    ['public', { type: 'toggle', label: t('public'), default: false }],
    ['rated', { type: 'toggle', label: t('rated'), help: t('ratedHelp'), default: false }],
    ['seats', { ...counted, label: t('seats'), min: fewest, max: most }],
    ['wins', { ...counted, label: t('wins'), max: LIMITS.wins }],
  ];
  return fields.filter(([name]) =>
    name === 'rated' ? !can.includes('together') : name !== 'seats' || fewest < most,
  );
}

/** What the host chooses. Guests see the values alone. */
export function Settings({
  membership,
  Fields,
}: {
  membership: Membership;
  Fields?: RoomUi['Fields'];
}): ReactNode {
  const t = useText('lobby');
  const { room, isHost, online } = membership;
  const [settings, configure] = useSettings(membership);
  const { publicRooms } = useHouseRules();
  const editable = isHost && online;

  function kindFields({ kindSettings, options }: LobbyFields): ReactNode {
    const rules = Object.entries(optionsInScope(options, 'room'));
    // Folded away, so that a game with many options does not bury the rest of the lobby.
    const folded = rules.map(([name, option]) => [
      name,
      option.prominent ? { ...option, group: '' } : { group: t('rules'), ...option },
    ]);
    return (
      <>
        {Object.entries(kindSettings).map(([name, option]) => (
          <OptionField
            key={name}
            option={option}
            value={settings.kindSettings[name] ?? option.default}
            onChange={editable ? (value) => configure({ kindSettings: { [name]: value } }) : undefined}
          />
        ))}
        <OptionsForm
          key={room.game.id}
          spec={Object.fromEntries(folded)}
          values={settings.options}
          onChange={editable ? (chosen) => configure({ options: chosen }) : undefined}
        />
        <SeatOptions membership={membership} spec={optionsInScope(options, 'seat')} />
      </>
    );
  }

  return (
    <Panel title={t('settings')} aside={!isHost && <small>{t('hostSets')}</small>}>
      <div className={styles.fields}>
        {editable && (
          <GamePicker game={settings.game} onPick={({ id }) => configure({ game: id, options: {} })} />
        )}
        {roomFields(room.game, t)
          .filter(([name]) => publicRooms || name !== 'public')
          .map(([name, option]) => (
            <OptionField
              key={name}
              option={option}
              value={
                option.type === 'number'
                  ? Math.min(Number(settings[name]), option.max)
                  : (settings[name] ?? false)
              }
              onChange={editable ? (value) => configure({ [name]: value }) : undefined}
            />
          ))}
        {room.game.can.includes('teams') && (
          <OptionField
            option={{
              type: 'choice',
              label: t('teams'),
              default: '0',
              choices: teamChoices(room.game.seats[1], t('noTeams')),
            }}
            value={String(settings.teams ?? 0)}
            onChange={editable ? (teams) => configure({ teams: Number(teams) }) : undefined}
          />
        )}
        {Fields && <Fields game={room.game}>{kindFields}</Fields>}
      </div>
    </Panel>
  );
}
