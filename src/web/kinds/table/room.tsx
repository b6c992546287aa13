import type { ComponentProps, ReactNode } from 'react';
import { loadTableMirror } from '../../../kinds/table/match/mirror.ts';
import { DUEL_SETTINGS, TABLE_SETTINGS } from '../../../kinds/table/settings.ts';
import type { TableInfo } from '../../../kinds/table/view.ts';
import { GameHelp } from '../../game/GameHelp.tsx';
import { useText } from '../../text/language.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Loaded } from '../../ui/States.tsx';
import type { InRoom, RoomUi } from '../kind-ui.ts';
import { LobbyDeck } from './lobby/LobbyDeck.tsx';
import { PracticeStarter } from './lobby/PracticeStarter.tsx';
import { TableMatch } from './match/TableMatch.tsx';
import { useTableInfo } from './table-info.ts';

function useTable(id: string): TableInfo | undefined {
  const info = useTableInfo(id);
  return info.status === 'ready' ? info.value : undefined;
}

function Fields({ game, children }: ComponentProps<RoomUi['Fields']>): ReactNode {
  const t = useText('lobby');
  const table = useTable(game.id);
  const clocks = { ...TABLE_SETTINGS.clocks, label: t('clocks'), help: t('clocksHelp') };
  const choices = { ...DUEL_SETTINGS.clock.choices, none: t('noClock') };
  const clock = { ...DUEL_SETTINGS.clock, label: t('clock'), help: t('clockHelp'), choices };
  const isDuel = game.can.includes('rematch');
  return children({ kindSettings: isDuel ? { clock } : { clocks }, options: table?.options });
}

function Loadout({ membership }: InRoom): ReactNode {
  const game = useTable(membership.room.game.id);
  return game?.decks && <LobbyDeck game={game} membership={membership} />;
}

function Help({ membership }: InRoom): ReactNode {
  const t = useText('tableHome');
  return (
    <Loaded from={useTableInfo(membership.room.game.id)}>
      {(game) =>
        game.help.length > 0 && (
          <Panel title={t('rules')}>
            <GameHelp Game={game} />
          </Panel>
        )
      }
    </Loaded>
  );
}

function Practice(props: Omit<ComponentProps<typeof PracticeStarter>, 'game'>): ReactNode {
  const info = useTableInfo(props.membership.room.game.id);
  return (
    info.status !== 'loading' && (
      <Loaded from={info}>{(game) => <PracticeStarter game={game} {...props} />}</Loaded>
    )
  );
}

const room: RoomUi = { loadMirror: loadTableMirror, Match: TableMatch, Fields, Loadout, Help, Practice };

export default room;
