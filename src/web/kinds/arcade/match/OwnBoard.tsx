import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { GameInput } from '../../../../client/input/game-input.ts';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { useText } from '../../../text/language.tsx';
import { AimBar } from './AimBar.tsx';
import { Board, Tag } from './Board.tsx';
import styles from './MatchScreen.module.css';
import { seatsBySlot } from './slots.ts';
import type { Stages } from './stages.ts';
import type { MatchStatus } from './status.ts';

interface Props {
  readonly match: ArcadeMirror;
  readonly seat: number;
  readonly stages: Stages;
  readonly status: MatchStatus;
  /** Their live place, in words. */
  readonly place?: string;
  readonly wins: number;
  readonly input: GameInput;
  /** Where the touch layout goes. */
  readonly touchArea: HTMLElement | null;
  /** What is shown over it. */
  readonly children: ReactNode;
}

/** The player's own board, which takes their input for as long as they are in play. */
export function OwnBoard({
  match,
  seat,
  stages,
  status,
  place,
  wins,
  input,
  touchArea,
  children,
}: Props): ReactNode {
  const t = useText('match');
  const surface = useRef<HTMLSpanElement>(null);
  const { Game } = match;
  const { seats } = match.setup;
  const playing = !status.boards[seat].ending;
  const targeting = Game.controls?.targets === true && status.boards.length > 1;
  const selected = targeting && playing && status.target === seat;

  const onTarget = useEffectEvent((slot: number | 'next') => {
    match.pick(slot === 'next' ? slot : seatsBySlot(status.boards.length, seat)[slot - 1]);
  });
  const onAim = useEffectEvent(() => match.chooseAim());

  useEffect(() => {
    const stage = stages.get(seat);
    if (!playing || !stage || !surface.current) return undefined;
    return input.listen({
      surface: surface.current,
      touchArea,
      toGame: (x, y) => stage.toGame(x, y),
      onPan: (dx, dy) => stage.pan(dx, dy),
      onZoom: (factor, x, y) => stage.zoom(factor, x, y),
      onTarget,
      onAim,
    });
  }, [input, stages, seat, touchArea, playing]);

  // Where a tap on the board plays the game, only the tag over it selects the player.
  const tapSelects = targeting && !Game.controls?.press && Game.controls?.axes !== 'pointer';
  const tag = <Tag slot={1} name={t('you')} selected={selected} wins={wins} team={seats[seat].team} />;
  return (
    <div className={styles.own}>
      <div className={styles.fitted} onPointerUp={tapSelects ? () => match.select(seat) : undefined}>
        {targeting ? (
          <button
            type="button"
            className={styles.self}
            aria-pressed={selected}
            onClick={() => match.select(seat)}
            onMouseDown={(event) => event.preventDefault()}
          >
            {tag}
          </button>
        ) : (
          tag
        )}
        {place && <span className={styles.standing}>{place}</span>}
        {Game.controls?.aims && playing && <AimBar {...{ match, status, input }} />}
        <Board
          ref={surface}
          {...{ Game, stages, seat, selected }}
          status={status.boards[seat]}
          by={seats[status.boards[seat].by ?? -1]?.name}
        />
        {children}
      </div>
    </div>
  );
}
