import type { ReactNode } from 'react';
import type { RoomUi } from '../../kinds/kind-ui.ts';
import { useKindPart } from '../../kinds/parts.ts';
import { Gathering } from '../../quick/Gathering.tsx';
import { useText, useTranslate } from '../../text/language.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Loading } from '../../ui/States.tsx';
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
  /** What the game's kind adds, once that has come. */
  readonly ui?: RoomUi;
}

function Columns({ presence, ui }: Props): ReactNode {
  const t = useText('lobby');
  const roomText = useText('room');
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
      <Players presence={presence} />
      <div className={styles.column}>
        {ui?.Loadout && <ui.Loadout key={room.game.id} presence={presence} />}
        <Settings presence={presence} Fields={ui?.Fields} />
      </div>
      {results && (
        <Panel
          title={t('lastResults')}
          aside={<WatchReplay small results={results} />}
          className={styles.across}
        >
          <Verdict results={results} you={me.id} />
          <Standings results={results} you={me.id} />
        </Panel>
      )}
    </div>
  );
}

export function Lobby({ presence, ui }: Props): ReactNode {
  const roomText = useText('room');
  const say = useTranslate();
  const { game, settings, results, members } = presence.room;
  const Picture = useKindPart(game.kind, 'picture');
  const [starting, noteStart] = useMoment(STARTING_MS);
  const practice = !results && members.length === 1 ? practiceHere() : undefined;

  if (practice || starting) {
    return (
      <>
        <Loading label={roomText('starting')} />
        {practice && ui?.Practice && (
          <ui.Practice practice={practice} presence={presence} onStart={noteStart} />
        )}
      </>
    );
  }

  return (
    <>
      <div className={styles.marquee}>
        <div className={styles.preview} aria-hidden="true">
          {Picture && <Picture game={game} />}
        </div>
        <div>
          <h1>{say(game.title)}</h1>
          <p>{say(game.hint ?? '')}</p>
        </div>
      </div>
      {settings.quick ? (
        <div className={styles.columns}>
          <Gathering presence={presence} />
          {ui?.Loadout && <ui.Loadout presence={presence} />}
        </div>
      ) : (
        <Columns presence={presence} ui={ui} />
      )}
      {ui?.Help && <ui.Help key={game.id} presence={presence} />}
    </>
  );
}
