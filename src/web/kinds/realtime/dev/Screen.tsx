import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { Stage } from '../../../../client/draw/stage.ts';
import type { ArcadeGameClass } from '../../../../kinds/arcade/contract.ts';

/** A stage, and the element that it fills. */
interface Shown {
  readonly stage: Stage;
  readonly surface: HTMLElement;
}

/** Every picture on the page, by `screenKey`. */
export type Screens = Map<string, Shown>;

/** Names one seat's board as another's page shows it. */
export function screenKey(page: number, board: number): string {
  return `${page}:${board}`;
}

interface Props {
  readonly Game: ArcadeGameClass;
  readonly screens: Screens;
  readonly page: number;
  readonly board: number;
  readonly onError: (error: unknown) => void;
  readonly className: string;
}

/** A canvas that is among the `screens` for as long as it is on the page. */
export function Screen({ Game, screens, page, board, onError, className }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const report = useEffectEvent(onError);
  // The bench looks for it in an effect, and a parent's effects may run before its children's.
  useLayoutEffect(() => {
    const surface = canvas.current?.parentElement;
    if (!canvas.current || !surface) return undefined;
    const stage = new Stage(canvas.current, Game, {
      mini: page !== board,
      onError: (error) => report(error),
    });
    screens.set(screenKey(page, board), { stage, surface });
    return () => {
      screens.delete(screenKey(page, board));
      stage.destroy();
    };
  }, [Game, screens, page, board]);
  return (
    <div className={className}>
      <canvas ref={canvas} />
    </div>
  );
}
