import {
  type CSSProperties,
  memo,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { TableView } from '../../../../kinds/table/view.ts';
import { useSound } from '../../../sound/context.tsx';
import { Card } from './card/Card.tsx';
import { useTableActions, useTableContext } from './context.ts';
import { cuesBetween, eventsBetween } from './cues.ts';
import { animate, FLIGHT_MS, survey, type TableEffect, type TablePositions } from './motion.ts';
import styles from './TableEffects.module.css';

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
  const card = <Card face={effect.face === undefined ? undefined : faces[effect.face]} />;
  if (effect.kind === 'spotlight') {
    return (
      <div className={styles.spotlight} onAnimationEnd={onAnimationEnd}>
        {card}
      </div>
    );
  }
  const { from, to, delay } = effect;
  const style = {
    left: to.x,
    top: to.y,
    width: to.width,
    animationDuration: `${FLIGHT_MS}ms`,
    animationDelay: `${delay}ms`,
    '--from': `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`,
  } as CSSProperties;
  return (
    <div className={styles.flight} {...{ style, onAnimationEnd }} data-flight>
      {card}
    </div>
  );
});

interface Props {
  /** Holds every zone. */
  readonly root: RefObject<HTMLElement | null>;
  readonly silent?: boolean;
}

/** Shows and sounds what has just happened. The table under it is already as the view says, and can be clicked. */
export function TableEffects({ root, silent }: Props): ReactNode {
  const { view } = useTableContext();
  const sound = useSound();
  const heard = useRef(view);
  const seen = useRef<{ view: TableView; survey?: TablePositions }>({ view });
  const [shown, setShown] = useState({ beat: 0, effects: [] as TableEffect[] });

  // Sounds wait for no frame, since a hidden tab has none.
  useLayoutEffect(() => {
    if (!silent) for (const cue of cuesBetween(heard.current, view)) sound.play(cue, view.game);
    heard.current = view;
  }, [view, silent, sound]);

  // Measuring lays the page out. Just before a frame, that is work which the browser was about to do.
  useLayoutEffect(() => {
    const isHidden = document.hidden;
    const request = requestAnimationFrame(() => {
      const before = seen.current;
      const still = isHidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
      const now = still || !root.current ? undefined : survey(root.current);
      seen.current = { view, survey: now };
      const events = eventsBetween(before.view, view);
      if (events.length === 0 || !now) return;
      setShown({ beat: view.beat, effects: animate(view, events, before.survey ?? now, now) });
    });
    return () => cancelAnimationFrame(request);
  }, [view, root]);

  return (
    <div key={shown.beat} aria-hidden="true">
      {shown.effects.map((effect, index) => (
        <Drawn key={index} effect={effect} />
      ))}
    </div>
  );
}
