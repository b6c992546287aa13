import { lazy, type ReactNode, Suspense, useState } from 'react';
import { makeReplayFile, type ReplayHeader } from '../../../../engine/replay-file.ts';
import type { Runner } from '../../../../kinds/arcade/runner.ts';
import { useGameInfo } from '../../../game/catalog.tsx';
import { HOME, playHref } from '../../../routes.ts';
import { useTitle } from '../../../shell/title.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ErrorBoundary } from '../../../ui/ErrorBoundary.tsx';
import { Loading } from '../../../ui/States.tsx';
import { saveFile } from '../../../ui/save-file.ts';
import { Boards } from './Boards.tsx';
import { Caption } from './Caption.tsx';
import { fileNameOf } from './file-name.ts';
import { SHORTCUTS } from './keys.ts';
import { Pressed } from './Pressed.tsx';
import { ReplayChart } from './ReplayChart.tsx';
import type { LoadedReplay, ReplayPlayer } from './replay-player.ts';
import { Transport } from './Transport.tsx';
import { useFact, useReplayPlayer } from './use-replay-player.ts';
import styles from './Viewer.module.css';

const ClipMaker = lazy(() => import('./ClipMaker.tsx'));
const PlayOn = lazy(() => import('./PlayOn.tsx'));

interface Props {
  readonly showing: LoadedReplay;
  /** Where the one run that is shown stands for a whole match of another kind: its file, and who played. */
  readonly whole?: { readonly file: ReplayHeader; readonly players: ReactNode };
  /** Its id on the server. A file has none. */
  readonly id?: string;
  /** More to do, such as opening another file. */
  readonly children?: ReactNode;
}

function Shortcuts({ inMatch }: { inMatch: boolean }): ReactNode {
  const t = useText('replay');
  return (
    <dl className={styles.keys}>
      {SHORTCUTS.filter(({ label }) => inMatch || label !== 'keyFollow').map(
        ({ label, keys, caps = Object.keys(keys) }) => (
          <div key={label}>
            <dt>{t(label)}</dt>
            <dd>
              {caps.map((cap) => (
                <kbd key={cap}>{cap === 'Space' ? t('space') : cap}</kbd>
              ))}
            </dd>
          </div>
        ),
      )}
    </dl>
  );
}

/** A replay, filling the window, or a run that plays on from it. */
export function Viewer(props: Props): ReactNode {
  const [from, setFrom] = useState<Runner>();
  const [lastSeat, setLastSeat] = useState<number>();
  function playOn(runner: Runner): void {
    setFrom(runner);
    setLastSeat(runner.seat);
  }
  if (!from) return <Watching {...props} returnTo={lastSeat} onPlayOn={playOn} />;
  return (
    <Suspense fallback={<Loading />}>
      <PlayOn Game={props.showing.Game} from={from} onBack={() => setFrom(undefined)} />
    </Suspense>
  );
}

interface WatchingProps extends Props {
  /** The seat that was played on from. */
  readonly returnTo?: number;
  readonly onPlayOn: (from: Runner) => void;
}

function PlayOnButton({
  replayPlayer,
  onPlayOn,
}: Pick<WatchingProps, 'onPlayOn'> & { replayPlayer: ReplayPlayer }): ReactNode {
  const t = useText('replay');
  const { playback } = replayPlayer;
  const ended = useFact(replayPlayer, () => playback.hasEnded(replayPlayer.followed));
  function playOn(): void {
    playback.seek(replayPlayer.position);
    onPlayOn(playback.seats[replayPlayer.followed].runner.clone());
  }
  return (
    <Button small disabled={ended} onClick={playOn}>
      {t('playOn')}
    </Button>
  );
}

function Watching({ showing, whole, id, children, returnTo, onPlayOn }: WatchingProps): ReactNode {
  const t = useText('replay');
  const common = useText('common');
  const say = useTranslate();
  const replayPlayer = useReplayPlayer(showing, returnTo);
  const [clipping, setClipping] = useState(false);
  const { Game, replay } = replayPlayer;
  const inMatch = replay.seats.length > 1;
  const isOnOffer = useGameInfo(replay.game) !== undefined;
  const title = t('title', { game: say(Game.title) });
  useTitle(title);

  function startClip(): void {
    replayPlayer.setPlaying(false);
    setClipping(true);
  }

  return (
    <main className={styles.viewer}>
      <header className={styles.bar}>
        <LinkButton small href={HOME}>
          {common('home')}
        </LinkButton>
        <h1>{title}</h1>
      </header>
      <Boards replayPlayer={replayPlayer} />
      <div className={styles.side}>
        <Caption replayPlayer={replayPlayer} players={whole?.players} />
        {!whole && <Pressed replayPlayer={replayPlayer} />}
        <div className={styles.actions}>
          {id && !inMatch && !whole && isOnOffer && (
            <LinkButton
              small
              variant="primary"
              href={`${playHref(replay.game)}?ghost=${encodeURIComponent(id)}`}
            >
              {t('race')}
            </LinkButton>
          )}
          {!whole && <PlayOnButton {...{ replayPlayer, onPlayOn }} />}
          <Button small onClick={startClip}>
            {t('clip')}
          </Button>
          <Button
            small
            onClick={() =>
              saveFile(
                `${fileNameOf(replay, whole !== undefined)}.replay.json`,
                makeReplayFile(whole?.file ?? replay),
              )
            }
          >
            {t('download')}
          </Button>
          {children}
        </div>
        <ReplayChart replayPlayer={replayPlayer} />
        <Shortcuts inMatch={inMatch} />
      </div>
      <Transport replayPlayer={replayPlayer} />
      {clipping && (
        <Dialog title={t('clip')} onClose={() => setClipping(false)}>
          <ErrorBoundary>
            <Suspense fallback={<Loading />}>
              <ClipMaker replayPlayer={replayPlayer} />
            </Suspense>
          </ErrorBoundary>
        </Dialog>
      )}
    </main>
  );
}
