import { useEffect, useState, useSyncExternalStore } from 'react';
import { everyFrame } from '../../../../client/frames.ts';
import { useSound } from '../../../sound/context.tsx';
import { useLanguage } from '../../../text/language.tsx';
import { listenForKeys } from './keys.ts';
import type { Showing } from './projector.ts';
import { Projector } from './projector.ts';

/** One fact about a projector. The component is drawn again only when that changes. */
export function useFact<Fact>(projector: Projector, read: (projector: Projector) => Fact): Fact {
  return useSyncExternalStore(projector.subscribe, () => read(projector));
}

/** Plays a replay from its start, with its music and its keys, for as long as the component is on the page. */
export function useProjector(showing: Showing): Projector {
  const sound = useSound();
  const language = useLanguage();
  const [projector] = useState(() => new Projector(showing, sound));
  const playing = useFact(projector, () => projector.playing);

  useEffect(() => listenForKeys(projector), [projector]);
  useEffect(() => {
    projector.changed();
    return everyFrame((now) => projector.frame(now, language));
  }, [projector, language]);
  useEffect(() => {
    if (!playing) return undefined;
    sound.startMusic({ Game: projector.Game, seed: projector.replay.seed });
    return () => sound.stopMusic();
  }, [playing, projector, sound]);
  return projector;
}
