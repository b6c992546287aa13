// How many rows the near hand is laid out in.
import { type RefObject, useLayoutEffect, useState } from 'react';

/** With this much of its width for each card, one row is easy enough to read and to tap. */
const FINGER = 42;
const MOST_ROWS = 3;
/** What a row needs besides its cards, for the glow of those that are lit. */
const ROW_MARGIN = 6;
const CARD_SHAPE = 5 / 7;

/** One row while that leaves a finger's width of each card, and else however many leave the most. */
export function handRows(count: number, width: number, height: number): number {
  if (width >= count * FINGER) return 1;
  const shown = Array.from({ length: MOST_ROWS }, (_, index) =>
    Math.min(width / Math.ceil(count / (index + 1)), (height / (index + 1) - ROW_MARGIN) * CARD_SHAPE),
  );
  return shown.indexOf(Math.max(...shown)) + 1;
}

/** The rows for `count` cards in an element, as its size changes. Without a count, it is one and nothing is measured. */
export function useHandRows(room: RefObject<HTMLElement | null>, count: number | undefined): number {
  const [size, setSize] = useState<DOMRectReadOnly>();
  const isMeasured = count !== undefined;
  useLayoutEffect(() => {
    if (!room.current || !isMeasured) return undefined;
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(room.current);
    return () => observer.disconnect();
  }, [room, isMeasured]);
  return isMeasured && size ? handRows(count, size.width, size.height) : 1;
}
