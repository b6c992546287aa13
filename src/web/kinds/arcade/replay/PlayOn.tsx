import { type ReactNode, useCallback, useEffect, useEffectEvent } from 'react';
import { listenForCommands, type PlayCommand } from '../../../../client/commands.ts';
import { numberText, timeText } from '../../../../client/figures.ts';
import { optionsInScope, resolveOptions } from '../../../../engine/options.ts';
import { type ArcadeGameClass, tickRateOf } from '../../../../kinds/arcade/contract.ts';
import type { Runner } from '../../../../kinds/arcade/runner.ts';
import { Card } from '../../../play/Card.tsx';
import { KeyHint } from '../../../play/KeyHint.tsx';
import { PlayFrame } from '../../../play/PlayFrame.tsx';
import screenStyles from '../../../play/PlayScreen.module.css';
import styles from '../../../play/Results.module.css';
import { useLoosePlay } from '../../../play/use-loose-play.ts';
import { usePlayerOptions } from '../../../player/options.ts';
import { clockFace } from '../../../room/clock-face.ts';
import { useLanguage, useText } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';

/** Time to find the keys and read the position. */
const WAIT_MS = 1000;

interface Props {
  readonly Game: ArcadeGameClass;
  /** A seat of a replay, at the moment to play from. The mail that it was yet to get still comes. */
  readonly from: Runner;
  readonly onBack: () => void;
}

/** The viewer takes a replay's seat, for as many tries as they like. */
export default function PlayOn({ Game, from, onBack }: Props): ReactNode {
  const t = useText('replay');
  const playText = useText('play');
  const language = useLanguage();
  const [own] = usePlayerOptions(Game);
  const begin = useCallback(() => {
    const runner = from.clone();
    runner.game.handOver?.(resolveOptions(optionsInScope(Game.options, 'player'), own));
    return runner;
  }, [Game, from, own]);
  const { play, state, restart, ...places } = useLoosePlay(Game, begin, WAIT_MS);
  const obey = useEffectEvent((command: PlayCommand) => play.current?.obey(command, restart));
  useEffect(() => listenForCommands(window, obey), []);
  const ended = state.phase === 'over' ? state.run.runner : undefined;

  return (
    <PlayFrame
      {...{ Game, state, restart, ...places }}
      badge={
        <span className={screenStyles.practice}>
          {t('playingOn', { time: clockFace(from.tick / tickRateOf(Game)) })}
        </span>
      }
      pause={() => play.current?.pause()}
      resume={() => play.current?.resume()}
      onMenu={onBack}
    >
      {ended && (
        <Card
          late
          title={playText(ended.game.won ? 'youWin' : 'gameOver')}
          content={
            <div className={styles.results}>
              <p className={styles.headline}>
                {playText('score')} <strong>{numberText(ended.game.score, language)}</strong>
              </p>
              <p className={styles.best}>{`${playText('time')} ${timeText(Game, ended.tick)}`}</p>
            </div>
          }
        >
          <Button variant="primary" onClick={restart}>
            {playText('again')} <KeyHint name="R" />
          </Button>
          <Button onClick={onBack}>{t('backToReplay')}</Button>
        </Card>
      )}
    </PlayFrame>
  );
}
