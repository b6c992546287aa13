import { type RefObject, useCallback, useEffectEvent, useRef } from 'react';
import type { Looks } from '../../client/draw/painter.ts';
import { Stage } from '../../client/draw/stage.ts';
import { LocalPlay, type LocalRun, type PlayParts } from '../../client/local-play.ts';
import { gameImageUrl } from '../config.ts';
import { useSound } from '../sound/context.tsx';
import { useLanguage } from '../text/language.tsx';

type Played<Run> = Pick<PlayParts<Run>, 'input' | 'onChange'> & {
  readonly Game: PlayParts<Run>['Game'] & Looks;
};

interface OpenPlay<Run extends LocalRun> {
  readonly play: LocalPlay<Run>;
  close(): void;
}

export interface PlayPlace {
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  readonly touchArea: RefObject<HTMLDivElement | null>;
}

/** Where a page plays a game by itself. Call `open` in an effect, by when the canvas is there. */
export function usePlayPlace(): PlayPlace & {
  open<Run extends LocalRun>(played: Played<Run>): OpenPlay<Run>;
} {
  const canvas = useRef<HTMLCanvasElement>(null);
  const touchArea = useRef<HTMLDivElement>(null);
  const sound = useSound();
  const language = useLanguage();
  const languageNow = useEffectEvent(() => language);

  const open = useCallback(
    <Run extends LocalRun>({ Game, input, onChange }: Played<Run>): OpenPlay<Run> => {
      const surface = canvas.current?.parentElement;
      if (!canvas.current || !surface) throw new Error('The page has no canvas to play on.');
      const stage = new Stage(canvas.current, Game, {
        mayCoarsen: true,
        imageUrl: (name) => gameImageUrl(Game, name),
        onError: (error) => play.fail(error),
      });
      const place = { surface, touchArea: touchArea.current };
      const play = new LocalPlay<Run>({ Game, stage, input, sound, place, language: languageNow, onChange });
      const close = (): void => {
        play.destroy();
        stage.destroy();
      };
      return { play, close };
    },
    [sound],
  );
  return { canvas, touchArea, open };
}
