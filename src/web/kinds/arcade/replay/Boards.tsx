import { type CSSProperties, memo, type ReactNode } from 'react';
import { screenSize } from '../../../../client/draw/painter.ts';
import { colorOf } from '../../../room/colors.ts';
import { giveFocusBack } from '../../../sound/focus.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Board, Tag } from '../match/Board.tsx';
import rivalStyles from '../match/Rivals.module.css';
import type { BoardStatus } from '../match/status.ts';
import { useTiles } from '../match/use-tiles.ts';
import styles from './Boards.module.css';
import type { ReplayPlayer } from './replay-player.ts';
import { useFact } from './use-replay-player.ts';

interface OtherProps {
  readonly replayPlayer: ReplayPlayer;
  readonly seat: number;
  readonly status: BoardStatus;
  readonly aimedAt: boolean;
}

const Other = memo(function Other({ replayPlayer, seat, status, aimedAt }: OtherProps): ReactNode {
  const t = useText('replay');
  const { Game, stages, replay } = replayPlayer;
  const name = replay.seats[seat].name || t('nameless');
  return (
    <button
      type="button"
      className={rivalStyles.rival}
      style={{ color: colorOf(seat) }}
      title={t('follow', { name })}
      onClick={(event) => {
        giveFocusBack(event);
        replayPlayer.follow(seat);
      }}
    >
      <Tag slot={seat + 1} name={name} selected={false} wins={0} team={replay.seats[seat].team} />
      <Board
        {...{ Game, stages, seat, status, aimedAt }}
        by={replay.seats[status.by ?? -1]?.name}
        selected={false}
        mini
      />
    </button>
  );
});

function Others({ replayPlayer }: { replayPlayer: ReplayPlayer }): ReactNode {
  const t = useText('match');
  const { boards, aimsAt, target: followed } = useFact(replayPlayer, () => replayPlayer.status);
  const { area, sizes } = useTiles(replayPlayer.Game, boards.length - 1);
  return (
    <section ref={area} className={rivalStyles.rivals} style={sizes} aria-label={t('rivals')}>
      {boards.map(
        (status, seat) =>
          seat !== followed && (
            <Other
              key={seat}
              replayPlayer={replayPlayer}
              seat={seat}
              status={status}
              aimedAt={seat === aimsAt}
            />
          ),
      )}
    </section>
  );
}

/** The followed seat's board, and in a match everyone else's, any of which can be picked. */
export function Boards({ replayPlayer }: { replayPlayer: ReplayPlayer }): ReactNode {
  const say = useTranslate();
  const { Game, stages } = replayPlayer;
  const { boards, target: seat } = useFact(replayPlayer, () => replayPlayer.status);
  const [width, height] = screenSize(Game, {});
  const inMatch = boards.length > 1;
  // The last picture is what a viewer came for, so nothing is written over it.
  const status = { ...boards[seat], ending: undefined };
  return (
    <div className={styles.room}>
      <div
        className={classes(styles.boards, inMatch && styles.match)}
        style={{ '--shape': width / height } as CSSProperties}
      >
        <div className={styles.followed} role="img" aria-label={say(Game.title)}>
          <Board key={seat} {...{ Game, stages, seat, status }} selected={false} />
        </div>
        {inMatch && <Others replayPlayer={replayPlayer} />}
      </div>
    </div>
  );
}
