import { memo, type ReactNode, useEffect, useRef } from 'react';
import { TEAMS } from '../../../../engine/teams.ts';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { colorOf } from '../../../room/colors.ts';
import { useLanguage, useText } from '../../../text/language.tsx';
import { Board, type BoardProps, Tag } from './Board.tsx';
import { CrowdWalls } from './CrowdWalls.tsx';
import { isCrowded } from './crowd.ts';
import styles from './Rivals.module.css';
import { seatsBySlot } from './slots.ts';
import type { Stages } from './stages.ts';
import type { MatchStatus } from './status.ts';
import { useTiles } from './use-tiles.ts';

interface RivalProps extends BoardProps {
  readonly match: ArcadeMirror;
  readonly slot: number;
  readonly wins: number;
  readonly score: number;
}

const Rival = memo(function Rival({ match, slot, wins, score, ...board }: RivalProps): ReactNode {
  const { seat, selected, status } = board;
  const { seats } = match.setup;
  const { name, member, team } = seats[seat];
  const language = useLanguage();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (selected) button.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selected]);

  const look = {
    className: styles.rival,
    title: name,
    style: { color: team === undefined ? colorOf(member) : TEAMS[team].color },
  };
  // In a crowded battle, the bottom of a tiny board says more than its score.
  const showsScore = !isCrowded(match) || match.Game.goal !== 'survive';
  const notation = isCrowded(match) || score >= 1e6 ? 'compact' : 'standard';
  const content = (
    <>
      <Tag slot={slot} name={name} selected={selected} wins={wins} team={team} />
      <Board {...board} by={seats[status.by ?? -1]?.name} mini onWall={isCrowded(match)} />
      {showsScore && (
        <span className={styles.score} aria-hidden>{` ${score.toLocaleString(language, { notation })}`}</span>
      )}
    </>
  );
  if (match.seat === null || !match.Game.controls?.targets) return <div {...look}>{content}</div>;
  return (
    <button
      ref={button}
      type="button"
      {...look}
      aria-pressed={selected}
      aria-disabled={status.ending !== undefined}
      onClick={() => match.pick(seat)}
      // No click comes while the other thumb is holding a button.
      onPointerUp={() => match.pick(seat)}
      onMouseDown={(event) => event.preventDefault()}
    >
      {content}
    </button>
  );
});

interface Props {
  readonly match: ArcadeMirror;
  readonly stages: Stages;
  readonly status: MatchStatus;
  /** Each seat's wins in this series. */
  readonly wins: readonly number[];
  readonly scores: readonly number[];
}

/** Everyone else's board, as large as they all fit. */
export function Rivals({ match, stages, status, wins, scores }: Props): ReactNode {
  const t = useText('match');
  const { Game } = match;
  const rivals = seatsBySlot(status.boards.length, match.seat)
    .map((seat, index) => ({ seat, slot: index + 1, out: status.boards[seat].ending ? 1 : 0 }))
    .filter(({ seat }) => seat !== match.seat);
  const { area, sizes, tiling } = useTiles(Game, rivals.length);
  const { scrolls } = tiling;
  // Where not all can be seen, those still playing come first.
  if (scrolls) rivals.sort((a, b) => a.out - b.out);

  return (
    <section
      ref={area}
      className={styles.rivals}
      style={sizes}
      aria-label={t('rivals')}
      tabIndex={scrolls ? 0 : undefined}
    >
      {isCrowded(match) && (
        <CrowdWalls {...{ Game, tiling }} crowd={stages.crowd} seats={rivals.map(({ seat }) => seat)} />
      )}
      {rivals.map(({ seat, slot }) => (
        <Rival
          key={seat}
          {...{ match, Game, stages, seat, slot }}
          status={status.boards[seat]}
          selected={seat === status.target}
          aimedAt={seat === status.aimsAt}
          wins={wins[seat]}
          score={scores[seat]}
        />
      ))}
    </section>
  );
}
