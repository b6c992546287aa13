import { useSyncExternalStore } from 'react';
import { type Hardware, hardware } from '../../client/input/hardware.ts';

/** The device last used and the keyboard's layout. The component renders again when either changes. */
export function useHardware(): Hardware {
  useSyncExternalStore(hardware.watch, () => hardware.revision);
  return hardware;
}
