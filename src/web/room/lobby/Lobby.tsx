import type { ReactNode } from 'react';
import { tickRateOf } from '../../../engine/arcade.ts';
import { useBundle, useGameInfo } from '../../game/catalog.tsx';
import { Preview } from '../../hall/Preview.tsx';
import { useText, useTranslate } from '../../text/language.tsx';
import { LOBBY_TEXT } from '../../text/lobby.ts';
import { ROOM_TEXT } from '../../text/room.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Chat } from '../Chat.tsx';
import type { Presence } from '../presence.ts';
import { Standings, Verdict } from '../Results.tsx';
import { Invite } from './Invite.tsx';
import styles from './Lobby.module.css';
import { Players } from './Players.tsx';
import { Preparations } from './Preparations.tsx';
import { Settings } from './Settings.tsx';

export function Lobby({ presence }: { presence: Presence }): ReactNode {
  const t = useText(LOBBY_TEXT);
  const roomText = useText(ROOM_TEXT);
  const say = useTranslate();
  const { room, me } = presence;
  const { results, settings } = room;
  const info = useGameInfo(settings.game);
  const isArcade = info?.kind !== 'table';
  const game = useBundle(info && isArcade ? room.bundle : undefined);
  const Game = game.status === 'ready' ? game.value : undefined;

  return (
    <>
      <div className={styles.marquee}>
        <div className={styles.preview} aria-hidden="true">
          {Game && <Preview Game={Game} />}
        </div>
        <div>
          <h1>{say(info?.title ?? settings.game)}</h1>
          <p>{say(info?.hint ?? '')}</p>
        </div>
      </div>
      <div className={styles.columns}>
        <div className={styles.column}>
          <Invite code={room.code} />
          <Panel title={roomText('chat')} className={styles.chat}>
            <Chat presence={presence} />
          </Panel>
        </div>
        <Players presence={presence} />
        <Settings presence={presence} Game={Game} />
        {results && (
          <Panel title={t('lastResults')} className={styles.across}>
            <Verdict results={results} you={me.id} />
            <Standings
              results={results}
              you={me.id}
              tickRate={Game?.id === results.game ? tickRateOf(Game) : undefined}
            />
          </Panel>
        )}
      </div>
      {isArcade && (
        <Loaded from={game}>
          {(loaded) => <Preparations key={loaded.id} Game={loaded} presence={presence} />}
        </Loaded>
      )}
    </>
  );
}
