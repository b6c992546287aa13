import { createContext, type ReactNode, use, useEffect, useSyncExternalStore } from 'react';
import { Sound, type SoundState } from '../../client/audio/sound.ts';
import { HOST_FILES } from '../config.ts';
import { listenForSoundKeys } from './keys.ts';

/** Made outside any component: a page has only one pair of speakers. */
const pageSound = new Sound({ files: HOST_FILES, log: import.meta.env.DEV ? console.debug : undefined });

const Current = createContext(pageSound);

export function SoundProvider({ children }: { children: ReactNode }): ReactNode {
  useEffect(() => listenForSoundKeys(pageSound), []);
  return <Current value={pageSound}>{children}</Current>;
}

/** The page's sound. It never changes, so it is safe among an effect's dependencies. */
export function useSound(): Sound {
  return use(Current);
}

/** The settings, the tracks and what is playing, kept up to date. */
export function useSoundState(): SoundState {
  const sound = useSound();
  return useSyncExternalStore(sound.subscribe, () => sound.state);
}
