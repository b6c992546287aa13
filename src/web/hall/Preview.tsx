import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Attract, type Showpiece } from '../../client/attract.ts';
import { Stage } from '../../client/draw/stage.ts';
import type { FrameBudget } from '../../client/frame-budget.ts';
import { everyFrame } from '../../client/frames.ts';
import type { ArcadeGameClass } from '../../engine/arcade.ts';
import { gameImageUrl } from '../config.ts';
import { useLanguage } from '../text/language.tsx';

interface Props {
  readonly Game: ArcadeGameClass;
  /** Keep it stable: a new one starts the game again. */
  readonly piece?: Showpiece;
  /** Uses the game's upright layout, if it has one. */
  readonly portrait?: boolean;
  /** Keeps its last picture, and uses no time. */
  readonly asleep?: boolean;
  /** Where it gets its time from, when it is one of many. */
  readonly budget?: FrameBudget;
}

/** A game that its bot is playing, as large as fits in the parent element. */
export function Preview({ Game, piece, portrait = false, asleep, budget }: Props): ReactNode {
  const language = useLanguage();
  const canvas = useRef<HTMLCanvasElement>(null);
  const attract = useRef<Attract>(undefined);
  const frame = useEffectEvent((now: number) => attract.current?.frame(now, language));

  useEffect(() => {
    if (!canvas.current) return undefined;
    const stage = new Stage(canvas.current, Game, {
      portrait,
      imageUrl: (name) => gameImageUrl(Game, name),
    });
    attract.current = new Attract(Game, stage, piece);
    return () => stage.destroy();
  }, [Game, piece, portrait]);

  useEffect(() => {
    if (asleep) return undefined;
    return budget ? budget.add(frame) : everyFrame(frame);
  }, [asleep, budget]);

  return <canvas ref={canvas} width={0} height={0} />;
}
