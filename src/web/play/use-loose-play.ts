import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Stage } from '../../client/draw/stage.ts';
import { LocalPlay, type PlayState } from '../../client/local-play.ts';
import { type InputSource, SoloRun } from '../../client/solo-run.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { Runner } from '../../kinds/arcade/runner.ts';
import { gameImageUrl } from '../config.ts';
import { useGameInput } from '../controls/use-game-input.ts';
import { useSound } from '../sound/context.tsx';
import { useLanguage } from '../text/language.tsx';

/** A run that counts for nothing, and so leaves no memory. */
class LooseRun extends SoloRun {
  private readonly startsAt: number;
  private readonly source: InputSource;

  constructor(Game: ArcadeGameClass, runner: Runner, input: InputSource, waitMs: number) {
    super(Game, {}, input, runner);
    this.startsAt = performance.now() + waitMs;
    this.source = input;
  }

  override keep(): void {}

  override advance(now: number, afterTick?: (runner: Runner) => void, latest?: number): void {
    // Taps made while it waits are dropped.
    if (now < this.startsAt) this.source.sample(now);
    else super.advance(now, afterTick, latest);
  }
}

interface LoosePlay {
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  readonly touchArea: RefObject<HTMLDivElement | null>;
  readonly play: RefObject<LocalPlay<SoloRun> | undefined>;
  readonly state: PlayState<SoloRun>;
  restart(): void;
}

/** Plays what `begin` makes, with no ticket, after showing it still for `waitMs`. A new `begin` starts again. */
export function useLoosePlay(Game: ArcadeGameClass, begin: () => Runner, waitMs: number = 0): LoosePlay {
  const canvas = useRef<HTMLCanvasElement>(null);
  const touchArea = useRef<HTMLDivElement>(null);
  const play = useRef<LocalPlay<SoloRun>>(undefined);
  const [state, setState] = useState<PlayState<SoloRun>>({ phase: 'ready' });
  const input = useGameInput(Game, () => play.current?.state.phase !== 'playing');
  const sound = useSound();
  const language = useLanguage();
  const languageNow = useEffectEvent(() => language);
  const restart = (): void => play.current?.start(() => new LooseRun(Game, begin(), input, waitMs));

  useEffect(() => {
    const surface = canvas.current?.parentElement;
    if (!canvas.current || !surface) return undefined;
    const stage = new Stage(canvas.current, Game, {
      imageUrl: (name) => gameImageUrl(Game, name),
      onError: (error) => playing.fail(error),
    });
    const place = { surface, touchArea: touchArea.current };
    const playing = new LocalPlay<SoloRun>({
      Game,
      stage,
      input,
      sound,
      place,
      language: languageNow,
      onChange: setState,
    });
    play.current = playing;
    playing.start(() => new LooseRun(Game, begin(), input, waitMs));
    return () => {
      playing.destroy();
      stage.destroy();
    };
  }, [Game, begin, waitMs, input, sound]);

  return { canvas, touchArea, play, state, restart };
}
