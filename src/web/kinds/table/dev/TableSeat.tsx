import type { ReactNode } from 'react';
import type { TableCommand } from '../../../../kinds/table/commands.ts';
import type { TableGame } from '../../../../kinds/table/contract.ts';
import type { TableView } from '../../../../kinds/table/view.ts';
import { type SeatController, SeatHead } from '../../../dev/SeatHead.tsx';
import styles from '../../../dev/Workbench.module.css';
import { useText } from '../../../text/language.tsx';
import { Table } from '../match/Table.tsx';

interface Props {
  readonly rules: TableGame;
  readonly view: TableView;
  /** These three are for a seat: a spectator has none. */
  readonly driver?: SeatController;
  readonly onDriver?: (driver: SeatController) => void;
  readonly onCommand?: (command: TableCommand) => void;
}

/** What one viewer is sent. */
export function TableSeat({
  rules,
  view,
  driver = 'idle',
  onDriver = () => {},
  onCommand,
}: Props): ReactNode {
  const t = useText('dev');
  const player = view.players[view.seat ?? -1];
  const name = player?.name ?? t('spectator');
  return (
    <section className={styles.seat} aria-label={name}>
      <SeatHead {...{ name, driver, onDriver }} drivers={player ? ['you', 'bot'] : []}>
        {player?.place && t('place', { place: player.place })}
      </SeatHead>
      <div className={styles.table}>
        <Table rules={rules} view={view} send={onCommand} silent={view.seat !== 0} />
      </div>
    </section>
  );
}
