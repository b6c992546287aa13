import type { ComponentProps, ReactNode } from 'react';
import { loadTableMirror } from '../../../kinds/table/match/mirror.ts';
import { TABLE_SETTINGS } from '../../../kinds/table/settings.ts';
import type { TableInfo } from '../../../kinds/table/view.ts';
import { GameHelp } from '../../game/GameHelp.tsx';
import { useText } from '../../text/language.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Loaded } from '../../ui/States.tsx';
import type { InRoom, RoomUi } from '../kind-ui.ts';
import { Dealing } from './lobby/Dealing.tsx';
import { LobbyDeck } from './lobby/LobbyDeck.tsx';
import { TableMatch } from './match/TableMatch.tsx';
import { useTableInfo } from './table-info.ts';

function useTable({ room }: InRoom['presence']): TableInfo | undefined {
  const info = useTableInfo(room.game.id);
  return info.status === 'ready' ? info.value : undefined;
}

function Fields({ presence, children }: ComponentProps<RoomUi['Fields']>): ReactNode {
  const t = useText('lobby');
  const clocks = { ...TABLE_SETTINGS.clocks, label: t('clocks'), help: t('clocksHelp') };
  return children({ kindSettings: { clocks }, options: useTable(presence)?.options });
}

function Loadout({ presence }: InRoom): ReactNode {
  const game = useTable(presence);
  return game?.decks && <LobbyDeck game={game} presence={presence} />;
}

function Help({ presence }: InRoom): ReactNode {
  const t = useText('tableHome');
  return (
    <Loaded from={useTableInfo(presence.room.game.id)}>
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

function Practice(props: Omit<ComponentProps<typeof Dealing>, 'game'>): ReactNode {
  const info = useTableInfo(props.presence.room.game.id);
  return (
    info.status !== 'loading' && <Loaded from={info}>{(game) => <Dealing game={game} {...props} />}</Loaded>
  );
}

const room: RoomUi = { loadMirror: loadTableMirror, Match: TableMatch, Fields, Loadout, Help, Practice };

export default room;
