import {
  type CSSProperties,
  memo,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { TableEvent } from '../../../../kinds/table/view.ts';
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
  const last = useRef(view);
  /** What has happened since the last frame, and where everything was on that one. */
  const unseen = useRef<TableEvent[]>([]);
  const positions = useRef<TablePositions>(undefined);
  const [shown, setShown] = useState({ beat: 0, effects: [] as TableEffect[] });

  useLayoutEffect(() => {
    const before = last.current;
    last.current = view;
    if (!silent) for (const cue of cuesBetween(before, view)) sound.play(cue, view.game);
    if (document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches) {
      unseen.current = [];
      positions.current = undefined;
      return undefined;
    }
    unseen.current.push(...eventsBetween(before, view));
    // Measuring lays the page out. Just before a frame, that is work which the browser was about to do.
    const request = requestAnimationFrame(() => {
      if (!root.current) return;
      const [events, now] = [unseen.current.splice(0), survey(root.current)];
      const then = positions.current ?? now;
      positions.current = now;
      if (events.length > 0) setShown({ beat: view.beat, effects: animate(view, events, then, now) });
    });
    return () => cancelAnimationFrame(request);
  }, [view, root, silent, sound]);

  return (
    <div key={shown.beat} aria-hidden="true">
      {shown.effects.map((effect, index) => (
        <Drawn key={index} effect={effect} />
      ))}
    </div>
  );
}
