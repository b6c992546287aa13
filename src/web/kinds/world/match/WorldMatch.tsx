import { type CSSProperties, type ReactNode, useEffect } from 'react';
import type { WorldMirror } from '../../../../kinds/world/match/mirror.ts';
import { worldStanding } from '../../../../kinds/world/results.ts';
import { PlayArea } from '../../../controls/PlayArea.tsx';
import { Chat } from '../../../room/Chat.tsx';
import { Leave } from '../../../room/Leave.tsx';
import { MatchEnd } from '../../../room/MatchEnd.tsx';
import { useSound } from '../../../sound/context.tsx';
import { useText, useTranslate } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import type { MatchProps } from '../../kind-ui.ts';
import { Bar } from '../../realtime/Bar.tsx';
import { Countdown, Skip, useChatDrawer } from '../../realtime/Overlays.tsx';
import { useStandingText } from '../../realtime/standing-text.ts';
import { useScreenInput } from '../one-screen/use-screen-input.ts';
import padStyles from './Pad.module.css';
import { Pad } from './Pad.tsx';
import { Roster } from './Roster.tsx';
import { usePad } from './use-pad.ts';
import { useWorldLoop } from './use-world-loop.ts';
import styles from './WorldMatch.module.css';

/** A room's match of any world game, for a player or a spectator. */
export function WorldMatch({ membership, match: mirror, onDone }: MatchProps): ReactNode {
  const match = mirror as WorldMirror;
  const { Game, setup, status, cast } = match;
  const { room } = membership;
  const t = useText('screen');
  const say = useTranslate();
  const sound = useSound();
  const stations = cast.seats.map(
    (seat) => room.members.find(({ id }) => id === setup.seats[seat].member)?.station,
  );
  const input = useScreenInput(Game, stations);
  const [isPad, togglePad] = usePad(cast.seats.length > 0);
  const touchSeat = cast.seats[Math.max(0, stations.indexOf('pointer'))];
  const { canvas, pad, touchArea, count, go, secondsLeft } = useWorldLoop(match, input, isPad);
  const [chatOpen, chatButton] = useChatDrawer(membership);
  const results = room.phase === 'results' ? room.results : undefined;
  const onlyBots = !status.ended && setup.seats.every(({ bot }, seat) => bot || status.out.includes(seat));

  // The clock draws this again each second. People who share a screen have no one place.
  const isRacing = cast.seats.length === 1 && !status.ended && count === 0;
  const standing = useStandingText(
    isRacing ? worldStanding(match, setup, status.out, cast.seats[0]) : undefined,
  );

  const own = results?.standings.filter(({ seat }) => cast.seats.includes(seat)) ?? [];
  const verdict =
    own.length === 0 ? undefined : own.some(({ place, won }) => won ?? place === 1) ? 'win' : 'lose';
  useEffect(() => {
    if (verdict) sound.play(verdict, Game);
  }, [verdict, sound, Game]);

  return (
    <>
      <div className={styles.screen} style={{ '--seat-color': cast.colors[touchSeat] } as CSSProperties}>
        <Bar
          membership={membership}
          title={Game.title}
          spectating={cast.seats.length === 0}
          isClockQuiet
          secondsLeft={status.ended ? undefined : secondsLeft}
        >
          <strong className={classes(styles.place, styles.inBar)} aria-hidden>
            {standing}
          </strong>
          {togglePad && (
            // With the focus, the game's next Space would press it again.
            <Button
              small
              className={styles.switch}
              onClick={togglePad}
              onMouseDown={(event) => event.preventDefault()}
            >
              {t(isPad ? 'picture' : 'pad')}
            </Button>
          )}
          {chatButton}
        </Bar>
        <main className={styles.main}>
          <PlayArea touchRef={touchArea} className={classes(isPad && padStyles.large)}>
            <div className={classes(styles.layout, membership.bare && styles.bare)}>
              <Roster match={match} members={room.members} place={standing} />
              <div className={styles.world}>
                {isPad ? (
                  <Pad ref={pad} match={match} seat={touchSeat} />
                ) : (
                  <canvas ref={canvas} role="img" aria-label={say(Game.hint ?? Game.title)} />
                )}
              </div>
              <div className={styles.over}>
                <Countdown count={count} go={go} hint={Game.hint} />
                {onlyBots && <Skip membership={membership} />}
              </div>
              <div className={classes(styles.chat, chatOpen && styles.open)}>
                <Chat membership={membership} inPlay />
              </div>
            </div>
          </PlayArea>
          {results && <MatchEnd membership={membership} results={results} onDone={onDone} />}
        </main>
      </div>
      <Leave membership={membership} />
    </>
  );
}
