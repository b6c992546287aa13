import type { CSSProperties, ReactNode, Ref } from 'react';
import { screenSize } from '../../../../client/draw/painter.ts';
import type { WorldMirror } from '../../../../kinds/world/match/mirror.ts';
import { TeamSign } from '../../../room/TeamSign.tsx';
import { useWakeLock } from '../../../screen/use-wake-lock.ts';
import { useText } from '../../../text/language.tsx';
import styles from './Pad.module.css';

interface Props {
  readonly match: WorldMirror;
  /** The seat that the touch screen plays. */
  readonly seat: number;
  /** Receives the surface that stands for the field. */
  readonly ref: Ref<HTMLDivElement>;
}

/** In place of the picture, for a player who watches a big screen: who they are, and the field as a surface to touch. */
export function Pad({ match: { Game, cast, setup }, seat, ref }: Props): ReactNode {
  const t = useText('screen');
  const [width, height] = screenSize(Game, {});
  const { axes, press, touch } = Game.controls ?? {};
  const isTouched = axes === 'pointer' || press !== undefined || touch === 'swipe';
  const { team } = setup.seats[seat];
  useWakeLock();
  return (
    <div className={styles.pad} style={{ '--shape': width / height } as CSSProperties}>
      <p className={styles.who}>
        {team === undefined ? <span>{seat + 1}</span> : <TeamSign team={team} />}
        <bdi>{cast.names[seat]}</bdi>
      </p>
      <div className={styles.room} hidden={!isTouched}>
        <div ref={ref} className={axes === 'pointer' ? styles.field : styles.surface}>
          {t(axes === 'pointer' ? 'touchField' : 'touchHere')}
        </div>
      </div>
    </div>
  );
}
