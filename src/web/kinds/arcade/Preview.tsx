import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Attract, type AttractSetup, type Wording } from '../../../client/attract.ts';
import { Stage } from '../../../client/draw/stage.ts';
import type { FrameBudget } from '../../../client/frame-budget.ts';
import { everyFrame } from '../../../client/frames.ts';
import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { gameImageUrl } from '../../config.ts';
import { useStoredBindings } from '../../controls/stored-bindings.ts';
import { useLanguage } from '../../text/language.tsx';

interface Props {
  readonly Game: ArcadeGameClass;
  /** Keep it stable: a new one starts the game again. */
  readonly piece?: AttractSetup;
  /** Uses the game's upright layout, if it has one. */
  readonly portrait?: boolean;
  /** Keeps its last picture, and uses no time. */
  readonly asleep?: boolean;
  /** Where it gets its time from, when it is one of many. */
  readonly budget?: FrameBudget;
}

/** Only a player who has changed a game's keys fetches the code that names them. */
function useWording(Game: ArcadeGameClass): Wording {
  const language = useLanguage();
  const stored = useStoredBindings(Game.id);
  const [wording, setWording] = useState<Wording>({ language });
  useEffect(() => {
    let wanted = true;
    setWording({ language });
    if (stored) {
      import('../../controls/own-key-names.ts').then(
        ({ ownKeyNames }) => wanted && setWording({ language, keyName: ownKeyNames(Game, language) }),
        () => {},
      );
    }
    return () => {
      wanted = false;
    };
  }, [Game, language, stored]);
  return wording;
}

/** A game that its bot is playing, as large as fits in the parent element. */
export function Preview({ Game, piece, portrait = false, asleep, budget }: Props): ReactNode {
  const wording = useWording(Game);
  const canvas = useRef<HTMLCanvasElement>(null);
  const attract = useRef<Attract>(undefined);
  const frame = useEffectEvent((now: number) => attract.current?.frame(now, wording));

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
