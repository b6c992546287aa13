import { type RefObject, useEffect, useRef, useState } from 'react';
import type { LocalPlay, PlayState } from '../../client/local-play.ts';
import { type InputSource, SoloRun } from '../../client/solo-run.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { Runner } from '../../kinds/arcade/runner.ts';
import { useGameInput } from '../controls/use-game-input.ts';
import { type PlayPlace, usePlayPlace } from './use-play-place.ts';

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

interface LoosePlay extends PlayPlace {
  readonly play: RefObject<LocalPlay<SoloRun> | undefined>;
  readonly state: PlayState<SoloRun>;
  restart(): void;
}

/** Plays what `begin` makes, with no ticket, after showing it still for `waitMs`. A new `begin` starts again. */
export function useLoosePlay(Game: ArcadeGameClass, begin: () => Runner, waitMs: number = 0): LoosePlay {
  const { canvas, touchArea, open } = usePlayPlace();
  const play = useRef<LocalPlay<SoloRun>>(undefined);
  const [state, setState] = useState<PlayState<SoloRun>>({ phase: 'ready' });
  const input = useGameInput(Game, () => play.current?.state.phase !== 'playing');
  const restart = (): void => play.current?.start(() => new LooseRun(Game, begin(), input, waitMs));

  useEffect(() => {
    const opened = open<SoloRun>({ Game, input, onChange: setState });
    play.current = opened.play;
    opened.play.start(() => new LooseRun(Game, begin(), input, waitMs));
    return opened.close;
  }, [Game, begin, waitMs, input, open]);

  return { canvas, touchArea, play, state, restart };
}
