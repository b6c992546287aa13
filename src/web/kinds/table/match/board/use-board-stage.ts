import { type RefObject, useLayoutEffect, useRef } from 'react';
import { Stage } from '../../../../../client/draw/stage.ts';
import { everyFrame } from '../../../../../client/frames.ts';
import type { Renderer, View } from '../../../../../engine/drawing.ts';
import type { TableGame } from '../../../../../kinds/table/contract.ts';
import type { TableView } from '../../../../../kinds/table/view.ts';
import { gameImageUrl } from '../../../../config.ts';

const SLIDE_MS = 220;
/** A slide is short, so the board is kept at once. A few pieces are not: the next move would spoil the copy. */
const BACKDROP = { steadyFrames: 1, leastGain: 60 };

interface BoardStage {
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  readonly stage: RefObject<Stage | undefined>;
  /** Draws it again on the next frame. */
  redraw(): void;
}

/**
 * Draws a picture after each render, and on every frame while `scene` is new. `paint` is told how far that has gone.
 * A new `view` changes the rest of the table too, which is given a frame to itself first.
 */
export function useBoardStage(
  rules: TableGame,
  view: TableView,
  scene: unknown,
  language: string,
  paint: (r: Renderer, view: View, progress: number) => void,
): BoardStage {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Stage>(undefined);
  const latest = useRef({ paint, language, view, scene, changedAt: Number.NEGATIVE_INFINITY });
  const waits = useRef(false);
  const stopFrames = useRef<() => void>(undefined);

  function stop(): void {
    stopFrames.current?.();
    stopFrames.current = undefined;
  }

  function frame(now: number): void {
    const shown = latest.current;
    if (waits.current) {
      waits.current = false;
      return;
    }
    const progress = Math.max(0, Math.min(1, (now - shown.changedAt) / SLIDE_MS));
    const render = (r: Renderer, seen: View): void => shown.paint(r, seen, seen.reducedMotion ? 1 : progress);
    stage.current?.draw({ render }, now, { language: shown.language });
    if (progress === 1) stop();
  }

  function redraw(): void {
    stopFrames.current ??= everyFrame(frame);
  }

  // Before the first frame, which may be the only one.
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const imageUrl = (name: string): string => gameImageUrl(rules, name);
    const made = new Stage(canvas.current, rules, { backdrop: BACKDROP, imageUrl });
    stage.current = made;
    return () => made.destroy();
  }, [rules]);
  useLayoutEffect(() => {
    const [before, now] = [latest.current, performance.now()];
    // A piece that is sliding already would be seen to halt.
    waits.current ||= view !== before.view && now - before.changedAt > SLIDE_MS;
    latest.current = {
      paint,
      language,
      view,
      scene,
      changedAt: scene === before.scene ? before.changedAt : now,
    };
    redraw();
    return stop;
  });
  return { canvas, stage, redraw };
}
