import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { makeReplayFile } from '../../../../engine/replay-file.ts';
import type { TablePlayback } from '../../../../kinds/table/replay.ts';
import type { Viewer } from '../../../../kinds/table/view.ts';
import { SignButton } from '../../../replay/SignButton.tsx';
import { HOME } from '../../../routes.ts';
import { useTitle } from '../../../shell/title.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { saveFile } from '../../../ui/save-file.ts';
import styles from './Screen.module.css';
import { Table } from './Table.tsx';

const MOVE_MS = 1200;

interface Props {
  readonly playback: TablePlayback;
  /** More to do, such as opening another file. */
  readonly children?: ReactNode;
}

/** A finished table match, move by move, from any seat or with every card shown. */
export function TableViewer({ playback, children }: Props): ReactNode {
  const t = useText('cardTable');
  const replayText = useText('replay');
  const common = useText('common');
  const say = useTranslate();
  const { replay, moves } = playback;
  const [move, setMove] = useState(0);
  const [viewer, setViewer] = useState<Viewer>(playback.game.cards ? 'all' : 'spectator');
  const [paused, setPaused] = useState(false);
  const view = useMemo(() => {
    const shown = playback.view(move, viewer);
    const players = shown.players.map((player) => ({
      ...player,
      name: player.name || replayText('nameless'),
    }));
    return { ...shown, players };
  }, [playback, move, viewer, replayText]);
  useTitle(replayText('title', { game: say(view.game.title) }));

  const playing = !paused && move < moves;
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setMove(move + 1), MOVE_MS);
    return () => clearTimeout(timer);
  }, [playing, move]);

  function goTo(wanted: number): void {
    setPaused(true);
    setMove(Math.max(0, Math.min(moves, wanted)));
  }

  function switchPlay(): void {
    if (move === moves) setMove(0);
    setPaused(playing);
  }

  const viewpoint = (
    <select
      className={styles.viewpoint}
      aria-label={t('viewpoint')}
      value={viewer}
      onChange={({ target: { value } }) =>
        setViewer(value === 'all' || value === 'spectator' ? value : Number(value))
      }
    >
      {playback.game.cards && <option value="all">{t('allCards')}</option>}
      {view.players.map(({ seat, name }) => (
        <option key={seat} value={seat}>
          {name}
        </option>
      ))}
      <option value="spectator">{t('spectator')}</option>
    </select>
  );
  const transport = (
    <div className={styles.transport}>
      <SignButton sign="stepBack" label={t('moveBack')} onPress={() => goTo(move - 1)} />
      <SignButton sign={playing ? 'pause' : move === moves ? 'again' : 'play'} onPress={switchPlay} />
      <SignButton sign="stepOn" label={t('moveOn')} onPress={() => goTo(move + 1)} />
      <input
        type="range"
        aria-label={replayText('position')}
        max={moves}
        value={move}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <span>{`${move}/${moves}`}</span>
    </div>
  );
  const menu = (
    <>
      <LinkButton href={HOME}>{common('home')}</LinkButton>
      <Button onClick={() => saveFile(`${replay.game}-match.replay.json`, makeReplayFile(replay))}>
        {replayText('download')}
      </Button>
      {children}
    </>
  );

  return (
    <main className={styles.screen}>
      <Table view={view} rules={playback.game} status={viewpoint} menu={menu} controls={transport} />
    </main>
  );
}
