import { type ReactNode, useEffect, useRef, useState } from 'react';
import { screenSize } from '../../client/draw/painter.ts';
import { Stage } from '../../client/draw/stage.ts';
import { leadingFigure, numberText, rankedText } from '../../client/figures.ts';
import { everyFrame } from '../../client/frames.ts';
import { Ghost } from '../../client/solo-ghost.ts';
import type { SoloRun } from '../../client/solo-run.ts';
import { gameImageUrl } from '../config.ts';
import { rankByOf } from '../play/choice.ts';
import type { RunRival } from '../play/runs.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { classes } from '../ui/classes.ts';
import styles from './GhostBoard.module.css';

interface Props {
  readonly ghost: RunRival;
  /** The live run, whose ticks it keeps to. */
  readonly run: SoloRun;
  readonly className?: string;
}

/** An earlier run on a small screen of its own, as a rival in a room would be seen. */
export function GhostBoard({ ghost: { Game, replay, isOwnBest }, run, className }: Props): ReactNode {
  const t = useText('daily', 'today');
  const language = useLanguage();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [lead, setLead] = useState(0);
  const [ended, setEnded] = useState(false);
  const [{ name, result }] = replay.seats;
  const [width, height] = screenSize(Game, { mini: true });
  const rankBy = rankByOf(Game, replay);

  useEffect(() => {
    if (!canvas.current) return undefined;
    const stage = new Stage(canvas.current, Game, {
      mini: true,
      imageUrl: (image) => gameImageUrl(Game, image),
    });
    const ghost = new Ghost(Game, replay);
    const stop = everyFrame((now) => {
      ghost.keepUp(run.runner.tick, ({ effects }) => stage.addEffects(effects));
      const blend = ghost.ended || run.ended ? 1 : run.clock.blend;
      stage.draw(ghost.runner.game, now, { language, blend });
      setLead(run.runner.game.score - ghost.runner.game.score);
      setEnded(ghost.ended);
    });
    return () => {
      stop();
      stage.destroy();
    };
  }, [Game, replay, run, language]);

  return (
    <aside className={classes(styles.ghost, className)} aria-label={t('ghost')}>
      <div
        className={classes(styles.screen, ended && styles.ended)}
        style={{ aspectRatio: `${width} / ${height}` }}
      >
        <canvas ref={canvas} width={0} height={0} />
      </div>
      <div className={styles.words}>
        <bdi>{isOwnBest ? t('ownBest') : name || t('nameless')}</bdi>
        <span>
          {t(ended ? 'ghostEnded' : 'toBeat')}{' '}
          {rankedText(Game, leadingFigure(rankBy, result), result, language)}
        </span>
        {rankBy === 'score' && (
          <strong className={classes(lead > 0 && styles.ahead, lead < 0 && styles.behind)}>
            {lead === 0 ? '±' : lead > 0 && '+'}
            {numberText(lead, language)}
          </strong>
        )}
      </div>
    </aside>
  );
}
