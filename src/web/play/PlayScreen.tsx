import { type ReactNode, useState } from 'react';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { GhostBoard } from '../daily/GhostBoard.tsx';
import { Share } from '../daily/Share.tsx';
import { Standing } from '../daily/Standing.tsx';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Card } from './Card.tsx';
import { nextLevel, type PlayChoice } from './choice.ts';
import { KeyHint } from './KeyHint.tsx';
import { PlayFrame, WaysOut } from './PlayFrame.tsx';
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

/** One person's runs of an arcade game. */
export function PlayScreen({ Game: Listed, choice, onChoose, onMenu }: Props): ReactNode {
  const t = useText('play');
  const daily = useText('daily');
  // A ticket may name other rules than the page has: the arcade was updated, or a ghost is old.
  const [Game, setGame] = useState(() => Listed);
  const { showing, live, ...playing } = useSoloPlay(Game, choice, (Rules) => setGame(() => Rules));
  const ghost = live?.plan.ghost;
  const practice = live?.plan.noTicket !== undefined || live?.plan.ticket?.practice;
  const next = showing.phase === 'over' && showing.outcome.won && nextLevel(choice);

  return (
    <PlayFrame
      {...playing}
      Game={Game}
      state={showing}
      title={choice.own?.collection.levels[choice.own.index].title}
      badge={practice && <span className={styles.practice}>{daily('practice')}</span>}
      ghost={ghost && <GhostBoard className={styles.ghost} ghost={ghost} run={live.run} />}
      onMenu={onMenu}
    >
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
          <Button variant={next ? 'plain' : 'primary'} onClick={playing.restart}>
            {t('again')} <KeyHint name="R" />
          </Button>
          <Share outcome={showing.outcome} screen={playing.canvas} />
          <WithFriends game={Game.id} />
          <WaysOut onMenu={onMenu} />
        </Card>
      )}
    </PlayFrame>
  );
}
