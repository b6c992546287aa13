import type { ReactNode } from 'react';
import { fits, roundsOf } from '../../room/cup-games.ts';
import { LIMITS } from '../../room/limits.ts';
import type { CupPlan, GameInfo } from '../../room/protocol.ts';
import { GameName } from '../boards/Figure.tsx';
import { OptionField } from '../game/OptionField.tsx';
import { GamePicker } from '../hall/GamePicker.tsx';
import type { InRoom } from '../kinds/kind-ui.ts';
import { useSettings } from '../room/lobby/use-settings.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Panel } from '../ui/Panel.tsx';
import styles from './Cup.module.css';

const PICKS = ['random', 'vote', 'host'] as const;

interface ListProps extends InRoom {
  readonly games: readonly string[];
  readonly onChange?: (games: readonly string[]) => void;
}

function GameList({ membership: { room }, games, onChange }: ListProps): ReactNode {
  const t = useText('cup');
  const seated = room.members.filter(({ watching }) => !watching);
  // A host who is still alone is choosing for at least two.
  const offers = (game: GameInfo): boolean =>
    seated.length < 2 ? !game.can.includes('together') : fits(game, seated);
  return (
    <>
      <ol className={styles.list}>
        {games.map((game, index) => (
          <li key={index}>
            <GameName game={game} />
            {onChange && (
              <Button
                small
                variant="quiet"
                aria-label={t('remove', { number: index + 1 })}
                onClick={() => onChange(games.toSpliced(index, 1))}
              >
                <Icon name="close" />
              </Button>
            )}
          </li>
        ))}
      </ol>
      {onChange && games.length < LIMITS.cupGames && (
        <GamePicker label={t('add')} offers={offers} onPick={({ id }) => onChange([...games, id])} />
      )}
    </>
  );
}

/** Where the host sets a cup up, and the guests see what it will be. */
export function CupSetup({ membership }: InRoom): ReactNode {
  const t = useText('cup');
  const { room, isHost, online, send, ask } = membership;
  const [{ cup }, configure] = useSettings(membership);
  const change =
    isHost && online
      ? (changes: Partial<CupPlan>) => configure({ cup: { pick: 'random', ...cup, ...changes } })
      : undefined;
  if (!isHost && !cup) return null;

  async function partyNight(): Promise<void> {
    if (await ask({ type: 'configure', settings: { cup: { pick: 'party' } } })) send({ type: 'start' });
  }

  if (!cup) {
    const isAlone = room.members.filter(({ watching }) => !watching).length < 2;
    return (
      <Panel title={t('cup')}>
        <p className={styles.note}>{t(isAlone ? 'needsTwo' : 'pitch')}</p>
        <div className={styles.actions}>
          <Button variant="accent" disabled={!online || isAlone} onClick={partyNight}>
            {t('party')}
          </Button>
          <Button disabled={!online} onClick={() => change?.({})}>
            {t('own')}
          </Button>
        </div>
      </Panel>
    );
  }
  const cancel = change && (
    <Button small variant="quiet" onClick={() => configure({ cup: null })}>
      {t('noCup')}
    </Button>
  );
  return (
    <Panel title={t('cup')} aside={cancel}>
      {change ? (
        <Chips
          label={t('pick')}
          choices={PICKS.map((id) => ({ id, title: t(id) }))}
          chosen={cup.pick}
          onChoose={(pick) => change({ pick: pick as CupPlan['pick'] })}
        />
      ) : (
        <p>{t(cup.pick)}</p>
      )}
      {cup.pick === 'host' ? (
        <GameList
          membership={membership}
          games={cup.games ?? []}
          onChange={change && ((games) => change({ games }))}
        />
      ) : (
        <OptionField
          option={{
            type: 'number',
            label: t('rounds'),
            min: 1,
            max: LIMITS.cupGames,
            default: roundsOf({ pick: 'random' }),
          }}
          value={roundsOf(cup)}
          onChange={change && ((rounds) => change({ rounds: Number(rounds) }))}
        />
      )}
    </Panel>
  );
}
