import type { ReactNode, RefObject } from 'react';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { ControlsHelp } from '../controls/ControlsHelp.tsx';
import { PlayArea } from '../controls/PlayArea.tsx';
import { HOME } from '../routes.ts';
import { NowPlaying } from '../sound/NowPlaying.tsx';
import { useText, useTranslate } from '../text/language.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Loading } from '../ui/States.tsx';
import { Card } from './Card.tsx';
import { KeyHint } from './KeyHint.tsx';
import styles from './PlayScreen.module.css';

interface Props {
  readonly Game: Pick<ArcadeGameClass, 'id' | 'title' | 'hint' | 'controls'>;
  readonly state: {
    readonly phase: 'ready' | 'playing' | 'paused' | 'over' | 'failed';
    readonly error?: unknown;
  };
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  readonly touchArea: RefObject<HTMLDivElement | null>;
  /** Default: the game's. */
  readonly title?: string;
  /** Beside the title. */
  readonly badge?: ReactNode;
  /** A rival's board. */
  readonly ghost?: ReactNode;
  /** For people who have keys other than the player's own. */
  readonly hidesControls?: boolean;
  pause(): void;
  resume(): void;
  restart(): void;
  onMenu(): void;
  /** The card for a game that is over. */
  readonly children: ReactNode;
}

export function WaysOut({ onMenu }: Pick<Props, 'onMenu'>): ReactNode {
  const t = useText('play');
  return (
    <div className={styles.pair}>
      <Button small onClick={onMenu}>
        {t('menu')}
      </Button>
      <LinkButton small href={HOME}>
        {t('allGames')}
      </LinkButton>
    </div>
  );
}

/** A game that fills the window, with a card over it whenever play has stopped. */
export function PlayFrame(props: Props): ReactNode {
  const { Game, state, canvas, touchArea, title, badge, ghost, pause, resume, restart, onMenu } = props;
  const t = useText('play');
  const say = useTranslate();
  return (
    <main className={styles.screen}>
      <div
        className={classes(styles.play, Boolean(ghost) && styles.racing)}
        inert={state.phase !== 'playing'}
      >
        <header className={styles.bar}>
          <Button
            className={classes(styles.pause, state.phase === 'ready' && styles.unready)}
            aria-label={t('pause')}
            title={`${t('pause')} (P)`}
            onClick={pause}
          />
          <h1>{title || say(Game.title)}</h1>
          {badge}
          <NowPlaying className={styles.track} />
        </header>
        {ghost}
        <PlayArea touchRef={touchArea}>
          <canvas ref={canvas} role="img" aria-label={say(Game.hint ?? Game.title)} />
        </PlayArea>
      </div>
      {state.phase === 'ready' && (
        <div className={styles.waiting}>
          <Loading />
        </div>
      )}
      {state.phase === 'paused' && (
        <Card title={t('paused')} content={!props.hidesControls && <ControlsHelp solo Game={Game} />}>
          <Button variant="primary" onClick={resume}>
            {t('resume')} <KeyHint name="P" />
          </Button>
          <Button onClick={restart}>
            {t('restart')} <KeyHint name="R" />
          </Button>
          <WaysOut onMenu={onMenu} />
        </Card>
      )}
      {props.children}
      {state.phase === 'failed' && (
        <Card
          title={t('broken')}
          content={
            <p>
              {t('brokenHint')} <code className={styles.error}>{String(state.error)}</code>
            </p>
          }
        >
          <Button variant="primary" onClick={restart}>
            {t('restart')} <KeyHint name="R" />
          </Button>
          <WaysOut onMenu={onMenu} />
        </Card>
      )}
    </main>
  );
}
