import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { listenForCommands, type PlayCommand } from '../../client/commands.ts';
import { isForPage, Subscriptions } from '../../client/input/page.ts';
import { giveFocusBack } from '../sound/focus.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import type { DevSimulation, MoveHistory } from './move-history.ts';
import styles from './Workbench.module.css';

/** How many moves Shift makes a step. */
const LEAP = 10;
const ICONS = {
  rewind: 'M3 2h2v12H3zM14 2v12L5 8z',
  back: 'M11 2h2v12h-2zM9 2v12L2 8z',
  step: 'M3 2h2v12H3zM7 2v12l7-6z',
};

interface Props<Move> {
  readonly history: MoveHistory<Move, DevSimulation<Move>>;
  /** What a move is called. */
  readonly unit: 'tick' | 'move';
  readonly running: boolean;
  readonly setRunning: (running: boolean) => void;
  /** Plays one move: the recorded one, or else a new one. */
  readonly step: () => void;
  readonly redraw: () => void;
}

/** Play, pause, step and rewind, by buttons and by keys. */
export function Transport<Move>({
  history,
  unit,
  running,
  setRunning,
  step,
  redraw,
}: Props<Move>): ReactNode {
  const t = useText('dev');

  function whilePaused(act: () => void): void {
    setRunning(false);
    act();
    redraw();
  }

  const seek = (position: number): void => whilePaused(() => history.seek(position));
  const forward = (count: number): void =>
    whilePaused(() => {
      for (let done = 0; done < count; done++) step();
    });

  function restart(): void {
    history.clear();
    setRunning(true);
    redraw();
  }

  const toggle = (): void => (history.ended && history.simulation ? restart() : setRunning(!running));
  // As in solo play, it takes two presses to give up a run: the first pauses it.
  const obey = useEffectEvent((command: PlayCommand) =>
    command === 'restart' && !running ? restart() : toggle(),
  );
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || isForPage(event)) return;
    const count = event.shiftKey ? LEAP : 1;
    if (event.code === 'Comma') seek(history.position - count);
    else if (event.code === 'Period') forward(count);
  });
  useEffect(() => {
    const subscriptions = new Subscriptions();
    subscriptions.add(listenForCommands(window, obey));
    subscriptions.on(window, 'keydown', onKey);
    return subscriptions.stop;
  }, []);

  const iconButton = (name: keyof typeof ICONS, key: string, act: () => void): ReactNode => (
    <Button small aria-label={t(name)} title={`${t(name)} ${key}`} onPointerUp={giveFocusBack} onClick={act}>
      <svg viewBox="0 0 16 16" width="16" aria-hidden="true">
        <path d={ICONS[name]} fill="currentColor" />
      </svg>
    </Button>
  );

  return (
    <div className={styles.transport}>
      {iconButton('rewind', '', () => seek(0))}
      {iconButton('back', '( , )', () => seek(history.position - 1))}
      <Button
        small
        variant="primary"
        className={styles.play}
        title="P"
        onPointerUp={giveFocusBack}
        onClick={toggle}
      >
        {t(running ? 'pause' : history.ended && history.simulation ? 'again' : 'play')}
      </Button>
      {iconButton('step', '( . )', () => forward(1))}
      <input
        type="range"
        aria-label={t('timeline')}
        max={history.length}
        value={history.position}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <span role="timer">{t(unit, { at: history.position, of: history.length })}</span>
      <Button small title="R" onPointerUp={giveFocusBack} onClick={restart}>
        {t('restart')}
      </Button>
    </div>
  );
}
