import type { ReactNode } from 'react';
import { type ArcadeGameClass, tickRateOf } from '../../../kinds/arcade/contract.ts';
import type { TableInfo } from '../../../kinds/table/view.ts';
import { useBundle, useGameInfo } from '../../game/catalog.tsx';
import { GameHelp } from '../../game/GameHelp.tsx';
import { Preparations } from '../../kinds/arcade/Preparations.tsx';
import { Preview } from '../../kinds/arcade/Preview.tsx';
import { Dealing } from '../../kinds/table/lobby/Dealing.tsx';
import { LobbyDeck } from '../../kinds/table/lobby/LobbyDeck.tsx';
import { TablePicture } from '../../kinds/table/TablePicture.tsx';
import { useTableInfo } from '../../kinds/table/table-info.ts';
import { Gathering } from '../../quick/Gathering.tsx';
import { useText, useTranslate } from '../../text/language.tsx';
import { LOBBY_TEXT } from '../../text/lobby.ts';
import { ROOM_TEXT } from '../../text/room.ts';
import { TABLE_HOME_TEXT } from '../../text/table-home.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Loaded, Loading } from '../../ui/States.tsx';
import { useMoment } from '../../ui/use-moment.ts';
import { Chat } from '../Chat.tsx';
import { practiceHere } from '../practice.ts';
import type { Presence } from '../presence.ts';
import { Standings, Verdict } from '../Results.tsx';
import { WatchReplay } from '../WatchReplay.tsx';
import { Invite } from './Invite.tsx';
import styles from './Lobby.module.css';
import { Players } from './Players.tsx';
import { Settings } from './Settings.tsx';

/** A practice match that has not begun by now was refused, and the lobby takes over. */
const STARTING_MS = 5000;

interface Props {
  readonly presence: Presence;
  readonly Game?: ArcadeGameClass;
  readonly table?: TableInfo;
}

function Columns({ presence, Game, table }: Props): ReactNode {
  const t = useText(LOBBY_TEXT);
  const roomText = useText(ROOM_TEXT);
  const { room, me } = presence;
  const { results } = room;
  return (
    <div className={styles.columns}>
      <div className={styles.column}>
        <Invite code={room.code} />
        <Panel title={roomText('chat')} className={styles.chat}>
          <Chat presence={presence} />
        </Panel>
      </div>
      <Players presence={presence} table={table} />
      <div className={styles.column}>
        {table?.decks && <LobbyDeck key={table.id} game={table} presence={presence} />}
        <Settings
          presence={presence}
          spec={(Game ?? table)?.options}
          ownClock={Game?.hasOwnClock?.(room.members.filter(({ watching }) => !watching).length)}
        />
      </div>
      {results && (
        <Panel
          title={t('lastResults')}
          aside={<WatchReplay small results={results} />}
          className={styles.across}
        >
          <Verdict results={results} you={me.id} />
          <Standings
            results={results}
            you={me.id}
            tickRate={Game?.id === results.game ? tickRateOf(Game) : undefined}
          />
        </Panel>
      )}
    </div>
  );
}

function Rules({ table }: { table: TableInfo }): ReactNode {
  const t = useText(TABLE_HOME_TEXT);
  if (table.help.length === 0) return null;
  return (
    <Panel title={t('rules')}>
      <GameHelp Game={table} />
    </Panel>
  );
}

export function Lobby({ presence }: { presence: Presence }): ReactNode {
  const roomText = useText(ROOM_TEXT);
  const say = useTranslate();
  const { room } = presence;
  const { settings } = room;
  const info = useGameInfo(settings.game);
  const isTable = info?.kind === 'table';
  const bundle = useBundle(info && !isTable ? room.bundle : undefined);
  const tableInfo = useTableInfo(isTable ? info.id : undefined);
  const Game = bundle.status === 'ready' ? bundle.value : undefined;
  const table = tableInfo.status === 'ready' ? tableInfo.value : undefined;
  const [starting, noteStart] = useMoment(STARTING_MS);
  const untouched = !room.results && room.members.length === 1 && tableInfo.status !== 'failed';
  const practice = untouched ? practiceHere() : undefined;

  if (practice || starting) {
    return (
      <>
        <Loading label={roomText('starting')} />
        {practice && table && (
          <Dealing game={table} practice={practice} presence={presence} onStart={noteStart} />
        )}
      </>
    );
  }

  return (
    <>
      <div className={styles.marquee}>
        <div className={styles.preview} aria-hidden="true">
          {Game && <Preview Game={Game} />}
          {isTable && <TablePicture seats={info.seats} />}
        </div>
        <div>
          <h1>{say(info?.title ?? settings.game)}</h1>
          <p>{say(info?.hint ?? '')}</p>
        </div>
      </div>
      {settings.quick && info ? (
        <div className={styles.columns}>
          <Gathering presence={presence} game={info} table={table} />
          {table?.decks && <LobbyDeck game={table} presence={presence} />}
        </div>
      ) : (
        <Columns presence={presence} Game={Game} table={table} />
      )}
      {isTable ? (
        <Loaded from={tableInfo}>{(loaded) => <Rules table={loaded} />}</Loaded>
      ) : (
        <Loaded from={bundle}>
          {(loaded) => <Preparations key={loaded.id} Game={loaded} presence={presence} />}
        </Loaded>
      )}
    </>
  );
}
