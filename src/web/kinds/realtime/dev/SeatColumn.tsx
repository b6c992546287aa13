import type { ReactNode } from 'react';
import type { ArcadeGameClass } from '../../../../kinds/arcade/contract.ts';
import { type SeatController, SeatHead } from '../../../dev/SeatHead.tsx';
import styles from '../../../dev/Workbench.module.css';
import { OptionField } from '../../../game/OptionField.tsx';
import { useText } from '../../../text/language.tsx';
import { seatsBySlot } from '../../arcade/match/slots.ts';
import { Screen, type Screens } from './Screen.tsx';
import type { SeatPage } from './simulation.ts';

const LAG = {
  type: 'number',
  min: 0,
  max: 2000,
  step: 50,
  default: 0,
  unit: 'ms',
} as const;

export interface BenchSeat {
  readonly driver: SeatController;
  /** Its round trip to the server, in milliseconds. */
  readonly lag: number;
}

interface Props {
  readonly Game: ArcadeGameClass;
  readonly screens: Screens;
  readonly seat: number;
  readonly seats: number;
  readonly seating: BenchSeat;
  readonly showsRivals?: boolean;
  readonly page: SeatPage | undefined;
  readonly onChange: (seating: BenchSeat) => void;
  readonly onDrawError: (error: unknown) => void;
}

/** One player's page: their own picture, and any rivals' boards as updates of those reach them. */
export function SeatColumn({
  Game,
  screens,
  seat,
  seats,
  seating,
  showsRivals,
  page,
  onChange,
  onDrawError,
}: Props): ReactNode {
  const t = useText('dev');
  const name = `P${seat + 1}`;
  const drivers: SeatController[] = Game.bot ? ['you', 'bot', 'idle'] : ['you', 'idle'];
  const [, ...rivals] = seatsBySlot(seats, seat);
  const screen = { Game, screens, page: seat, onError: onDrawError };
  return (
    <section className={styles.seat} aria-label={name}>
      <SeatHead
        name={name}
        drivers={drivers}
        driver={seating.driver}
        onDriver={(driver) => onChange({ ...seating, driver })}
      >
        {t('score', { score: String(page?.score ?? 0) })}
        {page?.place ? ` · ${t('place', { place: page.place })}` : page?.over && ` · ${t('over')}`}
      </SeatHead>
      <Screen {...screen} board={seat} className={styles.screen} />
      {page?.divergedAt !== undefined && (
        <p role="alert" className={styles.warning}>
          {t('diverged', { tick: page.divergedAt })}
        </p>
      )}
      {showsRivals && rivals.length > 0 && (
        <div className={styles.rivals}>
          {rivals.map((rival) => (
            <figure key={rival} aria-current={page?.target === rival}>
              <Screen {...screen} board={rival} className={styles.screen} />
              <figcaption>P{rival + 1}</figcaption>
            </figure>
          ))}
        </div>
      )}
      {rivals.length > 0 && (
        <OptionField
          option={{ ...LAG, label: t('lag') }}
          value={seating.lag}
          onChange={(lag) => onChange({ ...seating, lag: Number(lag) })}
        />
      )}
    </section>
  );
}
