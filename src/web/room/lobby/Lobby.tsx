import type { ReactNode } from 'react';
import { CupBetween } from '../../cup/CupBetween.tsx';
import { CupSetup } from '../../cup/CupSetup.tsx';
import type { RoomUi } from '../../kinds/kind-ui.ts';
import { useKindPart } from '../../kinds/parts.ts';
import { QuickMatchWait } from '../../quick/QuickMatchWait.tsx';
import { useText, useTranslate } from '../../text/language.tsx';
import { PairingWait } from '../../tournament/PairingWait.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Loading } from '../../ui/States.tsx';
import { useMoment } from '../../ui/use-moment.ts';
import { Chat } from '../Chat.tsx';
import type { Membership } from '../membership.ts';
import { practiceHere } from '../practice.ts';
import { Standings, Verdict } from '../Results.tsx';
import { WatchReplay } from '../WatchReplay.tsx';
import { Invite } from './Invite.tsx';
import styles from './Lobby.module.css';
import { Players } from './Players.tsx';
import { Settings } from './Settings.tsx';

/** A practice match that has not begun by now was refused, and the lobby takes over. */
const STARTING_MS = 5000;

interface Props {
  readonly membership: Membership;
  /** What the game's kind adds, once that has come. */
  readonly ui?: RoomUi;
}

function Columns({ membership, ui }: Props): ReactNode {
  const t = useText('lobby');
  const roomText = useText('room');
  const { room, me } = membership;
  const { results } = room;
  return (
    <div className={styles.columns}>
      <div className={styles.column}>
        <Invite code={room.code} game={room.game.id} screens={room.screens} />
        <Panel title={roomText('chat')} className={styles.chat}>
          <Chat membership={membership} />
        </Panel>
      </div>
      <Players membership={membership} />
      <div className={styles.column}>
        {ui?.Loadout && <ui.Loadout key={room.game.id} membership={membership} />}
        <CupSetup membership={membership} />
        <Settings membership={membership} Fields={ui?.Fields} />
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

export function Lobby({ membership, ui }: Props): ReactNode {
  const roomText = useText('room');
  const say = useTranslate();
  const { game, settings, results, members, cup, tournament } = membership.room;
  const Picture = useKindPart(game.kind, 'picture');
  const [starting, noteStart] = useMoment(STARTING_MS);
  const practice = !results && members.length === 1 ? practiceHere() : undefined;

  if (practice || starting) {
    return (
      <>
        <Loading label={roomText('starting')} />
        {practice && ui?.Practice && (
          <ui.Practice practice={practice} membership={membership} onStart={noteStart} />
        )}
      </>
    );
  }

  if (cup && cup.stage !== 'next') return <CupBetween membership={membership} cup={cup} />;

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
      {cup ? (
        <CupBetween membership={membership} cup={cup}>
          {ui?.Loadout && <ui.Loadout key={game.id} membership={membership} />}
        </CupBetween>
      ) : settings.quick || tournament ? (
        <div className={styles.columns}>
          {tournament ? (
            <PairingWait membership={membership} code={tournament} />
          ) : (
            <QuickMatchWait membership={membership} />
          )}
          {ui?.Loadout && <ui.Loadout membership={membership} />}
        </div>
      ) : (
        <Columns membership={membership} ui={ui} />
      )}
      {ui?.Help && <ui.Help key={game.id} membership={membership} />}
    </>
  );
}
