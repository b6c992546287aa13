import { type RefObject, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { Stage } from '../../../../client/draw/stage.ts';
import { everyFrame } from '../../../../client/frames.ts';
import { Subscriptions } from '../../../../client/input/page.ts';
import { TickClock } from '../../../../client/tick-clock.ts';
import { type ArcadeGameClass, sizeOf, tickRateOf } from '../../../../kinds/arcade/contract.ts';
import { useGameInput } from '../../../controls/use-game-input.ts';
import type { MoveHistory } from '../../../dev/move-history.ts';
import type { SeatController } from '../../../dev/SeatHead.tsx';
import { useSound } from '../../../sound/context.tsx';
import { useLanguage } from '../../../text/language.tsx';
import { seatsBySlot } from '../../arcade/match/slots.ts';
import { type Screens, screenKey } from './Screen.tsx';
import type { BenchSimulation, Tick } from './simulation.ts';

/** While a game runs, the figures around it are drawn this often. */
const REDRAW_MS = 100;
/** How long a paused picture goes on being drawn after a change, which lets the last effects finish. */
const SETTLE_MS = 1200;

interface Parts {
  readonly Game: ArcadeGameClass;
  readonly history: MoveHistory<Tick, BenchSimulation>;
  readonly screens: Screens;
  readonly drivers: readonly SeatController[];
  /** Where the touch layout goes. */
  readonly touchArea: RefObject<HTMLElement | null>;
  /** 1 is real time. */
  readonly speed: number;
  readonly running: boolean;
  readonly setRunning: (running: boolean) => void;
  readonly redraw: () => void;
}

/** Plays, draws and sounds the simulation on every frame. Gives a function that plays one tick. */
export function useBenchLoop(parts: Parts): () => void {
  const { Game, history, screens, drivers, touchArea, speed, running, setRunning, redraw } = parts;
  const language = useLanguage();
  const sound = useSound();
  const input = useGameInput(Game);
  const clock = useMemo(() => new TickClock(tickRateOf(Game) * speed), [Game, speed]);
  /** A target that the maker has chosen since the last tick. */
  const aim = useRef<number>(undefined);
  const redrawnAt = useRef(0);
  /** When the first frame since the last change was drawn. */
  const stillSince = useRef<number>(undefined);
  useEffect(() => {
    stillSince.current = undefined;
  });
  const own = Math.max(0, drivers.indexOf('you'));

  function present(simulation: BenchSimulation): void {
    const [width, height] = sizeOf(Game);
    for (const page of drivers.keys()) {
      const { events, effects, flashes } = simulation.page(page).happenings;
      const stageOf = (seat: number): Stage | undefined => screens.get(screenKey(page, seat))?.stage;
      if (page === own) for (const event of events) sound.play(event, Game);
      for (const { seat, effect } of effects) stageOf(seat)?.addEffects([effect]);
      for (const { seat, flash } of flashes) {
        stageOf(seat)?.addEffects([{ type: 'text', x: width / 2, y: height / 2, ...flash }]);
      }
    }
  }

  /** What was recorded plays on until the maker presses something, which takes over from there. */
  function step(until: number = performance.now()): void {
    if (history.ended) return;
    const sampled = input.sample(until);
    const pressed = { ...(typeof sampled === 'number' ? { mask: sampled } : sampled), target: aim.current };
    const takesOver = drivers.includes('you') && (pressed.mask !== 0 || pressed.target !== undefined);
    aim.current = undefined;
    if (history.position < history.length && !takesOver) history.seek(history.position + 1);
    else history.record(drivers.map((driver) => (driver === 'you' ? pressed : driver === 'bot' ? 'bot' : 0)));
    if (history.simulation && !history.failure) present(history.simulation);
  }

  function draw(simulation: BenchSimulation, now: number): void {
    const keyName = (bit: number): string => input.keyName(bit, language);
    for (const page of drivers.keys()) {
      const { pictures, target } = simulation.page(page);
      const targetName = target === undefined ? '' : `P${target + 1}`;
      for (const [seat, { picture, blend }] of pictures) {
        const view = {
          language,
          keyName,
          targetName,
          blend: seat !== page ? blend : running ? clock.blend : 1,
        };
        screens.get(screenKey(page, seat))?.stage.draw(picture, now, view);
      }
    }
  }

  const frame = useEffectEvent((now: number) => {
    if (running) {
      for (const time of clock.due(now)) {
        step(time);
        if (history.failure) break;
      }
      if (history.ended || history.failure) setRunning(false);
      else if (now - redrawnAt.current > REDRAW_MS) {
        redrawnAt.current = now;
        redraw();
      }
    }
    stillSince.current ??= now;
    if (history.simulation && (running || now - stillSince.current < SETTLE_MS))
      draw(history.simulation, now);
  });
  useEffect(() => everyFrame(frame), []);

  useEffect(() => {
    if (!running) return undefined;
    clock.stop();
    input.begin();
    return () => clock.stop();
  }, [running, clock, input]);

  const onTarget = useEffectEvent((slot: number | 'next') => {
    const order = seatsBySlot(drivers.length, own);
    const target = history.simulation?.page(own).target ?? own;
    aim.current = order[slot === 'next' ? (order.indexOf(target) + 1) % order.length : slot - 1];
  });
  // Going to the editor must not cost the run.
  const onAway = useEffectEvent(() => drivers.includes('you') && setRunning(false));
  useEffect(() => {
    const shown = screens.get(screenKey(own, own));
    if (!shown) return undefined;
    const subscriptions = new Subscriptions();
    const toGame = (x: number, y: number): number[] => shown.stage.toGame(x, y);
    subscriptions.add(
      input.listen({ surface: shown.surface, touchArea: touchArea.current, toGame, onTarget }),
    );
    subscriptions.onAway(onAway);
    return subscriptions.stop;
  }, [input, screens, own, touchArea]);

  return step;
}
