import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { screenSize } from '../../../../client/draw/painter.ts';
import { Stage } from '../../../../client/draw/stage.ts';
import { everyFrame } from '../../../../client/frames.ts';
import type { GamePlace } from '../../../../client/input/game-input.ts';
import { Subscriptions } from '../../../../client/input/page.ts';
import type { ScreenInput } from '../../../../client/input/screen-input.ts';
import { COUNTDOWN_MS } from '../../../../kinds/realtime/match-clock.ts';
import type { WorldGameClass } from '../../../../kinds/world/contract.ts';
import type { WorldMirror } from '../../../../kinds/world/match/mirror.ts';
import { gameImageUrl } from '../../../config.ts';
import { useSound } from '../../../sound/context.tsx';
import { useLanguage } from '../../../text/language.tsx';

/** How long "GO!" stays up. */
const GO_MS = 600;

/** What the page around a world shows of its time. */
interface Timing {
  /** Whole seconds of the countdown; 0 once play is on. */
  readonly count: number;
  readonly go: boolean;
  readonly secondsLeft: number;
}

interface WorldLoop extends Timing {
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  /** Stands for the field while there is no picture. */
  readonly pad: RefObject<HTMLDivElement | null>;
  readonly touchArea: RefObject<HTMLDivElement | null>;
}

function placeOnStage(canvas: HTMLElement | null, stage: Stage | undefined): GamePlace | undefined {
  if (!stage || !canvas?.parentElement) return undefined;
  return {
    surface: canvas.parentElement,
    toGame: (x, y) => stage.toGame(x, y),
    onPan: (dx, dy) => stage.pan(dx, dy),
    onZoom: (factor, x, y) => stage.zoom(factor, x, y),
  };
}

/** The pad's surface is the whole field, as a big screen shows it. */
function placeOnPad(surface: HTMLElement | null, Game: WorldGameClass): GamePlace | undefined {
  if (!surface) return undefined;
  const [width, height] = screenSize(Game, {});
  const toGame = (x: number, y: number): number[] => {
    const box = surface.getBoundingClientRect();
    return [((x - box.left) / box.width) * width, ((y - box.top) / box.height) * height];
  };
  return { surface, toGame };
}

/** Plays, sounds and, unless the page is only a pad, draws a world on every frame. The component is drawn again only when its timing changes. */
export function useWorldLoop(match: WorldMirror, input: ScreenInput, isPad: boolean): WorldLoop {
  const language = useLanguage();
  const sound = useSound();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pad = useRef<HTMLDivElement>(null);
  const touchArea = useRef<HTMLDivElement>(null);
  const goUntil = useRef(0);
  const [stage, setStage] = useState<Stage>();
  const [timing, setTiming] = useState<Timing>();
  const { Game, setup, inPlay } = match;

  const frame = useEffectEvent((shown?: Stage) => {
    // Later than the frame's own time, so that a key pressed since then is not left for the next one.
    const now = performance.now();
    const { events, effects } = match.advance(now, (seat, until) =>
      input.sample(until, match.cast.seats.indexOf(seat)),
    );
    shown?.addEffects(effects);
    shown?.draw(match, now, { language, blend: match.blend, keyName: (bit) => input.keyName(bit, language) });
    for (const event of events) sound.play(event, Game);
    sound.setLevel(match.game.level);

    const count = Math.min(COUNTDOWN_MS / 1000, Math.ceil(match.startsIn / 1000));
    if (count > 0) goUntil.current = now + GO_MS;
    const next = {
      count,
      go: count === 0 && now < goUntil.current,
      secondsLeft: Math.ceil(match.timeLeft / 1000),
    };
    if (count === timing?.count && next.go === timing.go && next.secondsLeft === timing.secondsLeft) return;
    if (count !== (timing?.count ?? 0)) sound.play(count > 0 ? 'countdown' : 'go', Game);
    setTiming(next);
  });
  const release = useEffectEvent(() => match.release(performance.now()));

  useEffect(() => {
    const options = { imageUrl: (name: string): string => gameImageUrl(Game, name), mayCoarsen: true };
    const made = canvas.current && !isPad ? new Stage(canvas.current, Game, options) : undefined;
    const subscriptions = new Subscriptions();
    subscriptions.add(everyFrame(() => frame(made)));
    // A hidden page has no more frames in which to say that its keys are up.
    subscriptions.onAway(release);
    subscriptions.add(() => made?.destroy());
    setStage(made);
    return subscriptions.stop;
  }, [Game, isPad]);

  useEffect(() => {
    const place = isPad ? placeOnPad(pad.current, Game) : placeOnStage(canvas.current, stage);
    return inPlay && place ? input.listen({ ...place, touchArea: touchArea.current }) : undefined;
  }, [input, stage, inPlay, isPad, Game]);

  // The big screen has the music, and several phones would not keep time with it.
  const running = timing?.count === 0 && !match.status.ended && !isPad;
  useEffect(() => {
    if (!running) return undefined;
    sound.startMusic({ Game, seed: setup.seed });
    return () => sound.stopMusic();
  }, [running, sound, Game, setup.seed]);

  return {
    canvas,
    pad,
    touchArea,
    count: 0,
    go: false,
    secondsLeft: Math.ceil(match.timeLeft / 1000),
    ...timing,
  };
}
