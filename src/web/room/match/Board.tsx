import { type ReactNode, type Ref, useLayoutEffect, useRef } from 'react';
import { Stage } from '../../../client/draw/stage.ts';
import type { ArcadeGameClass } from '../../../engine/arcade.ts';
import { gameImageUrl } from '../../config.ts';
import { useText, useTranslate } from '../../text/language.tsx';
import { MATCH_TEXT } from '../../text/match.ts';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import styles from './Board.module.css';
import { type BoardSight, FLASH_MS } from './sight.ts';
import type { Stages } from './stages.ts';

export interface BoardProps {
  readonly Game: ArcadeGameClass;
  readonly stages: Stages;
  readonly seat: number;
  readonly sight: BoardSight;
  readonly selected: boolean;
}

interface Props extends BoardProps {
  readonly mini?: boolean;
  readonly ref?: Ref<HTMLSpanElement>;
}

/** One seat's canvas, and what is written over it. It is made of spans, so that it can stand in a button. */
export function Board({ Game, stages, seat, sight, selected, mini, ref }: Props): ReactNode {
  const t = useText(MATCH_TEXT);
  const say = useTranslate();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { ending, place, frozen, flashes } = sight;

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const imageUrl = (name: string): string => gameImageUrl(Game, name);
    return stages.add(seat, new Stage(canvas.current, Game, { mini, imageUrl }));
  }, [Game, stages, seat, mini]);

  const knockedOut = Game.goal === 'survive' ? ending !== 'time' : ending === 'forfeit' || ending === 'error';
  return (
    <span ref={ref} className={classes(styles.board, selected && styles.selected, frozen && styles.frozen)}>
      <canvas ref={canvas} width={0} height={0} />
      {frozen && (
        <span className={classes(styles.overlay, styles.swap)}>
          <Icon name="swap" />
          {t('swap')}
        </span>
      )}
      {ending && (
        <span className={classes(styles.overlay, styles.ended, place === 1 && styles.first)}>
          {place === 1 ? <Icon name="trophy" /> : <span>{t(knockedOut ? 'out' : 'done')}</span>}
          {place && <span className={styles.place}>{t('place', { place })}</span>}
        </span>
      )}
      <span className={styles.flashes}>
        {flashes.map(({ key, text, color }) => (
          <span key={key} className={styles.flash} style={{ color, animationDuration: `${FLASH_MS}ms` }}>
            {say(text)}
          </span>
        ))}
      </span>
    </span>
  );
}

interface TagProps {
  readonly slot: number;
  readonly name: string;
  readonly selected: boolean;
  /** Matches won in this series. */
  readonly wins: number;
}

/** The number and name over a board. */
export function Tag({ slot, name, selected, wins }: TagProps): ReactNode {
  return (
    <span className={styles.tag}>
      <span className={classes(styles.slot, selected && styles.chosen)}>{slot}</span>{' '}
      <bdi className={styles.name}>{name}</bdi>
      {wins > 0 && <span className={styles.wins}>{` ★${wins}`}</span>}
    </span>
  );
}
