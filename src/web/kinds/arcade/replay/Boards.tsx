import { type CSSProperties, memo, type ReactNode } from 'react';
import { screenSize } from '../../../../client/draw/painter.ts';
import { colorOf } from '../../../room/colors.ts';
import { giveFocusBack } from '../../../sound/focus.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Board, Tag } from '../match/Board.tsx';
import rivalStyles from '../match/Rivals.module.css';
import type { BoardSight } from '../match/sight.ts';
import { useTiles } from '../match/use-tiles.ts';
import styles from './Boards.module.css';
import type { Projector } from './projector.ts';
import { useFact } from './use-projector.ts';

interface OtherProps {
  readonly projector: Projector;
  readonly seat: number;
  readonly sight: BoardSight;
}

const Other = memo(function Other({ projector, seat, sight }: OtherProps): ReactNode {
  const t = useText('replay');
  const { Game, stages, replay } = projector;
  const name = replay.seats[seat].name || t('nameless');
  return (
    <button
      type="button"
      className={rivalStyles.rival}
      style={{ color: colorOf(seat) }}
      title={t('follow', { name })}
      onClick={(event) => {
        giveFocusBack(event);
        projector.follow(seat);
      }}
    >
      <Tag slot={seat + 1} name={name} selected={false} wins={0} />
      <Board {...{ Game, stages, seat, sight }} selected={false} mini />
    </button>
  );
});

function Others({ projector }: { projector: Projector }): ReactNode {
  const t = useText('match');
  const { boards, target: followed } = useFact(projector, () => projector.sight);
  const { area, sizes } = useTiles(projector.Game, boards.length - 1);
  return (
    <section ref={area} className={rivalStyles.rivals} style={sizes} aria-label={t('rivals')}>
      {boards.map(
        (sight, seat) =>
          seat !== followed && <Other key={seat} projector={projector} seat={seat} sight={sight} />,
      )}
    </section>
  );
}

/** The followed seat's board, and in a match everyone else's, any of which can be picked. */
export function Boards({ projector }: { projector: Projector }): ReactNode {
  const say = useTranslate();
  const { Game, stages } = projector;
  const { boards, target: seat } = useFact(projector, () => projector.sight);
  const [width, height] = screenSize(Game, {});
  const inMatch = boards.length > 1;
  // The last picture is what a viewer came for, so nothing is written over it.
  const sight = { ...boards[seat], ending: undefined };
  return (
    <div className={styles.room}>
      <div
        className={classes(styles.boards, inMatch && styles.match)}
        style={{ '--shape': width / height } as CSSProperties}
      >
        <div className={styles.followed} role="img" aria-label={say(Game.title)}>
          <Board key={seat} {...{ Game, stages, seat, sight }} selected={false} />
        </div>
        {inMatch && <Others projector={projector} />}
      </div>
    </div>
  );
}
