import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { listenForCommands } from '../../client/commands.ts';
import type { LocalPlay, PlayState } from '../../client/local-play.ts';
import { SoloRun } from '../../client/solo-run.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { useGameInput } from '../controls/use-game-input.ts';
import { useOutbox, usePlayer } from '../player/context.tsx';
import { usePlayerOptions } from '../player/options.ts';
import type { PlayChoice } from './choice.ts';
import { type RunOutcome, type RunPlan, Runs } from './runs.ts';
import { type PlayPlace, usePlayPlace } from './use-play-place.ts';

type Showing =
  | { readonly phase: 'ready' | 'playing' | 'paused' }
  | { readonly phase: 'over'; readonly outcome: RunOutcome }
  | { readonly phase: 'failed'; readonly error: unknown };

interface Live {
  readonly plan: RunPlan;
  readonly run: SoloRun;
}

interface Playing extends PlayPlace {
  readonly showing: Showing;
  /** The latest run to have begun. */
  readonly live: Live | undefined;
  restart(): void;
  pause(): void;
  resume(): void;
}

/**
 * Plays a game on a canvas, starting at once, and again whenever the game or the choice changes.
 * When a ticket names other rules, it asks through `onRules` to be given those as its game.
 */
export function useSoloPlay(
  Game: ArcadeGameClass,
  choice: PlayChoice,
  onRules: (Rules: ArcadeGameClass) => void,
): Playing {
  const { canvas, touchArea, open } = usePlayPlace();
  const current = useRef<{ play: LocalPlay<SoloRun>; restart(): void }>(undefined);
  const [showing, setShowing] = useState<Showing>({ phase: 'ready' });
  const [live, setLive] = useState<Live>();
  const input = useGameInput(Game, () => current.current?.play.state.phase !== 'playing');
  const player = usePlayer();
  const outbox = useOutbox();
  const [runs] = useState(() => new Runs(player, outbox));
  const [playerOptions] = usePlayerOptions(Game);
  const changeRules = useEffectEvent(onRules);

  useEffect(() => {
    const order = { Game, choice, playerOptions };
    let plan: RunPlan | undefined;
    let preparing = false;

    async function restart(): Promise<void> {
      if (preparing) return;
      preparing = true;
      play.standBy();
      const next = await runs.prepare(order);
      preparing = false;
      if (current.current?.play !== play) return;
      if (next.Game !== Game) return changeRules(next.Game);
      plan = next;
      runs.begin(next);
      play.start(() => new SoloRun(Game, next.setup, input).awaitInput());
      if (document.hidden) play.pause();
    }

    function onChange(state: PlayState<SoloRun>): void {
      if (!('run' in state) || !plan) {
        setShowing(state.phase === 'failed' ? state : { phase: 'ready' });
        return;
      }
      const { phase, run } = state;
      setLive({ plan, run });
      try {
        setShowing(phase === 'over' ? { phase, outcome: runs.finish(order, plan, run) } : { phase });
      } catch (error) {
        play.fail(error);
      }
      // On stopping too: what the game remembers goes into the ticket, and may have changed.
      runs.lookAhead(order);
    }

    const { play, close } = open({ Game, input, onChange });
    const stopCommands = listenForCommands(window, (command) => play.obey(command, restart));
    current.current = { play, restart };
    void restart();
    return () => {
      current.current = undefined;
      close();
      stopCommands();
    };
  }, [Game, choice, playerOptions, input, open, runs]);

  const restart = (): void => current.current?.restart();
  const pause = (): void => current.current?.play.pause();
  const resume = (): void => current.current?.play.resume();
  return { canvas, touchArea, showing, live, restart, pause, resume };
}
