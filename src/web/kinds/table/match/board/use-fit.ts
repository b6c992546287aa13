import { type RefObject, useLayoutEffect, useRef } from 'react';

/** Shares of the full size, in the order in which they are tried. */
const SCALES = [1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.5];

/** Lowers an element's `--fit` until its parent need not scroll, since nobody can scroll a big screen. */
export function useFit<Fitted extends HTMLElement>(): RefObject<Fitted | null> {
  const ref = useRef<Fitted>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    const parent = element?.parentElement;
    if (!element || !parent) return undefined;
    const fit = (): void => {
      for (const scale of SCALES) {
        element.style.setProperty('--fit', `${scale}`);
        if (parent.scrollHeight <= parent.clientHeight) return;
      }
    };
    fit();
    parent.scrollTop = 0;
    const observer = new ResizeObserver(fit);
    observer.observe(parent);
    return () => observer.disconnect();
  }, []);
  return ref;
}
