import { useEffect, useState, useSyncExternalStore } from 'react';
import { everyFrame } from '../../../../client/frames.ts';
import { useSound } from '../../../sound/context.tsx';
import { useLanguage } from '../../../text/language.tsx';
import { listenForKeys } from './keys.ts';
import type { LoadedReplay } from './replay-player.ts';
import { ReplayPlayer } from './replay-player.ts';

/** One fact about a replay player. The component is drawn again only when that changes. */
export function useFact<Fact>(replayPlayer: ReplayPlayer, read: (replayPlayer: ReplayPlayer) => Fact): Fact {
  return useSyncExternalStore(replayPlayer.subscribe, () => read(replayPlayer));
}

/** Plays a replay, with its music and its keys, while the component is on the page. One who returns to a seat finds it paused. */
export function useReplayPlayer(showing: LoadedReplay, returnTo?: number): ReplayPlayer {
  const sound = useSound();
  const language = useLanguage();
  const [replayPlayer] = useState(() => {
    const player = new ReplayPlayer(showing, sound);
    if (returnTo !== undefined) Object.assign(player, { followed: returnTo, playing: false });
    return player;
  });
  const playing = useFact(replayPlayer, () => replayPlayer.playing);

  useEffect(() => listenForKeys(replayPlayer), [replayPlayer]);
  useEffect(() => {
    replayPlayer.changed();
    return everyFrame((now) => replayPlayer.frame(now, language));
  }, [replayPlayer, language]);
  useEffect(() => {
    if (!playing) return undefined;
    sound.startMusic({ Game: replayPlayer.Game, seed: replayPlayer.replay.seed });
    return () => sound.stopMusic();
  }, [playing, replayPlayer, sound]);
  return replayPlayer;
}
