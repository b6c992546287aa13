import type { ReactNode } from 'react';
import { useText } from '../text/language.tsx';
import { Chips } from '../ui/Chips.tsx';
import styles from './Workbench.module.css';

/** Who plays a seat. */
export type SeatController = 'you' | 'bot' | 'idle';

interface Props {
  readonly name: string;
  readonly drivers: readonly SeatController[];
  readonly driver: SeatController;
  readonly onDriver: (driver: SeatController) => void;
  /** How the seat stands. */
  readonly children?: ReactNode;
}

export function SeatHead({ name, drivers, driver, onDriver, children }: Props): ReactNode {
  const t = useText('dev');
  return (
    <div className={styles.seatHead}>
      <h2>{name}</h2>
      <p>{children}</p>
      <Chips
        className={styles.drivers}
        label={t('driver')}
        choices={drivers.map((id) => ({ id, title: t(id) }))}
        chosen={driver}
        onChoose={(id) => onDriver(id as SeatController)}
      />
    </div>
  );
}
