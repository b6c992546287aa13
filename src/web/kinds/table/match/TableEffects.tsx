import { memo, type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { TableEvent } from '../../../../kinds/table/view.ts';
import { useSound } from '../../../sound/context.tsx';
import { Card } from './card/Card.tsx';
import { FlightsContext, useTableActions, useTableContext } from './context.ts';
import { cuesBetween, eventsBetween } from './cues.ts';
import { FlyingCard } from './FlyingCard.tsx';
import { animate, type TableEffect } from './motion.ts';
import { Surveyor } from './surveyor.ts';
import styles from './TableEffects.module.css';
import { useFlights } from './use-flights.ts';

/** What is drawn over the table waits until the cards have set off, so that it does not hold them up. */
const OVERLAY_DELAY_MS = 100;

interface Overlay {
  readonly beat: number;
  readonly effects: readonly TableEffect[];
}

const Drawn = memo(function Drawn({ effect }: { effect: TableEffect }): ReactNode {
  const { faces } = useTableActions().game;
  const [ended, setEnded] = useState(false);
  const onAnimationEnd = (): void => setEnded(true);
  if (ended) return null;
  if (effect.kind === 'amount') {
    const { amount, at } = effect;
    const style = { left: at.x + at.width / 2, top: at.y + at.height / 3 };
    return (
      <b className={amount < 0 ? styles.loss : styles.gain} {...{ style, onAnimationEnd }}>
        {amount < 0 ? amount : `+${amount}`}
      </b>
    );
  }
  return (
    <div className={styles.spotlight} onAnimationEnd={onAnimationEnd}>
      <Card face={faces[effect.face]} />
    </div>
  );
});

interface Props {
  /** Holds every zone. */
  readonly root: RefObject<HTMLElement | null>;
  readonly silent?: boolean;
  readonly children: ReactNode;
}

/** Shows and sounds what has just happened. The table within it is already as the view says, and can be clicked. */
export function TableEffects({ root, silent, children }: Props): ReactNode {
  const { view } = useTableContext();
  const sound = useSound();
  const [reducedMotion] = useState(() => matchMedia('(prefers-reduced-motion: reduce)'));
  const still = document.hidden || reducedMotion.matches;
  const [flights, land] = useFlights(view, still);
  const [surveyor] = useState(() => new Surveyor());
  const last = useRef(view);
  /** What has happened since the last frame. */
  const unseen = useRef<TableEvent[]>([]);
  const [shown, setShown] = useState<Overlay>({ beat: 0, effects: [] });

  useLayoutEffect(() => {
    const before = last.current;
    last.current = view;
    if (!silent) for (const cue of cuesBetween(before, view)) sound.play(cue, view.game);
    if (still) {
      unseen.current = [];
      surveyor.forget();
      return undefined;
    }
    unseen.current.push(...eventsBetween(before, view));
    surveyor.changed();
    const request = requestAnimationFrame(() => {
      if (!root.current) return;
      const [events, shift] = [unseen.current.splice(0), surveyor.measure(root.current)];
      if (events.length === 0) return;
      const effects = animate(view, events, shift);
      const show = (old: Overlay): Overlay =>
        effects.length + old.effects.length > 0 ? { beat: view.beat, effects } : old;
      setTimeout(() => setShown(show), OVERLAY_DELAY_MS);
    });
    return () => cancelAnimationFrame(request);
  }, [view, root, silent, sound, still, surveyor]);

  return (
    <FlightsContext value={flights}>
      {children}
      <div aria-hidden="true">
        {flights.map((flight) => (
          <FlyingCard key={flight.key} {...{ flight, root, surveyor }} onLand={land} />
        ))}
        {shown.effects.map((effect, index) => (
          <Drawn key={`${shown.beat}/${index}`} effect={effect} />
        ))}
      </div>
    </FlightsContext>
  );
}
