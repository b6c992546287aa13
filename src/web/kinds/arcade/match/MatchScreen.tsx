import { type CSSProperties, type ReactNode, useState } from 'react';
import { screenSize } from '../../../../client/draw/painter.ts';
import type { ArcadeGameClass } from '../../../../kinds/arcade/contract.ts';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { PlayArea } from '../../../controls/PlayArea.tsx';
import { useGameInput } from '../../../controls/use-game-input.ts';
import { Chat } from '../../../room/Chat.tsx';
import { MatchEnd } from '../../../room/MatchEnd.tsx';
import type { Membership } from '../../../room/membership.ts';
import { useText } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Bar } from '../../realtime/Bar.tsx';
import { Countdown, Skip, useChatDrawer } from '../../realtime/Overlays.tsx';
import { useStandingText } from '../../realtime/standing-text.ts';
import { usePreferences } from '../../realtime/use-preferences.ts';
import { isCrowded } from './crowd.ts';
import { MatchChart } from './MatchChart.tsx';
import styles from './MatchScreen.module.css';
import { OwnBoard } from './OwnBoard.tsx';
import { Rivals } from './Rivals.tsx';
import { Stages } from './stages.ts';
import { useMatchLoop } from './use-match-loop.ts';
import { useScores } from './use-scores.ts';

/** On an upright phone, a board of this shape or narrower has its rivals beside it rather than above. */
const TALL = 0.7;
/** So many fit in one column there. */
const FEW_RIVALS = 4;

/** The own board's width over its height. */
function shapeOf(Game: ArcadeGameClass, portrait: boolean): number {
  const [width, height] = screenSize(Game, { portrait });
  return width / height;
}

/** What the stylesheet lays the screen out by. */
function measuresOf({ Game, boards }: ArcadeMirror): CSSProperties {
  return {
    '--wide-shape': shapeOf(Game, false),
    '--upright-shape': shapeOf(Game, true),
    '--rivals-width': boards.length - 1 > FEW_RIVALS ? '120px' : '76px',
  } as CSSProperties;
}

interface Props {
  readonly membership: Membership;
  readonly match: ArcadeMirror;
  /** The player has seen enough of the results. */
  readonly onDone: () => void;
}

/** A match of any arcade game, for a player or a spectator. */
export function MatchScreen({ membership, match, onDone }: Props): ReactNode {
  const t = useText('match');
  const { room } = membership;
  const { Game, seat, setup } = match;
  const [stages] = useState(() => new Stages());
  const [touchArea, setTouchArea] = useState<HTMLElement | null>(null);
  const input = useGameInput(Game);
  const status = useMatchLoop(match, stages, input);
  const { scores, standing } = useScores(match);
  const place = useStandingText(standing);
  // The choice of aims takes the line over the player's board.
  const hasAims = Game.controls?.aims === true;
  // Someone who came in the middle of a series plays its next match without seeing the lobby.
  usePreferences(Game, membership);

  const [chatOpen, chatButton] = useChatDrawer(membership);
  const playing = status.boards.flatMap(({ ending }, number) => (ending ? [] : setup.seats[number]));
  const seats = setup.seats.length;

  const seriesWins = new Map(room.members.map((member) => [member.id, member.seriesWins]));
  const wins = setup.seats.map(({ member }) => (room.settings.wins > 1 && seriesWins.get(member)) || 0);
  const alone = seat !== null && setup.seats.length === 1;
  const overlays = (
    <>
      <Countdown count={status.countdown} go={status.goUntil !== undefined} hint={Game.hint} />
      {playing.length > 0 && playing.every(({ bot }) => bot) && <Skip membership={membership} />}
    </>
  );
  const layout = classes(
    styles.arena,
    seat === null && styles.spectating,
    alone && styles.alone,
    seat !== null && isCrowded(match) && styles.crowded,
    shapeOf(Game, true) <= TALL && styles.tall,
    seat !== null && !alone && status.boards[seat].ending && !match.finished && styles.out,
  );

  return (
    <div className={classes(styles.screen, isCrowded(match) && styles.plain)} style={measuresOf(match)}>
      <Bar
        membership={membership}
        title={Game.title}
        spectating={seat === null}
        place={hasAims ? place : undefined}
        secondsLeft={match.finished ? undefined : status.secondsLeft}
        standing={seats > 2 && !match.finished ? t('left', { playing: playing.length, seats }) : undefined}
      >
        {chatButton}
      </Bar>
      <main className={styles.main}>
        <PlayArea touchRef={setTouchArea}>
          <div className={styles.floor}>
            <div className={layout}>
              {seat !== null && (
                <OwnBoard
                  {...{ match, seat, stages, status, input, touchArea }}
                  place={hasAims ? undefined : place}
                  wins={wins[seat]}
                >
                  {overlays}
                </OwnBoard>
              )}
              {!alone && <Rivals {...{ match, stages, status, wins, scores }} />}
              {seat === null && overlays}
              <div className={classes(styles.chat, chatOpen && styles.open)}>
                <Chat membership={membership} inPlay />
              </div>
            </div>
          </div>
        </PlayArea>
        {room.phase === 'results' && room.results && (
          <MatchEnd
            membership={membership}
            results={room.results}
            onDone={onDone}
            figures={<MatchChart match={match} results={room.results} />}
          />
        )}
      </main>
    </div>
  );
}
