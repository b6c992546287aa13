import { type ReactNode, type Ref, useLayoutEffect, useRef } from 'react';
import { Stage } from '../../../../client/draw/stage.ts';
import type { ArcadeGameClass, Flash } from '../../../../kinds/arcade/contract.ts';
import { gameImageUrl } from '../../../config.ts';
import { TeamSign } from '../../../room/TeamSign.tsx';
import { useText, useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Icon } from '../../../ui/Icon.tsx';
import styles from './Board.module.css';
import { flashIcon } from './flash-icon.ts';
import type { Stages } from './stages.ts';
import { type BoardStatus, FLASH_MS } from './status.ts';

/** The slots that a number key selects. */
const KEYED_SLOTS = 9;

export interface BoardProps {
  readonly Game: ArcadeGameClass;
  readonly stages: Stages;
  readonly seat: number;
  readonly status: BoardStatus;
  readonly selected: boolean;
  /** The player's aim has found it. */
  readonly aimedAt?: boolean;
  /** The name of whoever knocked it out. */
  readonly by?: string;
}

interface Props extends BoardProps {
  readonly mini?: boolean;
  /** Its picture is on a crowd's wall, behind it. */
  readonly onWall?: boolean;
  readonly ref?: Ref<HTMLSpanElement>;
}

function Hit({ Game, flash }: { Game: ArcadeGameClass; flash: Flash }): ReactNode {
  const say = useTranslate();
  const icon = flashIcon(Game, flash);
  const image = icon && gameImageUrl(Game, icon);
  return (
    <span className={styles.flash} style={{ color: flash.color, animationDuration: `${FLASH_MS}ms` }}>
      {image && <img src={image} alt="" />}
      <span>{say(flash.text)}</span>
    </span>
  );
}

/** One seat's canvas, and what is written over it. It is made of spans, so that it can stand in a button. */
export function Board({
  Game,
  stages,
  seat,
  status,
  selected,
  aimedAt,
  by,
  mini,
  onWall,
  ref,
}: Props): ReactNode {
  const t = useText('match');
  const canvas = useRef<HTMLCanvasElement>(null);
  const { ending, place, frozen, threatens, flashes } = status;

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const imageUrl = (name: string): string => gameImageUrl(Game, name);
    return stages.add(seat, new Stage(canvas.current, Game, { mini, imageUrl, mayCoarsen: true }));
  }, [Game, stages, seat, mini]);

  const knockedOut = Game.goal === 'survive' ? ending !== 'time' : ending === 'forfeit' || ending === 'error';
  return (
    <span
      ref={ref}
      className={classes(
        styles.board,
        onWall && styles.clear,
        selected && styles.selected,
        threatens && styles.threatens,
        frozen && styles.frozen,
      )}
    >
      {!onWall && <canvas ref={canvas} width={0} height={0} />}
      {aimedAt && <span className={styles.sight} role="img" aria-label={t('aimedAt')} />}
      {threatens && <span className={styles.threat} role="img" aria-label={t('threatens')} />}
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
          {by && <span className={styles.by}>{t('knockedOutBy', { name: by })}</span>}
        </span>
      )}
      {flashes.length > 0 && (
        <span className={styles.flashes}>
          {flashes.map((flash) => (
            <Hit key={flash.key} Game={Game} flash={flash} />
          ))}
        </span>
      )}
    </span>
  );
}

interface TagProps {
  readonly slot: number;
  readonly name: string;
  readonly selected: boolean;
  /** Matches won in this series. */
  readonly wins: number;
  readonly team?: number;
}

/** The number and name over a board. */
export function Tag({ slot, name, selected, wins, team }: TagProps): ReactNode {
  return (
    <span className={styles.tag}>
      <span className={classes(styles.slot, slot > KEYED_SLOTS && styles.keyless, selected && styles.chosen)}>
        {slot}
      </span>{' '}
      {team !== undefined && <TeamSign team={team} />}
      <bdi className={styles.name}>{name}</bdi>
      {wins > 0 && <span className={styles.wins}>{` ★${wins}`}</span>}
    </span>
  );
}
