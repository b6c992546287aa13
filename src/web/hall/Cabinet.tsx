import { type CSSProperties, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { FrameBudget } from '../../client/frame-budget.ts';
import type { GameInfo, Medal } from '../../room/protocol.ts';
import { useKindPart } from '../kinds/parts.ts';
import { playHref } from '../routes.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { Icon } from '../ui/Icon.tsx';
import styles from './Cabinet.module.css';

interface Props {
  readonly game: GameInfo;
  /** The colour of its paint, in degrees. */
  readonly hue: number;
  readonly budget: FrameBudget;
  /** The best that the player has won in it. */
  readonly medal?: Medal;
  readonly chosen?: boolean;
  readonly onPick?: (game: GameInfo) => void;
  readonly favourite: boolean;
  readonly onFavourite: (favourite: boolean) => void;
}

/** One game of the hall. A click anywhere on it plays it, or with `onPick` chooses it. */
export function Cabinet({
  game,
  hue,
  budget,
  medal,
  chosen,
  onPick,
  favourite,
  onFavourite,
}: Props): ReactNode {
  const t = useText('hall', 'medals');
  const say = useTranslate();
  const hintId = useId();
  const title = say(game.title);
  return (
    <li className={styles.cabinet} style={{ '--hue': hue } as CSSProperties}>
      <h3 className={styles.marquee}>
        {onPick ? (
          <button
            type="button"
            className={styles.door}
            aria-describedby={hintId}
            aria-current={chosen}
            // The second half of a double tap on the button that opened the picker is no choice.
            onClick={({ detail }) => detail < 2 && onPick(game)}
          >
            {title}
          </button>
        ) : (
          <a className={styles.door} href={playHref(game.id)} aria-describedby={hintId}>
            {title}
          </a>
        )}
      </h3>
      <div className={styles.bezel} aria-hidden>
        <Screen game={game} budget={budget} />
        {!onPick && <span className={styles.prompt}>{t('play')}</span>}
      </div>
      <div className={styles.deck} aria-hidden>
        <span className={styles.stick} />
        <span className={styles.buttons} />
      </div>
      <div className={styles.base}>
        <p id={hintId}>{say(game.hint ?? '')}</p>
        {medal && (
          <span
            className={styles.medal}
            role="img"
            aria-label={t('won', { medal: t(medal) })}
            title={t(medal)}
          >
            <Icon name={medal} size={26} />
          </span>
        )}
        <button
          type="button"
          className={styles.star}
          aria-label={t('favourite', { title })}
          aria-pressed={favourite}
          onClick={() => onFavourite(!favourite)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.3-5.6-3.3-5.6 3.3 1.4-6.3L3 9.6 9.3 9z" />
          </svg>
        </button>
      </div>
    </li>
  );
}

/** Fetches its game when it first comes into view, and runs only while it is there. */
function Screen({ game, budget }: Pick<Props, 'game' | 'budget'>): ReactNode {
  const screen = useRef<HTMLDivElement>(null);
  const [visibility, setVisibility] = useState<'unseen' | 'visible' | 'away'>('unseen');
  const Picture = useKindPart(visibility === 'unseen' ? undefined : game.kind, 'picture');

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      const visible = entries[entries.length - 1].isIntersecting;
      setVisibility((before) => (visible ? 'visible' : before === 'unseen' ? before : 'away'));
    });
    if (screen.current) observer.observe(screen.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={screen} className={styles.screen}>
      {Picture && <Picture game={game} cabinet={{ asleep: visibility !== 'visible', budget }} />}
    </div>
  );
}
