import { type CSSProperties, type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { TableView } from '../../../../kinds/table/view.ts';
import { useSound } from '../../../sound/context.tsx';
import { Card } from './card/Card.tsx';
import { useSitting } from './context.ts';
import { cuesBetween, eventsBetween } from './cues.ts';
import styles from './Flourishes.module.css';
import { animate, FLIGHT_MS, type Flourish, type Survey, survey } from './motion.ts';

function Drawn({ flourish }: { flourish: Flourish }): ReactNode {
  const { faces } = useSitting().view.game;
  const [ended, setEnded] = useState(false);
  const onAnimationEnd = (): void => setEnded(true);
  if (ended) return null;
  if (flourish.kind === 'amount') {
    const { amount, at } = flourish;
    const style = { left: at.x + at.width / 2, top: at.y + at.height / 3 };
    return (
      <b className={amount < 0 ? styles.loss : styles.gain} {...{ style, onAnimationEnd }}>
        {amount < 0 ? amount : `+${amount}`}
      </b>
    );
  }
  const card = <Card face={flourish.face === undefined ? undefined : faces[flourish.face]} />;
  if (flourish.kind === 'spotlight') {
    return (
      <div className={styles.spotlight} onAnimationEnd={onAnimationEnd}>
        {card}
      </div>
    );
  }
  const { from, to, delay } = flourish;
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
}

interface Props {
  /** Holds every zone. */
  readonly root: RefObject<HTMLElement | null>;
  readonly silent?: boolean;
}

/** Shows and sounds what has just happened. The table under it is already as the view says, and can be clicked. */
export function Flourishes({ root, silent }: Props): ReactNode {
  const { view } = useSitting();
  const sound = useSound();
  const last = useRef<{ view: TableView; survey?: Survey }>({ view });
  const [shown, setShown] = useState({ beat: 0, flourishes: [] as Flourish[] });

  useLayoutEffect(() => {
    const before = last.current;
    const still = document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const now = still || !root.current ? undefined : survey(root.current);
    last.current = { view, survey: now };
    if (!silent) for (const cue of cuesBetween(before.view, view)) sound.play(cue, view.game);
    const events = eventsBetween(before.view, view);
    if (events.length === 0 || !now) return;
    setShown({ beat: view.beat, flourishes: animate(view, events, before.survey ?? now, now) });
  }, [view, root, silent, sound]);

  return (
    <div key={shown.beat} aria-hidden="true">
      {shown.flourishes.map((flourish, index) => (
        <Drawn key={index} flourish={flourish} />
      ))}
    </div>
  );
}
