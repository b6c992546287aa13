import { type ReactNode, useId } from 'react';
import { type OptionSpec, type OptionsSpec, optionsInScope } from '../../../engine/options.ts';
import { LIMITS } from '../../../room/limits.ts';
import type { GameInfo } from '../../../room/protocol.ts';
import { useGameInfo, useGames } from '../../game/catalog.tsx';
import { OptionField } from '../../game/OptionField.tsx';
import { OptionsForm } from '../../game/OptionsForm.tsx';
import { useText, useTranslate } from '../../text/language.tsx';
import { LOBBY_TEXT } from '../../text/lobby.ts';
import { Panel } from '../../ui/Panel.tsx';
import type { Presence } from '../presence.ts';
import styles from './Lobby.module.css';
import { useSettings } from './use-settings.ts';

type Field = readonly [name: 'public' | 'seats' | 'wins' | 'minutes' | 'clocks', option: OptionSpec];

/** The settings that every room has, described as options so that they get the same fields. */
function roomFields(game: GameInfo | undefined): Field[] {
  const [fewest, most] = game?.seats ?? [1, LIMITS.seats];
  const counted = { type: 'number', default: 1, min: 1 } as const;
  const timing: Field =
    game?.kind === 'table'
      ? ['clocks', { type: 'toggle', label: LOBBY_TEXT.clocks, help: LOBBY_TEXT.clocksHelp, default: false }]
      : [
          'minutes',
          { ...counted, label: LOBBY_TEXT.minutes, max: LIMITS.minutes, unit: LOBBY_TEXT.minutesUnit },
        ];
  const fields: Field[] = [
    ['public', { type: 'toggle', label: LOBBY_TEXT.public, default: false }],
    ['seats', { ...counted, label: LOBBY_TEXT.seats, min: fewest, max: most }],
    ['wins', { ...counted, label: LOBBY_TEXT.wins, max: LIMITS.wins }],
    timing,
  ];
  return fields.filter(([name]) => name !== 'seats' || fewest < most);
}

function GamePicker({ game, onPick }: { game: string; onPick: (game: string) => void }): ReactNode {
  const t = useText(LOBBY_TEXT);
  const say = useTranslate();
  const games = useGames();
  const id = useId();
  if (games.status !== 'ready') return null;
  return (
    <div className={styles.picker}>
      <label htmlFor={id}>{t('game')}</label>
      <select id={id} value={game} onChange={({ target }) => onPick(target.value)}>
        {games.value.map((choice) => (
          <option key={choice.id} value={choice.id}>
            {say(choice.title)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** What the host chooses. Guests see the values alone. */
export function Settings({
  presence,
  spec,
  ownClock,
}: {
  presence: Presence;
  spec?: OptionsSpec;
  ownClock?: boolean;
}): ReactNode {
  const t = useText(LOBBY_TEXT);
  const { room, isHost, online } = presence;
  const [settings, configure] = useSettings(presence);
  const editable = isHost && online;
  const rules = Object.entries(optionsInScope(spec, 'room'));
  // Folded away, so that a game with many options does not bury the rest of the lobby.
  const folded = rules.map(([name, option]) => [name, { group: LOBBY_TEXT.rules, ...option }]);

  return (
    <Panel title={t('settings')} aside={!isHost && <small>{t('hostSets')}</small>}>
      <div className={styles.fields}>
        {editable && <GamePicker game={settings.game} onPick={(game) => configure({ game, options: {} })} />}
        {roomFields(useGameInfo(room.settings.game))
          .filter(([name]) => name !== 'minutes' || !ownClock)
          .map(([name, option]) => (
            <OptionField
              key={name}
              option={option}
              value={option.type === 'number' ? Math.min(Number(settings[name]), option.max) : settings[name]}
              onChange={editable ? (value) => configure({ [name]: value }) : undefined}
            />
          ))}
        <OptionsForm
          key={room.settings.game}
          spec={Object.fromEntries(folded)}
          values={settings.options}
          onChange={editable ? (options) => configure({ options }) : undefined}
        />
      </div>
    </Panel>
  );
}
