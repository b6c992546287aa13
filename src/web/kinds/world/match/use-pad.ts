import { useState, useSyncExternalStore } from 'react';
import { hardware } from '../../../../client/input/hardware.ts';
import { readTab, writeTab } from '../../../tab.ts';

/** Whether this page is only a pad, and the way to switch where it can be one. The choice lasts for the visit to the room. */
export function usePad(seated: boolean): [isPad: boolean, toggle?: () => void] {
  const touches = useSyncExternalStore(hardware.watch, () => hardware.needsTouchControls);
  const [chosen, setChosen] = useState(() => readTab('pad') === true);

  function toggle(): void {
    writeTab('pad', !chosen);
    setChosen(!chosen);
  }

  return seated && (touches || chosen) ? [chosen, toggle] : [false];
}
