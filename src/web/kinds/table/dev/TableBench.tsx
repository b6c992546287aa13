import { type ReactNode, useCallback, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { OptionsSpec } from '../../../../engine/options.ts';
import type { TableCommand } from '../../../../kinds/table/commands.ts';
import type { TableGame } from '../../../../kinds/table/contract.ts';
import type { SeatController } from '../../../dev/SeatHead.tsx';
import { BOT_LEVEL, Setup, useForm } from '../../../dev/Setup.tsx';
import { StateTree } from '../../../dev/StateTree.tsx';
import { Transport } from '../../../dev/Transport.tsx';
import { ThrownCard } from '../../../dev/TroubleCard.tsx';
import { useMoveHistory } from '../../../dev/use-move-history.ts';
import styles from '../../../dev/Workbench.module.css';
import { type TextOf, useText } from '../../../text/language.tsx';
import { Chips } from '../../../ui/Chips.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import type { WorkbenchProps } from '../../kind-ui.ts';
import { pictureFailure } from './picture-failure.ts';
import { TableSeat } from './TableSeat.tsx';
import { StaleMove, type TableMove, TableSimulation } from './table-simulation.ts';

/** Between two moves that play themselves. */
const PACE_MS = 700;
const SEED_DIGITS = 32;

function benchSpec({ seats: [min, max], tutorial }: TableGame, t: TextOf<'dev'>): OptionsSpec {
  return {
    ...(max > min && { seats: { type: 'number', label: t('seats'), min, max, default: min } }),
    botLevel: { ...BOT_LEVEL, label: t('botLevel') },
    spectator: { type: 'toggle', label: t('spectator'), default: false },
    ...(tutorial && { guided: { type: 'toggle', label: t('guided'), default: false } }),
  };
}

/** A table game on the workbench. `broken` says why newer code than `game` does not load. */
export default function TableBench({ rules, broken }: WorkbenchProps): ReactNode {
  const game = rules as TableGame;
  const t = useText('dev');
  const [seed, setSeed] = useState(1);
  const [running, setRunning] = useState(true);
  const [inspected, setInspected] = useState('all');
  const [drivers, setDrivers] = useState<Record<number, SeatController>>({ 0: 'you' });
  const bench = useForm(useMemo(() => benchSpec(game, t), [game, t]));
  const options = useForm(game.options);
  const count = Number(bench.values.seats ?? game.seats[0]);
  const guided = bench.values.guided === true;

  const begin = useCallback(() => {
    const seats = Array.from({ length: count }, (_, seat) => ({ name: `P${seat + 1}` }));
    // The same deal as `testTable` gives for this seed.
    const digits = seed.toString(16).padStart(SEED_DIGITS, '0');
    return new TableSimulation(game, { seed: digits, seats, options: options.chosen, guided });
  }, [game, seed, count, options.chosen, guided]);
  const [history, redraw] = useMoveHistory<TableMove, TableSimulation>(begin, `${seed} ${count} ${guided}`);
  const { simulation, failure } = history;
  const driverOf = (seat: number): SeatController => drivers[seat] ?? 'bot';

  /** The recorded move, or else a bot's for the first waiting seat that `isBots`. */
  function step(isBots: (seat: number) => boolean): void {
    const seat = history.simulation?.table.waiting().find((wait) => isBots(wait.seat))?.seat;
    if (history.failure?.error instanceof StaleMove) history.cut();
    if (history.position < history.length) history.seek(history.position + 1);
    else if (seat !== undefined) history.record({ type: 'bot', seat, level: Number(bench.values.botLevel) });
  }

  function send(seat: number, command: TableCommand): void {
    history.record({ ...command, seat });
    // A click that is refused, such as the second of a double click, is no move.
    if (history.failure?.error instanceof StaleMove) history.cut();
    redraw();
  }

  const tick = useEffectEvent(() => {
    if (history.failure) return;
    const { position } = history;
    step((seat) => driverOf(seat) === 'bot');
    if (history.position !== position || history.failure) redraw();
  });
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(tick, PACE_MS);
    return () => clearInterval(timer);
  }, [running]);

  const seats = [...(simulation?.table.model.players.keys() ?? [])];
  const shownSeat = seats.find((seat) => `${seat}` === inspected);
  const isMisfit = failure?.error instanceof StaleMove;

  function trouble(): ReactNode {
    if (broken) return broken;
    if (failure && !isMisfit) return <ThrownCard title={t('threw')} error={failure.error} />;
    const undrawn = simulation && pictureFailure(game, simulation.table);
    return undrawn && <ThrownCard title={t('undrawn')} error={undrawn.error} />;
  }

  return (
    <>
      <main className={styles.stage}>
        <div className={styles.tables}>
          {simulation &&
            seats.map((seat) => (
              <TableSeat
                key={seat}
                rules={game}
                view={simulation.table.view(seat)}
                driver={driverOf(seat)}
                onDriver={(driver) => setDrivers({ ...drivers, [seat]: driver })}
                onCommand={(command) => send(seat, command)}
              />
            ))}
          {simulation && bench.values.spectator && (
            <TableSeat rules={game} view={simulation.table.view('spectator')} />
          )}
        </div>
        {isMisfit && (
          <p role="alert" className={styles.warning}>
            {t('misfit', { move: history.position + 1 })}
          </p>
        )}
        {trouble()}
      </main>
      <Transport
        {...{ history, setRunning, redraw }}
        running={running && !history.ended}
        unit="move"
        step={() => step(() => true)}
      />
      <aside className={styles.side}>
        <Setup {...{ seed, bench, options }} onSeed={setSeed} />
        <Panel title={t('state')}>
          <Chips
            label={t('seats')}
            choices={[
              { id: 'all', title: t('faceUp') },
              ...seats.map((seat) => ({ id: `${seat}`, title: `P${seat + 1}` })),
            ]}
            chosen={`${shownSeat ?? 'all'}`}
            onChoose={setInspected}
          />
          {simulation && (
            <StateTree
              value={shownSeat === undefined ? simulation.state() : simulation.table.view(shownSeat)}
            />
          )}
        </Panel>
      </aside>
    </>
  );
}
