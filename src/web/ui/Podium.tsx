import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import styles from './Podium.module.css';

const NAMES_A_STEP = 4;

interface Placed {
  readonly key: number;
  readonly place: number;
  readonly name: ReactNode;
}

/** The first three places. Several can share one. */
export function Podium({ placed, label }: { placed: readonly Placed[]; label: string }): ReactNode {
  return (
    <ol className={styles.podium} aria-label={label}>
      {[1, 2, 3].map((place) => {
        const here = placed.filter((each) => each.place === place);
        return (
          here.length > 0 && (
            <li key={place} data-place={place}>
              {place === 1 && <Icon name="trophy" size={54} />}
              {here.slice(0, NAMES_A_STEP).map(({ key, name }) => (
                <strong key={key}>{name}</strong>
              ))}
              {here.length > NAMES_A_STEP && `+${here.length - NAMES_A_STEP}`}
              <span className={styles.step}>{place}</span>
            </li>
          )
        );
      })}
    </ol>
  );
}
