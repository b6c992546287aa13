import { type RefObject, useLayoutEffect, useRef } from 'react';
import { Stage } from '../../../../../client/draw/stage.ts';
import { everyFrame } from '../../../../../client/frames.ts';
import type { Renderer, View } from '../../../../../engine/drawing.ts';
import type { TableGame } from '../../../../../kinds/table/contract.ts';

const SLIDE_MS = 220;

interface BoardStage {
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  readonly stage: RefObject<Stage | undefined>;
  /** Draws it again on the next frame. */
  redraw(): void;
}

/** Draws a picture after each render, and on every frame while `scene` is new. `paint` is told how far that has gone. */
export function useBoardStage(
  rules: TableGame,
  scene: unknown,
  language: string,
  paint: (r: Renderer, view: View, progress: number) => void,
): BoardStage {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Stage>(undefined);
  const latest = useRef({ paint, language, scene, changedAt: Number.NEGATIVE_INFINITY });
  const stopFrames = useRef<() => void>(undefined);

  function stop(): void {
    stopFrames.current?.();
    stopFrames.current = undefined;
  }

  function frame(now: number): void {
    const shown = latest.current;
    const progress = Math.max(0, Math.min(1, (now - shown.changedAt) / SLIDE_MS));
    const render = (r: Renderer, view: View): void => shown.paint(r, view, view.reducedMotion ? 1 : progress);
    stage.current?.draw({ render }, now, { language: shown.language });
    if (progress === 1) stop();
  }

  function redraw(): void {
    stopFrames.current ??= everyFrame(frame);
  }

  // Before the first frame, which may be the only one.
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    // A slide is short, and all but one piece stand still from its first frame.
    const made = new Stage(canvas.current, rules, { steadyFrames: 1 });
    stage.current = made;
    return () => made.destroy();
  }, [rules]);
  useLayoutEffect(() => {
    const changedAt = scene === latest.current.scene ? latest.current.changedAt : performance.now();
    latest.current = { paint, language, scene, changedAt };
    redraw();
    return stop;
  });
  return { canvas, stage, redraw };
}
