import { type DOMAttributes, type MouseEvent, useEffect, useRef } from 'react';
import { type EnlargedCard, useTableActions } from './context.ts';

const LONG_PRESS_MS = 400;

/** Handlers for a button that shows its card on hover, focus, a right click or a long press. Other clicks `act`. */
export function useReading(card: EnlargedCard, act: (event: MouseEvent) => void): DOMAttributes<HTMLElement> {
  const { zoom, inspect } = useTableActions();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const held = useRef(false);
  const release = (): void => clearTimeout(timer.current);
  useEffect(() => () => clearTimeout(timer.current), []);
  if (card.face === undefined) return { onClick: act };

  return {
    // Not on entering: a card that slides under a resting pointer was not asked for.
    onPointerMove: ({ pointerType, currentTarget }) => {
      if (pointerType === 'mouse') zoom({ card, beside: currentTarget });
    },
    onPointerDown: ({ pointerType }) => {
      release();
      held.current = false;
      if (pointerType === 'mouse') return;
      timer.current = setTimeout(() => {
        held.current = true;
        inspect(card);
      }, LONG_PRESS_MS);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: () => {
      release();
      zoom();
    },
    onFocus: ({ currentTarget }) => {
      if (currentTarget.matches(':focus-visible')) zoom({ card, beside: currentTarget });
    },
    onBlur: () => zoom(),
    onContextMenu: (event) => {
      event.preventDefault();
      held.current = true;
      inspect(card);
    },
    onClick: (event) => {
      zoom();
      // A key's click has no detail, and is never the end of a long press.
      if (!held.current || event.detail === 0) act(event);
    },
  };
}
