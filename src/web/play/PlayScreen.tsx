import { type ReactNode, useState } from 'react';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { ControlsHelp } from '../controls/ControlsHelp.tsx';
import { PlayArea } from '../controls/PlayArea.tsx';
import { GhostBoard } from '../daily/GhostBoard.tsx';
import { Share } from '../daily/Share.tsx';
import { Standing } from '../daily/Standing.tsx';
import { HOME } from '../routes.ts';
import { NowPlaying } from '../sound/NowPlaying.tsx';
import { useText, useTranslate } from '../text/language.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Loading } from '../ui/States.tsx';
import { Card } from './Card.tsx';
import { nextLevel, type PlayChoice } from './choice.ts';
import { KeyHint } from './KeyHint.tsx';
import styles from './PlayScreen.module.css';
import { Results } from './Results.tsx';
import { useSoloPlay } from './use-solo-play.ts';
import { WithFriends } from './WithFriends.tsx';

interface Props {
  readonly Game: ArcadeGameClass;
  readonly choice: PlayChoice;
  readonly onChoose: (choice: PlayChoice) => void;
  readonly onMenu: () => void;
}

/** The game, filling the window, with a card over it whenever play has stopped. */
export function PlayScreen({ Game: Listed, choice, onChoose, onMenu }: Props): ReactNode {
  const t = useText('play');
  const say = useTranslate();
  const daily = useText('daily');
  // A ticket may name other rules than the page has: the arcade was updated, or a ghost is old.
  const [Game, setGame] = useState(() => Listed);
  const { canvas, touchArea, showing, live, restart, pause, resume } = useSoloPlay(Game, choice, (Rules) =>
    setGame(() => Rules),
  );
  const ghost = live?.plan.ghost;
  const practice = live?.plan.noTicket !== undefined || live?.plan.ticket?.practice;
  const title = choice.own?.collection.levels[choice.own.index].title || say(Game.title);
  const next = showing.phase === 'over' && showing.outcome.won && nextLevel(choice);
  const waysOut = (
    <div className={styles.pair}>
      <Button small onClick={onMenu}>
        {t('menu')}
      </Button>
      <LinkButton small href={HOME}>
        {t('allGames')}
      </LinkButton>
    </div>
  );

  return (
    <main className={styles.screen}>
      <div className={classes(styles.play, ghost && styles.racing)} inert={showing.phase !== 'playing'}>
        <header className={styles.bar}>
          <Button
            className={classes(styles.pause, showing.phase === 'ready' && styles.unready)}
            aria-label={t('pause')}
            title={`${t('pause')} (P)`}
            onClick={pause}
          />
          <h1>{title}</h1>
          {practice && <span className={styles.practice}>{daily('practice')}</span>}
          <NowPlaying className={styles.track} />
        </header>
        {ghost && <GhostBoard className={styles.ghost} ghost={ghost} run={live.run} />}
        <PlayArea touchRef={touchArea}>
          <canvas ref={canvas} role="img" aria-label={say(Game.hint ?? Game.title)} />
        </PlayArea>
      </div>
      {showing.phase === 'ready' && (
        <div className={styles.waiting}>
          <Loading />
        </div>
      )}
      {showing.phase === 'paused' && (
        <Card title={t('paused')} content={<ControlsHelp solo Game={Game} />}>
          <Button variant="primary" onClick={resume}>
            {t('resume')} <KeyHint name="P" />
          </Button>
          <Button onClick={restart}>
            {t('restart')} <KeyHint name="R" />
          </Button>
          {waysOut}
        </Card>
      )}
      {showing.phase === 'over' && (
        <Card
          late
          title={t(showing.outcome.won ? 'youWin' : 'gameOver')}
          content={
            <Results Game={Game} outcome={showing.outcome}>
              <Standing outcome={showing.outcome} />
            </Results>
          }
        >
          {next && (
            <Button variant="primary" onClick={() => onChoose(next)}>
              {t('nextLevel')}
            </Button>
          )}
          <Button variant={next ? 'plain' : 'primary'} onClick={restart}>
            {t('again')} <KeyHint name="R" />
          </Button>
          <Share outcome={showing.outcome} screen={canvas} />
          <WithFriends game={Game.id} />
          {waysOut}
        </Card>
      )}
      {showing.phase === 'failed' && (
        <Card
          title={t('broken')}
          content={
            <p>
              {t('brokenHint')} <code className={styles.error}>{String(showing.error)}</code>
            </p>
          }
        >
          <Button variant="primary" onClick={restart}>
            {t('restart')} <KeyHint name="R" />
          </Button>
          {waysOut}
        </Card>
      )}
    </main>
  );
}
