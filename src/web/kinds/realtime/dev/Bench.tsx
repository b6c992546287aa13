import { type ReactNode, useCallback, useMemo, useRef, useState } from 'react';
import type { OptionsSpec } from '../../../../engine/options.ts';
import type { Text } from '../../../../engine/text.ts';
import type { ArcadeGameClass } from '../../../../kinds/arcade/contract.ts';
import { ControlsHelp } from '../../../controls/ControlsHelp.tsx';
import { BOT_LEVEL, Setup, useForm } from '../../../dev/Setup.tsx';
import { StateTree } from '../../../dev/StateTree.tsx';
import { Transport } from '../../../dev/Transport.tsx';
import { ThrownCard } from '../../../dev/TroubleCard.tsx';
import { useMoveHistory } from '../../../dev/use-move-history.ts';
import styles from '../../../dev/Workbench.module.css';
import { mapTextOf, modeOf } from '../../../play/choice.ts';
import { type TextOf, useText } from '../../../text/language.tsx';
import { Chips } from '../../../ui/Chips.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import type { WorkbenchProps } from '../../kind-ui.ts';
import type { Screens } from './Screen.tsx';
import { type BenchSeat, SeatColumn } from './SeatColumn.tsx';
import type { BenchGame, BenchSimulation, Tick } from './simulation.ts';
import { useBenchLoop } from './use-bench-loop.ts';

const USUAL_LAG_MS = 100;

function choice(label: Text, choices: [string, Text][]): OptionsSpec[string] {
  return { type: 'choice', label, default: choices[0][0], choices: Object.fromEntries(choices) };
}

function benchSpec({ Game, seats, hasTeams }: BenchGame, t: TextOf<'dev'>): OptionsSpec {
  const { modes = [], assets, bot } = Game;
  const [min, max] = seats;
  const maps = Object.keys(assets?.maps ?? {}).map((name): [string, Text] => [name, name]);
  return {
    ...(min < max && { seats: { type: 'number', label: t('seats'), min, max, default: min } }),
    ...(hasTeams && { teams: { type: 'toggle', label: t('twoTeams'), default: false } }),
    speed: { type: 'number', label: t('speed'), min: 25, max: 200, step: 25, default: 100, unit: '%' },
    ...(bot && { botLevel: { ...BOT_LEVEL, label: t('botLevel') } }),
    ...(modes.length > 0 && {
      mode: choice(
        t('mode'),
        modes.map(({ id, title }) => [id, title]),
      ),
    }),
    ...(maps.length > 0 && { map: choice(t('map'), [['', t('ownMap')], ...maps]) }),
  };
}

/** A real-time game on the workbench. `broken` says why newer code than the game's does not load. */
export function Bench({ game, broken }: { game: BenchGame } & Pick<WorkbenchProps, 'broken'>): ReactNode {
  const { Game, showsRivals } = game;
  const t = useText('dev');
  const [seed, setSeed] = useState(1);
  const [running, setRunning] = useState(false);
  const [inspected, setInspected] = useState(0);
  const [changes, setChanges] = useState<Record<number, BenchSeat>>({});
  const [undrawn, setUndrawn] = useState<{ Game: ArcadeGameClass; error: unknown }>();
  const [screens] = useState<Screens>(() => new Map());
  const touchArea = useRef<HTMLDivElement>(null);
  const bench = useForm(useMemo(() => benchSpec(game, t), [game, t]));
  const options = useForm(Game.options);
  const {
    seats = game.seats[0],
    teams,
    speed,
    botLevel = 0,
    mode,
    map,
  } = bench.values as Record<'seats' | 'speed' | 'botLevel', number> & {
    teams?: boolean;
    mode?: string;
    map?: string;
  };

  const seatings = useMemo(() => {
    const rival = Game.bot ? 'bot' : 'idle';
    const usual = (seat: number): BenchSeat => ({ driver: seat === 0 ? 'you' : rival, lag: USUAL_LAG_MS });
    return Array.from({ length: seats }, (_, seat) => changes[seat] ?? usual(seat));
  }, [Game, seats, changes]);
  const begin = useCallback(() => {
    const opts = { ...modeOf(Game, { mode })?.opts, ...options.chosen };
    const lags = seatings.map(({ lag }) => lag);
    return game.begin({
      seed,
      mapText: mapTextOf(Game, { map }),
      opts,
      lags,
      botLevel,
      teams: teams ? 2 : 0,
    });
  }, [game, Game, teams, seed, mode, map, options.chosen, seatings, botLevel]);
  const [history, redraw] = useMoveHistory<Tick, BenchSimulation>(begin, `${seed} ${seats}`);
  const drivers = seatings.map(({ driver }) => driver);
  const playback = { history, running, setRunning, redraw };
  const step = useBenchLoop({ ...playback, Game, screens, drivers, touchArea, speed: speed / 100 });

  function onDrawError(error: unknown): void {
    setUndrawn({ Game, error });
    setRunning(false);
  }

  function trouble(): ReactNode {
    if (broken) return broken;
    if (history.failure) return <ThrownCard title={t('threw')} error={history.failure.error} />;
    return undrawn?.Game === Game && <ThrownCard title={t('undrawn')} error={undrawn.error} />;
  }

  const shownSeat = Math.min(inspected, seats - 1);
  const state = history.simulation?.page(shownSeat).state;
  return (
    <>
      <main className={styles.stage}>
        <div className={styles.seats}>
          {seatings.map((seating, seat) => (
            <SeatColumn
              key={seat}
              {...{ Game, screens, seat, seats, seating, showsRivals, onDrawError }}
              page={history.simulation?.page(seat)}
              onChange={(changed) => setChanges({ ...changes, [seat]: changed })}
            />
          ))}
        </div>
        <div ref={touchArea} />
        {trouble()}
      </main>
      <Transport {...playback} unit="tick" step={() => step()} />
      <aside className={styles.side}>
        <Setup {...{ seed, bench, options }} onSeed={setSeed}>
          <details>
            <summary>{t('controls')}</summary>
            <ControlsHelp Game={Game} solo={seats === 1} />
          </details>
        </Setup>
        <Panel title={t('state')}>
          {seats > 1 && (
            <Chips
              label={t('seats')}
              choices={drivers.map((_, seat) => ({ id: `${seat}`, title: `P${seat + 1}` }))}
              chosen={`${shownSeat}`}
              onChoose={(id) => setInspected(Number(id))}
            />
          )}
          {state && <StateTree value={state} />}
        </Panel>
      </aside>
    </>
  );
}
