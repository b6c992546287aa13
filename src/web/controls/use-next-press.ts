import { useEffect, useEffectEvent } from 'react';
import type { Source } from '../../client/input/bindings.ts';
import { watchPadPresses } from '../../client/input/pads.ts';
import { Subscriptions } from '../../client/input/page.ts';

/** While `active`, hands over each key and pad button that is pressed, and keeps the keys from the rest of the page. */
export function useNextPress(active: boolean, onPress: (source: Source) => void): void {
  const press = useEffectEvent(onPress);
  useEffect(() => {
    if (!active) return undefined;
    const subscriptions = new Subscriptions();
    const keyDown = (event: KeyboardEvent): void => {
      if (event.code === 'Tab') return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat || !event.code) return;
      // Firefox clicks the focused button as Space comes up, which would start the wait again.
      window.addEventListener('keyup', (lift) => lift.preventDefault(), { capture: true, once: true });
      press(event.code);
    };
    subscriptions.on(window, 'keydown', keyDown, true);
    subscriptions.add(watchPadPresses((button) => press(button)));
    return subscriptions.stop;
  }, [active]);
}
