import { memo, type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { Card } from './card/Card.tsx';
import { useTableActions } from './context.ts';
import type { Flight } from './flights.ts';
import { fly } from './motion.ts';
import type { Surveyor } from './surveyor.ts';
import styles from './TableEffects.module.css';

interface Props {
  readonly flight: Flight;
  /** Holds every zone. */
  readonly root: RefObject<HTMLElement | null>;
  readonly surveyor: Surveyor;
  onLand(beat: number): void;
}

/** The copy of a card that is seen to go from one zone to another. It sets off on the next frame. */
export const FlyingCard = memo(function FlyingCard({ flight, root, surveyor, onLand }: Props): ReactNode {
  const { faces } = useTableActions().game;
  const copy = useRef<HTMLDivElement>(null);
  // It is scaled to fit both ends, but shows as much detail as it will on landing.
  const [width] = useState(surveyor.cardWidthIn(flight.to));

  useLayoutEffect(() => {
    const request = requestAnimationFrame(() => {
      const animation =
        copy.current && root.current && fly(copy.current, flight, surveyor.measure(root.current));
      if (animation) animation.onfinish = () => onLand(flight.beat);
      else onLand(flight.beat);
    });
    return () => cancelAnimationFrame(request);
  }, [flight, root, surveyor, onLand]);

  return (
    <div ref={copy} className={styles.flight} style={{ width }} data-flight>
      <Card face={flight.face === undefined ? undefined : faces[flight.face]} />
    </div>
  );
});
