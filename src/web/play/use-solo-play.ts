import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { listenForCommands } from '../../client/commands.ts';
import { Stage } from '../../client/draw/stage.ts';
import { SoloPlay, type SoloState } from '../../client/solo-play.ts';
import type { ArcadeGameClass } from '../../engine/arcade.ts';
import { gameImageUrl } from '../config.ts';
import { useGameInput } from '../controls/use-game-input.ts';
import { usePlayerOptions } from '../player/options.ts';
import { useSound } from '../sound/context.tsx';
import { useLanguage } from '../text/language.tsx';
import type { Choice } from './choice.ts';
import { finishRun, type Outcome, prepareRun } from './runs.ts';

export type Showing =
  | { readonly phase: 'ready' | 'playing' | 'paused' }
  | { readonly phase: 'over'; readonly outcome: Outcome }
  | { readonly phase: 'failed'; readonly error: unknown };

interface Playing {
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  readonly deck: RefObject<HTMLDivElement | null>;
  readonly showing: Showing;
  restart(): void;
  pause(): void;
  resume(): void;
}

/** Plays a game on a canvas, starting at once, and again whenever the choice changes. */
export function useSoloPlay(Game: ArcadeGameClass, choice: Choice): Playing {
  const canvas = useRef<HTMLCanvasElement>(null);
  const deck = useRef<HTMLDivElement>(null);
  const current = useRef<SoloPlay>(undefined);
  const [showing, setShowing] = useState<Showing>({ phase: 'ready' });
  const input = useGameInput(Game, () => current.current?.state.phase !== 'playing');
  const sound = useSound();
  const language = useLanguage();
  const [playerOptions] = usePlayerOptions(Game);

  function restart(): void {
    current.current?.start(() => prepareRun(Game, choice, playerOptions));
  }
  const startAnew = useEffectEvent(restart);
  const languageNow = useEffectEvent(() => language);

  useEffect(() => {
    const surface = canvas.current?.parentElement;
    if (!canvas.current || !surface) return undefined;

    function onChange(state: SoloState): void {
      try {
        if (state.phase === 'over')
          setShowing({ phase: 'over', outcome: finishRun(Game, choice, state.run) });
        else setShowing(state.phase === 'failed' ? state : { phase: state.phase });
      } catch (error) {
        play.fail(error);
      }
    }

    const stage = new Stage(canvas.current, Game, {
      imageUrl: (name) => gameImageUrl(Game, name),
      onError: (error) => play.fail(error),
    });
    const play = new SoloPlay({
      Game,
      stage,
      input,
      sound,
      place: { surface, deck: deck.current },
      language: languageNow,
      onChange,
    });
    const stopCommands = listenForCommands(window, (command) => play.obey(command, startAnew));
    current.current = play;
    startAnew();
    return () => {
      play.destroy();
      stopCommands();
      stage.destroy();
    };
  }, [Game, choice, input, sound]);

  const pause = (): void => current.current?.pause();
  const resume = (): void => current.current?.resume();
  return { canvas, deck, showing, restart, pause, resume };
}
