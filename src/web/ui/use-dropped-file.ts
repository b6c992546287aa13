import { useEffect, useEffectEvent, useState } from 'react';
import { Subscriptions } from '../../client/input/page.ts';

/** Takes a file that is dropped anywhere on the page, and says whether one is over it now. */
export function useDroppedFile(onFile: (file: File | undefined) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const subscriptions = new Subscriptions();
    subscriptions.on(window, 'dragover', (event) => {
      event.preventDefault();
      setDragging(true);
    });
    subscriptions.on(window, 'dragleave', () => setDragging(false));
    subscriptions.on(window, 'drop', (event) => {
      event.preventDefault();
      setDragging(false);
      take(event.dataTransfer?.files[0]);
    });
    return subscriptions.stop;
  }, []);
  return dragging;
}
